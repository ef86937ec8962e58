"""The composer that needs no language model."""
