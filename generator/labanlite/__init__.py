"""LabanLite: the codebook, the Plan, the score it compiles to, and the detector that reads one from motion."""
