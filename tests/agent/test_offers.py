import json
from dataclasses import replace

import pytest
from servers import scripted_model

from lamogen.agent.batch import run_batch
from lamogen.agent.chat import Chat
from lamogen.agent.graph import built_in_nodes
from lamogen.agent.offers import ADD_INSTEAD, REPLACED
from lamogen.agent.reader import composer
from lamogen.agent.turns import Offer
from lamogen.generator.jobs import Stopped
from lamogen.generator.labanlite.text.files import read_plan
from lamogen.tools.draft import Draft
from lamogen.tools.edits.sequels import joined
from lamogen.tools.scopes import rounds
from lamogen.ui.cli import main

BOW = Offer("Bow instead", (("add", {"action": "bow", "where": "end"}),))
NEW_BOW = Offer("Only bow", (("add", {"action": "bow", "where": "new"}),))
WALK, JUMP = "add(walk, where=new, count=2)", "add(jump, where=new)"


@pytest.fixture
def unsure(monkeypatch):
    """`unsure(chat, text, offers=...)` says it as if the composer had returned those fields too."""
    interpret = composer.interpret

    def say(chat, text, on=None, offers=(), **fields):
        with monkeypatch.context() as patch:
            patch.setattr(composer, "interpret", lambda *given: replace(interpret(*given), others=offers, **fields))
            patch.setattr(built_in_nodes, "offer_of", lambda offer, draft: offer)
            return chat.say(text, on=on)

    return say


@pytest.fixture
def server(monkeypatch, own_home):
    with scripted_model() as server:
        monkeypatch.setenv("OPENAI_BASE_URL", server.address)
        monkeypatch.setenv("OPENAI_API_KEY", "none")
        yield server


def names(chat):
    return [section.name for section in chat.take().plan.sections if not section.bridge]


def labels(turn):
    return [offer.label for offer in turn.offers]


def test_a_guess_is_said_and_is_never_done(chat, unsure):
    turn = unsure(chat, WALK, guesses=('I took "amble" to mean walk.',))
    assert (turn.status, turn.reply.endswith(' I took "amble" to mean walk.')) == ("partial", True)


@pytest.mark.parametrize(
    ("before", "on", "kept"),
    [([], None, []), ([WALK], None, ["walk"]), ([WALK, JUMP], 1, ["walk"]), ([WALK], "kick", ["kick"])],
)
def test_an_offer_runs_on_the_stage_of_its_turn_and_can_be_undone(own_home, unsure, before, on, kept):
    chat = Chat()
    for text in before:
        chat.say(text)
    offering = unsure(chat, "add(squat)", on, offers=(BOW, BOW))
    chat = Chat(chat.id)
    assert labels(chat.turns()[-1]) == [BOW.label]
    turn = chat.say("  bow   INSTEAD. ")
    assert (turn.status, turn.offers, names(chat)) == ("done", (), [*kept, "bow"])
    assert chat.move("undo").take == offering.number


def test_a_declined_turn_may_offer_and_only_the_last_turn_does(chat, unsure):
    assert unsure(chat, "add(squat, count=0)", offers=(BOW,)).status == "declined"
    assert (chat.say(BOW.label).composer, names(chat)) == ("offer", ["bow"])
    assert chat.say(BOW.label).composer != "offer"


def test_an_offer_that_only_answers_takes_the_edit_back_and_one_that_fails_does_not(chat, unsure):
    asking, failing = (
        Offer("Only tell me", (("inspect", {"about": "plan"}),)),
        Offer("Fail", (("change", {"target": "s9"}),)),
    )
    chat.say(WALK)
    unsure(chat, "add(squat)", offers=(asking, failing))
    assert chat.say(asking.label).take == 1
    assert chat.move("redo").take == 2
    made = unsure(chat, "add(jump)", offers=(asking, failing))
    turn = chat.say(failing.label)
    assert (turn.status, turn.take) == ("declined", made.number)


def test_an_offer_that_was_stopped_can_be_taken_again(chat):
    def stop(update):
        raise Stopped("Stopped.")

    chat.say(WALK)
    chat.say(JUMP)
    assert chat.say(ADD_INSTEAD, tell=stop).broken
    assert (chat.say(ADD_INSTEAD).status, names(chat)) == ("done", ["walk", "jump"])


@pytest.mark.parametrize("text", ["jump twice", 'move("left hand on hip", where=new)', f"history(clear); {JUMP}"])
def test_a_new_motion_says_so_and_can_be_added_instead(chat, text):
    assert not chat.say(WALK).offers
    turn = chat.say(text)
    new = names(chat)
    assert (turn.status, REPLACED in turn.reply, labels(turn)) == ("done", True, [ADD_INSTEAD])
    turn = chat.say(ADD_INSTEAD)
    assert (turn.status, REPLACED in turn.reply, turn.offers, names(chat)) == ("done", False, (), ["walk", *new])


def test_an_offer_that_begins_a_new_motion_can_be_added_too(chat, unsure):
    chat.say(WALK)
    assert labels(unsure(chat, JUMP, offers=(NEW_BOW,))) == [NEW_BOW.label, ADD_INSTEAD]
    assert labels(chat.say(NEW_BOW.label)) == [ADD_INSTEAD]
    assert (chat.say(ADD_INSTEAD).status, names(chat)) == ("done", ["walk", "bow"])


def test_starting_over_an_import_and_a_hand_edit_offer_nothing(chat, unsure):
    chat.say(WALK)
    assert labels(unsure(chat, JUMP, anew=True, offers=(NEW_BOW,))) == [NEW_BOW.label]
    turns = chat.say(NEW_BOW.label), chat.bring(chat.take(1).motion), chat.perform(chat.take(1).plan)
    assert not any(turn.offers or REPLACED in turn.reply for turn in turns)


def test_what_a_model_said_of_its_new_motion_keeps_to_that_motion(server):
    chat = Chat(model="scripted")
    server.replies += [
        [("add", {"action": "walk", "where": "new", "count": 2}), ("finish", {})],
        [
            ("add", {"action": "march", "where": "new"}),
            ("add", {"action": "wave", "where": "during all"}),
            ("change", {"target": "s1", "count": 4}),
            ("finish", {}),
        ],
    ]
    chat.say("walk two steps")
    assert labels(chat.say("march four steps while waving")) == [ADD_INSTEAD]
    asked, turn, plan = len(server.requests), chat.say(ADD_INSTEAD), chat.take().plan
    assert (turn.status, turn.offers, len(server.requests)) == ("done", (), asked)
    assert [(each.id, each.name, each.count) for each in plan.sections] == [("s1", "walk", 2), ("s2", "march", 4)]
    assert [(layer.name, layer.over) for layer in plan.layers] == [("wave", ("s2",))]


def test_a_question_offers_its_answers(chat):
    chat.say("jump twice, then squat twice")
    assert labels(chat.say("one more")) == ["The jump", "The squat"]
    chat.say("The squat")
    assert [section.count for section in chat.take().plan.sections] == [2, 3]


def test_an_offer_that_asks_back_offers_itself_with_each_answer(chat, unsure):
    chat.say("add(jump, count=2); add(squat, count=2)")
    unsure(chat, "add(bow)", offers=(Offer("One more", (("change", {"more": 1}),)),))
    assert labels(chat.say("One more")) == ["The jump", "The squat"]
    chat.say("the jump")
    assert [section.count for section in chat.take().plan.sections] == [3, 2]


def test_batch_and_generate_list_offers_and_take_them(tmp_path, capsys):
    (tmp_path / "in.jsonl").write_text(json.dumps({"id": "a", "turns": [WALK, JUMP, ADD_INSTEAD]}))
    results = run_batch(tmp_path / "in.jsonl", tmp_path / "out", 0, "built-in")
    assert [result.get("offers") for result in results] == [None, [ADD_INSTEAD], None]
    assert len(read_plan(tmp_path / "out/a/3.json").sections) == 2
    assert main(["generate", WALK, "--then", JUMP, "-o", str(tmp_path / "a.json")]) == 0
    assert capsys.readouterr().out.endswith(f"Offered: --then '{ADD_INSTEAD}'\n")


def test_a_joined_motion_keeps_its_own_rounds_and_gets_up_first(chat):
    chat.say('add(squat, where=new); add(jump); change(all, times=2); add("sit down")')
    first = names(chat)
    earlier = Draft(chat.library, chat.take().plan, chat.take())
    chat.say("add(kick, where=new); add(bow); change(all, times=2)")
    second = names(chat)
    plan = joined(earlier, Draft(chat.library, chat.take().plan, fresh=True)).current
    assert chat.perform(plan).status == "done"
    assert (names(chat), any(section.bridge for section in plan.sections)) == ([*first, *second], True)
    assert len(rounds.sizes(rounds.asked(plan))) == 2
