"""Finding the human in a rig, and moving its motion onto the skeleton."""
