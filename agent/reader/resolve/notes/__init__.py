"""Frames about what is there already."""
