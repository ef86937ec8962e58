import gc
import multiprocessing
import os
import random
import shutil
import signal
import sqlite3
import time
import weakref
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np
import pytest

from lamogen.agent import take_cache
from lamogen.agent.chat import Chat
from lamogen.agent.store.archive import Archive
from lamogen.agent.store.database import configured_database
from lamogen.generator.errors import UserError
from lamogen.generator.labanlite.text.files import read_plan
from lamogen.generator.performing.performer import perform

FIXTURES = Path(__file__).parents[1] / "fixtures"


def test_undo_redo_and_branching(chat):
    shown = [
        chat.say(text).take for text in ("walk", "slower", "undo", "redo", "undo", "jump", "redo", "go back to turn 2")
    ]
    assert shown == [1, 2, 1, 2, 1, 6, 6, 2]
    assert chat.say("faster").parent == 2


@pytest.mark.parametrize("text", ["", "  ", "?!", "flibber jabber", "x" * 5000, "walk for 3 hours", "walk 0 steps"])
def test_a_bad_message_is_declined_and_the_take_stays(chat, text):
    chat.say("jump")
    turn = chat.say(text)
    assert turn.status in ("declined", "answered")
    assert turn.take == 1


def test_a_conversation_opens_exactly_as_it_was():
    chat = Chat()
    chat.say("walk, then wave")
    before = chat.take()
    take_cache.forget(chat.id)
    after = Chat(chat.id).take()
    assert after.plan == before.plan
    assert np.array_equal(after.motion.rotations, before.motion.rotations)
    with pytest.raises(UserError, match="no such conversation"):
        Chat(chat.id, owner="someone else")


def test_a_double_click_is_one_turn_and_two_tabs_lose_no_edit():
    chat = Chat()
    chat.say("walk 2 steps")
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(lambda key: Chat(chat.id).say("one more step", key=key), "aabc"))
    assert chat.take().plan.sections[0].count == 5


def test_a_full_disk_loses_only_the_turn_in_flight(tmp_path, monkeypatch):
    monkeypatch.setenv("LAMOGEN_HOME", str(tmp_path))
    chat = Chat()
    chat.say("jump")
    connection = configured_database()._connection
    connection.execute("PRAGMA max_page_count=1")
    with pytest.raises(UserError, match="disk space"):
        chat.say("walk for a minute")
    connection.execute("PRAGMA max_page_count=1000000")
    assert chat.say("higher").number == 2


def test_a_hundred_kills_lose_no_finished_turn(tmp_path, monkeypatch):
    monkeypatch.setenv("LAMOGEN_HOME", str(tmp_path))
    chat, chance = Chat(), random.Random(0)
    chat.say("wave")
    context = multiprocessing.get_context("forkserver")
    context.set_forkserver_preload(
        [
            "lamogen.agent.chat",
            "lamogen.generator.performing.performer",
            "lamogen.agent.reader.composer",
            "langgraph.checkpoint.sqlite",
        ]
    )
    stored = context.Value("i", 1, lock=False)
    for kill in range(100):
        before, patient = stored.value, kill % 8 == 0  # Some turns finish, however slow the machine is.
        child = context.Process(target=exec, args=(TALK, {"home": str(tmp_path), "id": chat.id, "stored": stored}))
        child.start()
        while (patient or chance.random() < 0.97) and stored.value == before and child.is_alive():
            time.sleep(0.01)
        time.sleep(chance.uniform(0, 0.04))
        assert child.is_alive()
        os.kill(child.pid, signal.SIGKILL)
        child.join()
        assert len(chat.turns()) >= stored.value
    assert stored.value > 10
    assert all(len(chat.take(turn.number).motion) for turn in chat.turns())
    assert sqlite3.connect(tmp_path / "conversations.sqlite").execute("PRAGMA integrity_check").fetchone() == ("ok",)


TALK = """
import os
os.environ["LAMOGEN_HOME"] = home
from lamogen.agent.chat import Chat
chat = Chat(id)
while True:
    stored.value = chat.say("change(do=mirror)").number
"""


def test_what_version_1_stored_still_opens(tmp_path, monkeypatch):
    shutil.copytree(FIXTURES / "home-1", tmp_path, dirs_exist_ok=True)
    monkeypatch.setenv("LAMOGEN_HOME", str(tmp_path))
    (summary,) = Archive(configured_database(), "local").summaries()
    chat = Chat(summary.id)
    assert [turn.request for turn in chat.turns()] == ["step forward", "wave the left hand", "call that the hello"]
    assert chat.take().plan.layers[0].side == "left"
    assert chat.say("slower").status == "done"
    assert "2 steps" in chat.say("the hello twice").facts
    for name in ("plan-1.json", "plan-1.txt"):
        assert len(perform(read_plan(FIXTURES / name)).motion) == len(chat.take(2).motion)


@pytest.mark.parametrize("message", ["walk while waving", "walk to the table and pick up the cup"])
def test_a_take_that_is_dropped_is_freed_without_a_collection(chat, message):
    gc.disable()
    try:
        chat.say(message)
        chat.say("slower")
        take = weakref.ref(chat.take())
        chat.delete()
        assert take() is None
    finally:
        gc.enable()
