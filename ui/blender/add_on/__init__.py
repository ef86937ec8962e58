"""A chat panel in Blender's 3D view, which puts each turn's take on the selected armature."""

import bpy

from . import operators, panel

_CLASSES = (panel.Preferences, panel.Said, panel.Chat, operators.Say, operators.Apply, operators.New, panel.Panel)


def register() -> None:
    for each in _CLASSES:
        bpy.utils.register_class(each)
    bpy.types.Scene.lamogen = bpy.props.PointerProperty(type=panel.Chat)


def unregister() -> None:
    del bpy.types.Scene.lamogen
    for each in reversed(_CLASSES):
        bpy.utils.unregister_class(each)
