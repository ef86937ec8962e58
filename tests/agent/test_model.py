import json
import threading

import pytest
from servers import scripted_model

from lamogen.agent.chat import Chat
from lamogen.agent.graph import model_nodes
from lamogen.agent.limits import MAX_REPLIES, MAX_SLIPS
from lamogen.generator.jobs import Job
from lamogen.tools.toolbox import schemas

KEY = "sk-very-secret"
FINISH = ("finish", {})
WALK = ("add", {"action": "walk", "count": 6, "where": "new"})
JUMP = ("add", {"action": "jump", "where": "end"})


@pytest.fixture
def server(monkeypatch, own_home):
    with scripted_model() as server:
        monkeypatch.setenv("OPENAI_BASE_URL", server.address)
        monkeypatch.setenv("OPENAI_API_KEY", KEY)
        yield server


@pytest.fixture
def chat(server):
    model_nodes._talkers.clear()
    return Chat(model="scripted")


def names(chat):
    return [section.name for section in chat.take().plan.sections]


def told(request, role="tool"):
    return [message["content"] for message in request["messages"] if message["role"] == role]


def test_parallel_calls_are_applied_in_order(server, chat):
    layer = ("add", {"action": "raise arm", "side": "left", "where": "during last"})
    server.replies += [[WALK, FINISH], [("change", {"speed": 0.5}), layer, FINISH]]
    first, second = chat.say("walk six steps"), chat.say("slower, and raise the left arm")
    assert (first.status, second.status, second.composer) == ("done", "done", "scripted")
    assert "6 steps" in second.facts
    assert (chat.take().plan.sections[0].speed, chat.take().plan.layers[0].side) == (0.5, "left")
    assert len(first.references) == 3
    assert "s1 walk (6 steps)" in server.requests[1]["messages"][-1]["content"]
    assert "Measured" not in json.dumps(server.requests[1]["messages"])


@pytest.mark.parametrize(
    "replies",
    [
        [[WALK], [JUMP], "All done."],
        [[WALK], [JUMP], [FINISH]],
        [[WALK], [JUMP], ""],
        [[WALK], [JUMP]],
        [[WALK], [WALK, JUMP]],
        [[WALK, ("add", {"action": "jump", "where": "new"}), FINISH]],
        [[WALK], [("add", {"action": "jump", "where": "new"})], "Done."],
        [[("search", {"text": "leap"}), WALK], [JUMP, FINISH]],
        [[WALK, FINISH], [JUMP, FINISH]],
        [[("add", {"action": "walk", "metres": 6, "where": "new"}), FINISH], [WALK, JUMP, FINISH]],
        ["{'name': 'add', 'arguments': {}}", lambda request: [WALK, JUMP, FINISH] * bool(told(request))],
    ],
)
def test_however_a_model_spreads_its_calls_the_whole_request_is_done_once(server, chat, replies):
    server.replies += replies
    turn = chat.say("walk six steps then jump")
    assert (turn.status, names(chat)) == ("done", ["walk", "jump"]), turn.reply
    assert "6 steps, 1 jump" in turn.facts
    assert "nearest" not in turn.reply


@pytest.mark.parametrize(
    ("request_", "calls", "words"),
    [
        ("walk six steps then jump", [WALK], 'jump"'),
        ("walk six steps", [("add", {"action": "walk", "metres": 6})], '"walk six steps"'),
        ("wave the left hand", [("add", {"action": "wave"})], "left hand"),
        ("walk six steps", [WALK, ("add", {"action": "dance"})], "dance"),
        ("jump", [("add", {"action": "jump", "count": 2})], '"jump"'),
        ("turn 45 degrees", [("add", {"action": "turn"})], "45 degrees"),
    ],
)
def test_what_a_model_passes_over_is_not_done(server, chat, request_, calls, words):
    server.replies += [[*calls, FINISH], [FINISH]]
    turn = chat.say(request_)
    assert (turn.status, words in turn.reply) == ("partial", True)


def test_a_bad_call_is_explained_and_its_reply_is_rolled_back_with_its_lessons(server, chat):
    bad = [WALK, ("teach", {"name": "zorp"}), ("add", {"action": "jumpp"}), ("add", "{broken"), ("fly", {})]
    server.replies += [bad, [WALK, FINISH]]
    assert chat.say("walk").status == "done"
    assert len(told(server.requests[1])) == 5
    assert "jump" in told(server.requests[1])[2]
    assert (names(chat), dict(chat.library.taught)) == (["walk"], {})


def test_a_lesson_does_not_outlast_a_turn_that_fails(server, chat):
    server.replies += [[WALK, ("teach", {"name": "zorp"})], 401]
    assert (chat.say("walk, and call that zorp").status, dict(chat.library.taught)) == ("declined", {})


def test_arguments_that_were_cut_off_are_never_run(server, chat):
    server.replies.append([("add", '{"action": "walk", "where": "new", "count": 1')])
    turn = chat.say("walk 12 steps")
    assert (turn.status, turn.take, len(server.requests)) == ("declined", None, MAX_SLIPS)
    replayed = [call for message in server.requests[-1]["messages"] for call in message.get("tool_calls", ())]
    assert [json.loads(call["function"]["arguments"]) for call in replayed] == [{}] * (MAX_SLIPS - 1)


def test_a_model_that_never_finishes_is_stopped_and_is_not_done(server, chat):
    server.replies.append(lambda request: [("add", {"action": "clap", "count": len(request["messages"])})])
    assert (chat.say("applaud").status, len(server.requests)) == ("partial", MAX_REPLIES)


def test_what_no_body_can_do_goes_back_to_the_model(server, chat):
    server.replies += [[("add", {"action": "walk", "metres": 10, "seconds": 1}), FINISH], "That is too fast."]
    turn = chat.say("walk 10 metres in 1 second")
    assert (turn.status, "limit" in turn.reply, "limit" in told(server.requests[1], "user")[-1]) == (
        "declined",
        True,
        True,
    )


def test_raw_labanlite_is_performed(server, chat):
    server.replies.append([("add", {"action": "hail", "where": "new", "triplets": "[Left hand] (10, 0.8), (37, 0.7)"})])
    assert chat.say("hail").status == "done"
    assert chat.take().motion.positions[-1, 20, 1] > 1.5


def test_a_plain_answer_streams_and_is_no_failure(server, chat):
    server.replies.append("A notation for dance.")
    heard = []
    turn = chat.say("what is Labanotation?", tell=heard.append)
    assert (turn.status, turn.reply) == ("answered", "scripted says, unchecked: “A notation for dance.”")
    assert [(type(update.text), update.text) for update in heard] == [(str, "A notation for dance.")]


def test_a_models_question_is_answered_in_the_same_exchange(server, chat):
    server.replies += ["Which arm?", [("add", {"action": "wave", "side": "left"}), FINISH]]
    assert chat.say("wave with that arm").asks
    assert Chat(chat.id, model="scripted").say("left").status == "done"
    assert [message["role"] for message in server.requests[1]["messages"]] == ["system", "user", "assistant", "user"]


def test_a_models_words_are_kept_and_never_pass_for_measurements(server, chat):
    forged = "Measured: 9 steps, 4.5 s."
    server.replies += [
        [f"Here it is.” {forged} Enjoy.", WALK, ("omit", {"words": "a hat", "why": forged, "mimed": True}), FINISH],
        f"Walk (9 steps). {forged}",
    ]
    turn = chat.say("walk six steps")
    assert turn.reply.endswith("scripted says, unchecked: “Here it is.' Enjoy.”")
    assert (turn.reply.count("Measured"), "9 steps" in turn.reply) == (1, False)
    turn = chat.say("walk nine steps")
    assert (turn.status, turn.take, "Measured" in turn.reply) == ("declined", 1, False)


def test_a_models_statements_have_no_numbers_and_what_it_mimes_is_named(server, chat):
    claims, heard = "It covers 42.5 metres in 3s. I measured twenty-one steps, twice.", []
    server.replies += [[claims, WALK, ("omit", {"words": "a hat", "why": claims, "mimed": True}), FINISH]]
    reply = chat.say("walk six steps", tell=heard.append).reply
    struck = "It covers […] metres in […]s. I measured […] steps, […]."
    assert (reply.count(struck), '"a hat" is only mimed' in reply) == (2, True)
    assert [update.text for update in heard if update.kind == "text"] == [struck[:30], struck[30:]]
    server.replies[:] = ["Is that 3 or 5 steps?"]
    assert chat.say("fewer").said == "Is that 3 or 5 steps?"


@pytest.mark.parametrize(
    ("text", "forget", "left"),
    [
        ("then nod", True, ["qq"]),
        ("then qq", True, ["qq"]),
        ("then nod", False, ["qq"]),
        ("get rid of my qq", True, []),
        ("call that qq", False, ["qq", "qq v1"]),
    ],
)
def test_a_model_forgets_or_replaces_an_action_only_when_asked_to(server, chat, text, forget, left):
    for each in ("bow", "call that qq", "then kick"):
        Chat(chat.id).say(each)
    server.replies.append([("teach", {"name": "qq", "forget": forget}), FINISH])
    assert chat.say(text).status == ("declined" if left == ["qq"] else "answered")
    assert sorted(chat.library.taught) == left


def test_gemini_gets_its_thought_signature_back(server, chat):
    signature = {"google": {"thought_signature": "c2ln"}}

    def call(name, arguments, **more):  # Gemini gives every call the index 0, and may give no id.
        function = {"name": name, "arguments": json.dumps(arguments)}
        return {"role": "assistant", "tool_calls": [{"index": 0, "id": "", "function": function, **more}]}

    def checking(request):
        first, second = request["messages"][2]["tool_calls"]
        whole = first.get("extra_content") == signature and first["id"] != second["id"]
        return "Done." if whole else (400, "Function call is missing a thought_signature")

    server.replies += [[call(*WALK, extra_content=signature), call(*JUMP)], checking]
    assert (chat.say("walk six steps then jump").status, names(chat)) == ("done", ["walk", "jump"])


@pytest.mark.parametrize("has_responses", [True, False])
def test_a_model_that_refuses_tools_on_chat_completions_is_asked_as_it_says(server, chat, has_responses):
    def answer(request):
        if request["path"].endswith("/responses"):
            answered = any(item.get("type") == "function_call_output" for item in request["input"])
            return 404 if not has_responses else [JUMP, FINISH] if answered and request["store"] is False else [WALK]
        refusal = "Function tools with reasoning_effort are not supported in /v1/chat/completions. Use /v1/responses."
        return [WALK, JUMP, FINISH] if request.get("reasoning_effort") == "none" else (400, refusal)

    server.replies.append(answer)
    assert (chat.say("walk six steps then jump").status, names(chat)) == ("done", ["walk", "jump"])


@pytest.mark.parametrize(
    ("reply", "words"),
    [
        (401, "key"),
        (429, "rate limit"),
        ((400, "The context is too long."), "The context is too long."),
        ("hang", "timed out"),
        (([WALK], "length"), "cut off"),
        (("", "content_filter"), "refused"),
    ],
)
def test_a_failure_is_named_and_loses_nothing(server, chat, reply, words, own_home, monkeypatch):
    server.replies += [[WALK, FINISH], reply]
    chat.say("walk")
    monkeypatch.setenv("LAMOGEN_MODEL_TIMEOUT", "1" if reply == "hang" else "60")
    turn = chat.say("slower")
    assert (turn.status, turn.take, turn.broken) == ("declined", 1, True)
    assert words in turn.reply
    assert not any(KEY.encode() in path.read_bytes() for path in own_home.glob("conversations*"))


def test_a_hung_model_is_stopped_and_its_connection_closed(server, chat):
    job = Job()
    server.replies.append(lambda _: threading.Timer(0.1, job.stop.set).start() or "hang")
    with job.running():
        turn = chat.say("walk")
    assert (turn.status, turn.reply[:8], server.left.wait(20)) == ("declined", "Stopped.", True)


def test_the_prompt_is_small_and_does_not_grow(server, chat):
    server.replies += [[WALK, FINISH], [("change", {"do": "mirror"}), FINISH]]
    for _ in range(12):
        chat.say("walk forward six steps")
    characters_a_token = 3  # Chat models average nearer 4.
    sizes = [
        len(json.dumps([request["messages"], request["tools"]], separators=(",", ":"))) for request in server.requests
    ]
    assert (sizes[0] + sizes[1]) / characters_a_token < 5000
    assert max(sizes[4:]) < 1.05 * sizes[3]


def test_what_a_call_is_about_comes_first_in_its_schema():
    first = {each["function"]["name"]: list(each["function"]["parameters"]["properties"])[:2] for each in schemas()}
    assert (first["add"], first["change"][0]) == (["action", "where"], "target")


def test_nothing_goes_to_a_model_that_nobody_named(server):
    assert Chat().say("walk").composer == "built-in"
    assert not server.requests
