"""The tools that set a scene and act in it."""
