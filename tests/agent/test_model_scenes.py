import json

import numpy as np
import pytest
from servers import scripted_model

from lamogen.agent.chat import Chat
from lamogen.agent.llm import manual
from lamogen.generator.labanlite.model.plan import Scene
from lamogen.tools.toolbox import TOOLS

FINISH = ("finish", {})
SEATED = "A chair is 3 m ahead and 1 m to the right. Sit down on it."
SIT = ("act", {"do": "sit", "target": "chair", "where": "new"})


def place(thing, **more):
    return "place", {"thing": thing, **more}


def act(**arguments):
    return "act", arguments


@pytest.fixture
def server(monkeypatch, own_home):
    with scripted_model() as server:
        monkeypatch.setenv("OPENAI_BASE_URL", server.address)
        monkeypatch.setenv("OPENAI_API_KEY", "sk-test")
        yield server


@pytest.fixture
def chat(server):
    return Chat(model="scripted")


@pytest.fixture
def done(server, chat):
    """Has the model make some calls, which it must have been offered, and returns what it was told."""

    def done(request, *calls):
        before = len(server.requests)
        server.replies[:] = [[*calls, FINISH]]
        turn = chat.say(request)
        assert (turn.status, len(server.requests) - before) == ("done", 1), turn.reply
        functions = (each["function"] for each in server.requests[-1]["tools"])
        offered = {each["name"]: each["parameters"]["properties"] for each in functions}
        assert all(arguments.keys() <= offered[name].keys() for name, arguments in calls)
        return server.requests[-1]["messages"][-1]["content"]

    return done


def test_a_chair_is_sat_on_and_moved(chat, done):
    done(SEATED, place("chair", ahead=3, left=-1), SIT)
    told = done("Move it 50 cm to the left", place("chair", left=-0.5))
    assert "chair (ahead=3, left=-1," in told
    assert "s1 sit down [do=sit, target=chair]" in told
    assert np.linalg.norm(chat.take().motion.root[-1, ::2] - (-0.5, 3)) < 0.15


def test_a_scene_with_no_motion_yet_is_told_and_acted_in(chat, done):
    done("There is a table 2 m ahead with a cup on it", place("table", ahead=2), place("cup", on="table"))
    told = done("Walk over and pick it up with the left hand", act(do="take", target="cup", side="left"))
    assert "on=table" in told
    assert "Plan: none" in told
    assert [each.side for each in chat.take().plan.sections if each.aim] == ["left"]


def test_a_time_is_pinned_and_moved(chat, done):
    calls = place("mark", ahead=4), act(do="go", target="mark", at=5)
    done("Arrive at a mark 4 m ahead at exactly 5 seconds", *calls)
    assert "at=5]" in done("Make that frame 80", act(where="in s1", at=4))
    assert chat.take().plan.sections[0].pin.at_s == 4


def test_each_of_two_figures_is_told_and_audited(chat, done):
    second = ("cast", {"name": "bob"}), place("bob", ahead=2, left=0, facing="first")
    wave, squat = ("add", {"action": "wave", "side": "left"}), ("add", {"action": "squat", "count": 3})
    done("Two people stand 2 m apart. One waves the left hand, and Bob squats three times", wave, *second, squat)
    told = done("Bob jumps too", second[0], ("add", {"action": "jump"}))
    assert "Figure bob (ahead=2, left=0, facing=180). Plan: s1 squat (3 times)" in told
    assert "Calls are for first" in told
    names = [[each.name for each in own.sections if not each.bridge] for own in chat.take().plan.cast]
    assert names == [["wave"], ["squat", "jump"]]


@pytest.mark.parametrize(
    ("request_", "calls", "words"),
    [
        (SEATED, [place("chair", ahead=2, left=-1), SIT], "3 m ahead"),
        (SEATED, [place("chair", ahead=3, left=1), SIT], "to the right"),
        (SEATED, [place("chair", ahead=3, left=-1)], "Sit down"),
        ("punch the bag", [act(do="take", target="bag")], "punch"),
        (
            "pick up the cup with the left hand",
            [place("cup", ahead=1, left=0.3), act(do="take", target="cup", side="right")],
            "left hand",
        ),
        (
            "walk to a mark 4 m ahead in 4 seconds",
            [place("mark", ahead=4), act(do="go", target="mark", at=5)],
            "4 seconds",
        ),
    ],
)
def test_what_a_scenes_calls_pass_over_is_not_done(server, chat, request_, calls, words):
    server.replies += [[*calls, FINISH], [FINISH]]
    turn = chat.say(request_)
    assert turn.status == "partial"
    assert words in turn.reply.partition("In what the model did")[2]


def test_a_topic_that_is_asked_for_brings_those_that_it_needs(server, chat):
    server.replies += [[("more", {"topic": "figures"})], [("add", {"action": "jump"}), FINISH]]
    chat.say("jump")
    before, after = ({each["function"]["name"] for each in request["tools"]} for request in server.requests)
    assert after - before == {"place", "act", "cast"}


@pytest.mark.parametrize(
    "request_", ["a person walks six steps", "tap the chest", "mirror the whole thing", "jog on the spot", "point left"]
)
def test_a_request_with_no_scene_is_not_charged_for_one(request_):
    assert "scenes" not in manual.topics_for(request_, Scene())


def test_every_argument_of_a_scene_is_in_some_topic():
    offered = {each["function"]["name"]: json.dumps(each) for each in manual.tools_of(manual.every_topic())}
    for name in ("place", "act", "cast"):
        own = {*TOOLS[name][0].__struct_fields__} - {*TOOLS["add"][0].__struct_fields__}
        assert all(f'"{argument}"' in offered[name] for argument in own)
