"""Moves that are written part by part, such as "left hand on right shoulder, tap", compiled to LabanLite."""
