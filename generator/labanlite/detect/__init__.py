"""From a motion to its score."""
