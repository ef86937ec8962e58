"""Autodesk's FBX, to and from a glTF document."""
