"""From text to tagged words."""
