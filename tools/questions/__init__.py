"""Answers that are measured in a take: one function for each kind of question."""
