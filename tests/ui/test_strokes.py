"""A drawn path, as marks and a walk."""

import numpy as np
import pytest

from lamogen.agent.chat import passing_chat
from lamogen.generator.errors import UserError
from lamogen.generator.scene.things import spots_of
from lamogen.ui.server.strokes import MAX_MARKS, marks_of, walking

SHARE = np.linspace(0, 1, 200)
STROKES = {
    "wave": 5 * SHARE + 1.2j * np.sin(2 * np.pi * SHARE),
    "ring": 1.5j * (1 - np.exp(2j * np.pi * SHARE)),
    "there and back": 3 - abs(6 * SHARE - 3) + 0j,
}


def drawn(chat, stroke):
    return chat.perform(lambda draft: walking(draft, np.c_[stroke.real, stroke.imag].tolist()))


def test_a_shaky_line_is_one_mark_a_corner_two_and_a_scribble_no_more_than_allowed():
    noise = np.random.default_rng(0).normal(size=(200, 2)) @ (1, 1j)
    assert len(marks_of(0.2 + 4 * SHARE + 0.02 * noise, 0j)) == 1
    assert np.allclose(marks_of(np.r_[3 * SHARE, 3 + 2j * SHARE], 0j), [3, 3 + 2j])
    assert len(marks_of(3 * noise, 0j)) == MAX_MARKS
    with pytest.raises(UserError, match="too short"):
        marks_of(5 + 0.3j * SHARE, 5 + 0j)


@pytest.mark.parametrize("name", STROKES)
def test_the_figure_keeps_to_the_line(name):
    chat = passing_chat()
    assert drawn(chat, STROKES[name]).status == "done"
    gaps_m = abs(spots_of(chat.take().motion.root)[:, None] - STROKES[name])
    assert max(gaps_m.min(0).max(), gaps_m.min(1).max()) < 0.4
    assert gaps_m[-1, -1] < 0.06


def test_a_path_goes_on_from_the_end_with_names_that_are_free():
    chat = passing_chat()
    chat.say('place("path 1",kind=mark,ahead=2); act(do=go,target="path 1"); add(jump)')
    drawn(chat, np.r_[2 + 2j * SHARE, 2 + 2j + 2 * SHARE])
    plan = chat.take().plan
    assert {thing.name: thing.spot for thing in plan.scene.things} == {"path 1": 2, "path 2": 2 + 2j, "path 3": 4 + 2j}
    assert [section.name for section in plan.sections if not section.bridge] == ["walk", "jump", "walk"]
