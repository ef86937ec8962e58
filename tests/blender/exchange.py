"""Opens each file with Blender's own importer and measures it, then writes it again with Blender's exporters."""

import sys

import bpy
from poses import opened, places, result

found = {}
for path in sys.argv[1:]:
    armature = opened(path)
    action = armature.animation_data.action
    last = round(action.frame_range[1])
    found[path] = places(armature, range(0, last + 1, 7)) | {"frames": last + 1, "actions": len(bpy.data.actions)}
    found[path]["pictures"] = [list(each.size) for each in bpy.data.images]
    bpy.context.scene.frame_start, bpy.context.scene.frame_end = 0, last
    if path.endswith(".glb"):
        takes = {"bake_anim_use_all_actions": False, "bake_anim_use_nla_strips": False, "bake_anim_simplify_factor": 0}
        bpy.ops.export_scene.fbx(filepath=f"{path}.blender.fbx", path_mode="COPY", embed_textures=True, **takes)
        bpy.ops.export_scene.fbx(filepath=f"{path}.z_up.fbx", axis_up="Z", axis_forward="Y", **takes)
        bpy.ops.export_scene.gltf(filepath=f"{path}.draco.glb", export_draco_mesh_compression_enable=True)
        bpy.ops.export_scene.gltf(filepath=f"{path}.blender.gltf", export_format="GLTF_SEPARATE")
result(found)
