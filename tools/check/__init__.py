"""Measuring a take against what its plan asks."""
