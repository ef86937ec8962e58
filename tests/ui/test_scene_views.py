"""A scene as the server gives it to the page."""

import base64
import io
import json
import zipfile

import httpx
import numpy as np
import pytest
from PIL import Image

from lamogen.agent.chat import passing_chat
from lamogen.generator.performing.scene.props import props_of
from lamogen.tools.toolbox import run_tool
from lamogen.ui.server.takes import _still
from lamogen.ui.server.views import take_view

CARRY = "place(crate,ahead=1.5); place(bench,ahead=4,left=-2,high=.5); act(do=take,target=crate,side=both); "
CARRY += "act(do=put,held=crate,target=bench)"


def viewed(text):
    chat = passing_chat()
    chat.say(text)
    return chat.take(), take_view(chat.take())


def test_a_thing_is_keyed_only_while_it_moves_and_its_keys_give_every_frame():
    take, view = viewed(f'{CARRY}; add("stand still",seconds=60)')
    for prop, sent in zip(props_of(take), view["scene"]["props"], strict=True):
        places = np.frombuffer(base64.b64decode(sent["places"]), "<f4").reshape(-1, 3)
        held = np.searchsorted(sent["keys"], np.arange(len(prop.places)), "right") - 1
        assert np.allclose(places[held], prop.places, atol=2e-4)
    crate, bench = view["scene"]["props"]
    (hold,) = view["scene"]["uses"][0]["spans"]
    assert bench["keys"] == [0]
    assert np.allclose(np.array(crate["keys"])[[1, -1]] / take.motion.fps, (hold["start"], hold["end"]), atol=0.3)
    assert len(json.dumps(view["scene"])) < 15_000


@pytest.mark.parametrize("sit", ["place(chair,ahead=2); act(do=sit,target=chair)", 'add("sit down")'])
def test_a_seat_is_in_use_until_the_figure_gets_up(sit):
    _, view = viewed(f"{sit}; add(wave); add(jump)")
    parts = {part["name"]: part for part in view["parts"]}
    ((sat,),) = (use["spans"] for use in view["scene"]["uses"])
    assert (sat["start"], sat["end"]) == (parts["sit down"]["start"], parts["wave"]["end"])


@pytest.mark.parametrize(("ahead", "due"), [(3, None), (30, 4)])
def test_a_pin_says_when_it_was_due_only_if_it_is_missed(ahead, due):
    _, view = viewed(f"place(tree,ahead={ahead}); act(do=go,action=walk,target=tree,at=4)")
    (pin,) = view["scene"]["pins"]
    assert (pin["due"], pin["time"] == 4) == (due, not due)


def test_a_dragged_chair_that_nobody_named_is_walked_to():
    chat = passing_chat()
    chat.say('add("sit down")')
    (chair,) = take_view(chat.take())["scene"]["props"]
    chat.perform(lambda draft: run_tool(draft, "place", chair["thing"]["call"] | {"ahead": 2, "left": 1}))
    (moved,) = chat.take().plan.scene.things
    assert np.allclose(moved.place, np.add(chair["rest"], (1, 0, 2)), atol=0.01)
    assert moved.facing_deg == float(chair["thing"]["call"]["facing"])
    assert np.allclose(chat.take().motion.root[-1, ::2], moved.place[::2], atol=0.1)


def test_a_door_is_dragged_by_its_leaf_too_and_a_thing_in_hand_is_not():
    _, view = viewed("place(door,ahead=2); place(sword,on=first); add(wave)")
    assert [prop["thing"] and prop["thing"]["name"] for prop in view["scene"]["props"]] == ["door", "door", None]


def test_a_still_shows_things_and_further_figures():
    def counts(text):
        red, green, blue = np.array(Image.open(io.BytesIO(_still(viewed(text)[0]))), int).transpose(2, 0, 1)
        return [(red > 2.2 * green).sum() > 50, ((red < 200) & (green > blue + 25) & (red < 1.5 * green)).sum() > 200]

    assert counts("add(jump)") == [False, False]
    assert counts("place(table,ahead=1.5); add(jump); cast(bob); add(wave)") == [True, True]


def test_a_program_downloads_one_figure_or_all(address):
    api = httpx.Client(base_url=f"{address}/api/conversations", timeout=120, trust_env=False)
    id = api.post(f"{address}/api/conversations").json()["id"]
    api.post(f"/{id}/turns", json={"text": "add(jump); cast(bob); add(squat)"})

    def fetched(suffix, **options):
        return api.get(f"/{id}/turns/1/motion.{suffix}", params=options)

    files = zipfile.ZipFile(io.BytesIO(fetched("bvh", figure="all").content))
    assert files.namelist() == ["take-1.bvh", "take-1.2.bvh"]
    first, second = map(files.read, files.namelist())
    assert fetched("bvh").content == first != second
    assert fetched("bvh", figure=2).content.partition(b"MOTION")[2] == second.partition(b"MOTION")[2]
    assert fetched("glb", figure="all").content[:4] == b"glTF"
    assert "all, 1, 2" in fetched("bvh", figure=3).json()["error"]
