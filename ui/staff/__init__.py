"""A score as Labanotation: which signs it takes, their shapes, and the staff that carries them."""
