"""Everything about motion: the skeleton, the two notations, the networks, clean-up, file formats and metrics."""
