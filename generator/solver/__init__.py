"""Goals for a motion, and the one solver that meets them."""
