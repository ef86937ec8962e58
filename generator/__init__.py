"""Everything about motion: the skeleton, the two notations, the networks, the solver, file formats and metrics."""
