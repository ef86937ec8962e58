"""Frames that speak of things, places or other figures."""
