import json

import pytest
from servers import scripted_model

from lamogen.agent.chat import Chat
from lamogen.agent.limits import MAX_ROUNDS
from lamogen.generator.home import home

KEY = "sk-very-secret"
WALK = [("add", {"action": "walk", "count": 6, "where": "new"})]


@pytest.fixture
def server(monkeypatch):
    with scripted_model() as server:
        monkeypatch.setenv("OPENAI_BASE_URL", f"http://127.0.0.1:{server.server_port}/v1")
        monkeypatch.setenv("OPENAI_API_KEY", KEY)
        monkeypatch.setenv("LAMOGEN_MODEL_TIMEOUT", "0.4")
        yield server


@pytest.fixture
def chat(server):
    return Chat(model="scripted")


def test_parallel_calls_are_applied_in_order(server, chat):
    layer = ("add", {"action": "raise arm", "side": "left", "where": "during last"})
    server.replies += [WALK, [("change", {"speed": 0.5}), layer]]
    first, second = chat.say("walk six steps"), chat.say("slower, and raise the left arm")
    assert (first.status, second.status, second.composer) == ("done", "done", "scripted")
    assert "6 steps" in second.facts
    assert (chat.take().plan.sections[0].speed, chat.take().plan.layers[0].side) == (0.5, "left")
    assert len(first.references) == 3
    assert "s1 walk (6 steps)" in server.requests[1]["messages"][-1]["content"]


def test_a_bad_call_is_explained_and_its_round_is_rolled_back(server, chat):
    server.replies += [[*WALK, ("add", {"action": "jumpp"}), ("add", "{broken"), ("fly", {})], WALK]
    assert chat.say("walk").status == "done"
    told = [message["content"] for message in server.requests[1]["messages"] if message["role"] == "tool"]
    assert len(told) == 4
    assert "jump" in told[1]
    assert len(chat.take().plan.sections) == 1


def test_a_model_that_never_learns_is_stopped(server, chat):
    server.replies.append([("add", {"action": "walk", "count": -1})])
    assert chat.say("walk").status == "declined"
    assert len(server.requests) == MAX_ROUNDS


def test_raw_labanlite_is_performed(server, chat):
    server.replies.append([("add", {"action": "hail", "where": "new", "triplets": "[Left hand] (10, 0.8), (37, 0.7)"})])
    assert chat.say("hail").status == "done"
    assert chat.take().motion.positions[-1, 20, 1] > 1.5


def test_words_stream_and_make_no_motion(server, chat):
    server.replies.append("Which arm do you mean?")
    heard = []
    turn = chat.say("raise it", tell=heard.append)
    assert (turn.status, turn.reply) == ("declined", "Which arm do you mean?")
    assert [update.text for update in heard] == ["Which", " ", "arm do you mean?"]


@pytest.mark.parametrize(
    ("reply", "words"),
    [
        (401, "key"),
        (429, "rate limit"),
        ("hang", "timed out"),
        ((WALK, "length"), "cut off"),
        (("", "content_filter"), "refused"),
    ],
)
def test_a_failure_is_named_and_loses_nothing(server, chat, reply, words):
    server.replies += [WALK, reply]
    chat.say("walk")
    turn = chat.say("slower")
    assert (turn.status, turn.take, turn.broken) == ("declined", 1, True)
    assert words in turn.reply
    assert not any(KEY.encode() in path.read_bytes() for path in home().glob("conversations*"))


def test_the_prompt_is_small_and_does_not_grow(server, chat):
    server.replies += [WALK, [("change", {"do": "mirror"})]]
    for _ in range(12):
        chat.say("walk forward six steps")
    characters_a_token = 3  # Chat models average nearer 4.
    sizes = [
        len(json.dumps([request["messages"], request["tools"]], separators=(",", ":"))) for request in server.requests
    ]
    assert (sizes[0] + sizes[1]) / characters_a_token < 5000
    assert max(sizes[4:]) < 1.05 * sizes[3]


def test_nothing_goes_to_a_model_that_nobody_named(server):
    assert Chat().say("walk").composer == "built-in"
    assert not server.requests
