"""Giving the body the forms that a score's events carry."""
