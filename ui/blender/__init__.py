"""The Blender add-on, and its zip. `add_on` runs only inside Blender."""
