"""The skinned figure."""
