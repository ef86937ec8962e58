"""From a plan to its motion."""
