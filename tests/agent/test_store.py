"""What is stored is private, is gone when it is deleted, and is explained when it is damaged."""

import sqlite3

import pytest

from lamogen.agent import take_cache
from lamogen.agent.chat import Chat
from lamogen.agent.store.sqlite import Sqlite
from lamogen.generator.errors import UserError


def test_nobody_else_can_read_the_store_in_an_open_folder(own_home):
    (own_home / "taught").mkdir(0o755, parents=True)
    own_home.chmod(0o755)
    chat = Chat()
    for text in ("jump", "call that zorp"):
        chat.say(text)
    kept = [path for path in own_home.iterdir() if path.suffix not in (".lock", ".f32")]
    assert len(kept) >= 4
    assert [path.name for path in kept if path.stat().st_mode & 0o077] == []
    (own_home / "conversations.sqlite").chmod(0o644)
    Sqlite(str(own_home / "conversations.sqlite"))
    assert not (own_home / "conversations.sqlite").stat().st_mode & 0o077


def test_a_deleted_conversation_leaves_no_trace(own_home):
    gone, kept = Chat(), Chat()
    for _ in range(12):
        gone.say("walk 2 steps, jump twice, then xyzzyplugh")
        kept.say("wave")
    assert gone.say("two more, then call that xyzzyplugh").asks
    gone.delete()
    assert [path.name for path in own_home.iterdir() if path.is_file() and b"xyzzyplugh" in path.read_bytes()] == []
    assert len(kept.turns()) == 12


@pytest.mark.parametrize(
    "damage",
    [
        "UPDATE lamogen_takes SET motion = x'00' WHERE number = 2",
        "UPDATE lamogen_takes SET motion = 'text' WHERE number = 2",
        "UPDATE lamogen_takes SET plan = x'7b' WHERE number = 2",
        "DELETE FROM lamogen_takes WHERE number = 2",
    ],
)
def test_a_damaged_take_is_named_and_the_conversation_goes_on(own_home, damage):
    chat = Chat()
    for text in ("walk", "jump"):
        chat.say(text)
    with sqlite3.connect(own_home / "conversations.sqlite") as connection:
        connection.execute(damage)
    take_cache.forget(chat.id)
    with pytest.raises(UserError, match="turn 2 is damaged"):
        chat.take()
    assert "damaged" in chat.say("higher").reply
    assert (chat.say("undo").take, chat.say("slower").status) == (1, "done")


@pytest.mark.parametrize("damage", ["UPDATE lamogen_turns SET turn = x'ff'", "DELETE FROM lamogen_turns"])
def test_a_damaged_turn_says_so_and_keeps_its_motion(own_home, damage):
    chat = Chat()
    chat.say("jump")
    with sqlite3.connect(own_home / "conversations.sqlite") as connection:
        connection.execute(damage)
    assert "damaged" in chat.turns()[0].reply
    assert "2 jumps" in chat.say("one more").facts


def test_a_question_is_answered_after_a_restart_and_leaves_no_checkpoint(own_home):
    def checkpoints():
        return len(list(Sqlite(str(own_home / "conversations.sqlite")).checkpointer.list(None)))

    chat = Chat()
    chat.say("walk 3 steps, then jump twice")
    assert checkpoints() == 0
    assert (chat.say("two more").reply, checkpoints()) == ("Which do you mean: the walk or the jump?", 1)
    reopened = Chat(chat.id, database=Sqlite(str(own_home / "conversations.sqlite")))
    assert (reopened.say("the jump").facts[:16], checkpoints()) == ("3 steps, 4 jumps", 0)


@pytest.mark.parametrize(
    ("messages", "facts"),
    [
        (["the first one"], "5 steps, 2 jumps"),
        (["both"], "5 steps, 4 jumps"),
        (["jump three times"], "3 steps, 3 jumps"),
        (["what is this?", "jump"], "1 jump"),
    ],
)
def test_only_an_answer_resumes_a_question(chat, messages, facts):
    turns = [chat.say(text) for text in ("walk 3 steps, then jump twice", "two more", *messages)]
    assert turns[-1].facts.startswith(facts)
