"""What the scripts beside it measure. They run inside Blender."""

import json

import bpy


def y_up(point):
    return [point.x, point.z, -point.y]


def opened(path):
    bpy.ops.wm.read_factory_settings(use_empty=True)
    bpy.context.scene.render.fps = 30
    if path.endswith(".fbx"):
        bpy.ops.import_scene.fbx(filepath=path, anim_offset=0)
    else:
        bpy.ops.import_scene.gltf(filepath=path, disable_bone_shape=True)
    return next(each for each in bpy.data.objects if each.type == "ARMATURE")


def places(armature, frames):
    """Each bone's in each frame, and the lowest and highest of the meshes' vertices."""
    found, extents = {bone.name: [] for bone in armature.pose.bones}, []
    for frame in frames:
        bpy.context.scene.frame_set(frame)
        for bone in armature.pose.bones:
            found[bone.name].append(y_up(armature.matrix_world @ bone.head))
        meshes = (each for each in bpy.data.objects if each.type == "MESH" and each.find_armature() == armature)
        posed = (each.evaluated_get(bpy.context.evaluated_depsgraph_get()) for each in meshes)
        heights = [(each.matrix_world @ vertex.co).z for each in posed for vertex in each.data.vertices]
        extents.append([min(heights), max(heights)])
    return {"bones": found, "extents": extents}


def result(value):
    print("RESULT", json.dumps(value), flush=True)
