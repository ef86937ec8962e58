import numpy as np
import pytest

from lamogen.agent.chat import Chat
from lamogen.agent.exports import as_animation
from lamogen.agent.move_sets import move_set, played_through, read_list
from lamogen.generator.body.contacts import planted
from lamogen.generator.body.loops import closed, root_path
from lamogen.generator.body.skeleton import LEGS, pair
from lamogen.generator.errors import UserError
from lamogen.generator.formats.gltf.nodes import Nodes
from lamogen.generator.formats.gltf.reading import read_gltf
from lamogen.ui.cli import main

LISTED = """
version = 1
[moves]
idle = { say = "idle for 3 seconds", loop = true }
run = { say = "run cycle" }
jump = { say = ["jump", "higher"] }
"get going" = { say = "start from standing and run 4 steps, ending mid-stride", to = "guard" }
guard = { say = "fighting stance for 2 seconds", loop = true }
"""


def local_pose(nodes, clip, frame):
    """As an engine sees it: every bone in its parent's frame, but for the root."""
    capture, pelvis = nodes.capture(clip), nodes.rig.names.index("pelvis")
    return np.concatenate([capture.shifts[pelvis][frame], *(each[frame].ravel() for each in capture.turns[pelvis:])])


def test_a_listed_set_shares_its_poses_and_has_its_flags(tmp_path, capsys):
    (tmp_path / "hero.toml").write_text(LISTED, "utf-16")
    assert main(["moves", str(tmp_path / "hero.toml"), "-o", str(tmp_path / "hero.glb"), "--fps", "30"]) in (0, 3)
    assert "jump: " in capsys.readouterr().out
    nodes = Nodes(read_gltf(tmp_path / "hero.glb"))
    notes = {name: [nodes.notes(name)[key] for key in ("loop", "from", "to")] for name in nodes.clips}
    assert [notes[name] for name in ("idle", "run", "jump")] == [
        [True, "idle", "idle"],
        [True, "run", "run"],
        [False, "idle", "idle"],
    ]
    assert (notes["get going"][2], len(nodes.notes("run")["footfalls"])) == (notes["guard"][1], 2)
    for frame in (0, -1):
        assert abs(local_pose(nodes, "jump", frame) - local_pose(nodes, "idle", 0)).max() < 0.03


@pytest.mark.parametrize("message", ["jump", "bow", "kick", "walk 3 steps", "turn left"])
def test_a_move_joins_its_idle_with_no_pop_and_no_slide(made, message):
    idle, move = move_set({"idle": made("idle for 3 seconds, loop"), "move": made(message)})
    played = played_through([idle, move, idle])
    steps = np.linalg.norm(np.diff(played.motion.positions, axis=0), axis=2).max(1)
    assert max(steps[round(20 * marker.time_s) - 1] for marker in played.markers[1:]) < 0.02

    def slide(motion):
        speeds = np.linalg.norm(np.diff(motion.positions[:, [LEGS[2], pair("foot")]], axis=0), axis=-1).min(1)
        return 20 * speeds[planted(made(message).motion)[:-1]].mean()

    assert slide(move.motion) < slide(made(message).motion) + 0.015


def test_takes_are_collected_in_the_chat_and_stay_as_they_were(own_home):
    chat = Chat()
    assert chat.say("add this to the move set as idle").status == "declined"
    assert chat.say("walk cycle, and add it to the move set as Walk Fwd").status == "done"
    chat.say("start over. jump")
    assert "Walk Fwd and jump" in chat.say("Put that in the set, please.").reply
    chat.say("higher")
    chat.say("undo")
    chat.say('save it as "old walk" in the move set', on=2)
    chat.say("remove walk fwd from the move set")
    assert Chat(chat.id).turns()[-1].moves == {"jump": 3, "old walk": 2}
    assert chat.move_set()["old walk"].motion.loops
    assert "jump and old walk" in chat.say("what's in the move set?").reply


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("[moves]\nidle = {}", "needs something to say"),
        ('[moves]\nidle = { sai = "idle" }', "unknown field sai"),
        ('[moves]\nidle = { say = "idle", to = "x" }', "joins 'x'"),
        ("[moves]\nidle = ", "line 2|end of document"),
        ("version = 2\n[moves]", "later LaMoGen"),
    ],
)
def test_a_bad_list_is_explained(tmp_path, text, cause):
    (tmp_path / "a.toml").write_text(text)
    with pytest.raises(UserError, match=cause):
        read_list(tmp_path / "a.toml")


def test_a_straight_loop_does_not_veer_and_one_in_place_has_its_footfalls(made):
    for message in ("run cycle", "walk cycle"):
        assert abs(np.degrees(root_path(closed(made(message).motion))[1][-1])) < 0.2
    assert len(as_animation(made("run cycle", 'change(do="in place")')).notes()["footfalls"]) == 2


def test_what_starts_at_rest_joins_no_gait_and_a_seat_is_shared(made):
    takes = {"strafe": made("strafe left", "make it loop"), "sit": made("sit down"), "rise": made("stand up")}
    _, sit, rise = move_set(takes)
    assert (sit.metadata["from"], sit.metadata["to"], sit.props) == ("sit start", rise.metadata["from"], ())


def test_a_set_is_renamed_and_cleared_in_words(chat):
    for message in ("jump", "add this to the move set", "rename the jump to hop in the move set"):
        chat.say(message)
    assert chat.say("make me a move set with idle, walk and run").status == "answered"
    assert [*chat.move_set()] == ["hop"]
    assert (chat.say("clear the move set").status, chat.move_set()) == ("answered", {})
