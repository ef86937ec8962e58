import httpx
import numpy as np

from lamogen.generator.formats.files import Options, read_motion, write_motion
from lamogen.generator.formats.gltf.nodes import Nodes
from lamogen.generator.formats.gltf.reading import read_gltf
from lamogen.ui.cli import main


def test_the_add_on_puts_each_take_on_the_selected_armature(blender, address, shared, tmp_path):
    main(["blender", "-o", str(archive := tmp_path / "add-on.zip")])
    found = blender("add_on.py", archive, f"{address}/#key={'k' * 20}", rig := shared / "samples/rigs/kenney.glb")
    assert ("Nothing answers" in found["unserved"][0], found["unserved"][1]) == (True, "jump")
    assert found["statuses"] == ["done", "done", "answered"]
    assert (found["rig"]["action"], len(found["kept"])) == ("2 slower", 3)
    assert ({"walk", "jump", "left foot"} <= {*found["rig"]["markers"]}, found["rig"]["markers"]["walk"]) == (True, 1)
    assert {"walk 3 steps, then jump", "slower"} < {*found["labels"]}
    for name, turn, options in (("rig", 2, Options(rig=rig)), ("figure", 1, Options())):
        path = f"{address}/api/conversations/{found['conversation']}/turns/{turn}/motion.glb?fps=30"
        (tmp_path / "take.glb").write_bytes(httpx.get(path, headers={"authorization": f"Bearer {'k' * 20}"}).content)
        write_motion(read_motion(tmp_path / "take.glb"), tmp_path / "worn.glb", options)
        nodes = Nodes(read_gltf(tmp_path / "worn.glb"))
        wanted = dict(zip(nodes.rig.names, nodes.capture().posed(step=7)[1].swapaxes(0, 1), strict=True))
        assert (
            max(np.linalg.norm(own - wanted[bone], axis=1).mean() for bone, own in found[name]["bones"].items()) < 0.03
        )
        assert abs(np.min(found[name]["extents"])) < 0.04
