"""Installs the add-on from its zip, and uses it: with no armature, on a rig, and with no server."""

import sys
from types import SimpleNamespace
from unittest.mock import MagicMock

import bpy
from poses import opened, places, result

archive, address, rig = sys.argv[1:]
armature = opened(rig)
bpy.ops.extensions.package_install_files(filepath=archive, repo="user_default", enable_on_install=True)
preferences = bpy.context.preferences.addons["bl_ext.user_default.lamogen_chat"].preferences
scene, found = bpy.context.scene, {}


def say(text):
    scene.lamogen.message = text
    try:
        bpy.ops.lamogen.say()
    except RuntimeError as error:
        return str(error)
    return scene.lamogen.turns[-1].status


def measured(armature):
    action = armature.animation_data.action
    frames = range(1, round(action.frame_range[1]) + 1, 7)
    markers = {each.name: each.frame for each in action.pose_markers}
    return places(armature, frames) | {"action": action.name, "markers": markers, "end": action.frame_range[1]}


preferences.address = "127.0.0.1:9"
found["unserved"] = [say("jump"), scene.lamogen.message]
preferences.address = address
armature.pose.bones[1].rotation_mode = "XYZ"
armature.select_set(True)
found["statuses"] = [say("walk 3 steps, then jump"), say("slower"), say("how far is that?")]
found["rig"] = measured(armature)
bpy.ops.object.select_all(action="DESELECT")
bpy.ops.lamogen.apply(turn=0)
found["figure"] = measured(next(each for each in bpy.context.selected_objects if each.type == "ARMATURE"))
found["kept"] = [each.name for each in bpy.data.actions if each.use_fake_user]
found["conversation"] = scene.lamogen.conversation
layout = MagicMock()
shown = SimpleNamespace(scene=scene, view_layer=bpy.context.view_layer, region=SimpleNamespace(width=300))
shown.preferences = SimpleNamespace(system=SimpleNamespace(ui_scale=1))
bpy.types.LAMOGEN_PT_chat.draw(SimpleNamespace(layout=layout), shown)
found["labels"] = [call.kwargs["text"] for call in layout.mock_calls if call[0].endswith("label")]
result(found)
