"""Training the reader on the labelled messages."""
