"""From a plan to its score, and from that to a guide for each frame."""
