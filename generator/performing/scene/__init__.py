"""Bringing a performance to the things and the other figures of its scene."""
