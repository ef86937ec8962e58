import pytest

from lamogen.generator.body.skeleton import JOINT


@pytest.mark.parametrize(
    "messages",
    ["walk|raise the left arm|make it loop", "run cycle|raise the left arm", "march at 120 bpm, looping|left arm up"],
)
def test_a_pose_over_a_whole_loop_is_held_in_every_frame(chat, messages):
    *_, last = map(chat.say, messages.split("|"))
    at = chat.take().motion.positions
    assert last.status == "done"
    assert (at[:, JOINT["left_wrist"], 1] > at[:, JOINT["head"], 1]).all()
