"""Training the networks on a folder of captures."""
