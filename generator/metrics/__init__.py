"""Measures of a motion, alone and against its plan."""
