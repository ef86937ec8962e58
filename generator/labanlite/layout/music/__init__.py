"""Fitting a plan to its tempo: whole counts, and accents on the beat."""
