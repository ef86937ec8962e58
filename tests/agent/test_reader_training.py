"""From labelled messages to a reader that runs."""

import shutil
from random import Random

import pytest

from lamogen.agent.reader.parse.readings import readings
from lamogen.agent.reader.training import run
from lamogen.agent.reader.training.examples import tagged_words
from lamogen.agent.reader.training.notation import MESSAGES, labelled, messages_by_writer, typed
from lamogen.agent.reader.training.recombination import Recombiner
from lamogen.generator.errors import UserError
from lamogen.knowledge_base.library import Library

LINES = [
    "{do} [walk|@walk] [four|count] [steps|step] {do while} while [waving|@wave] the [left hand|hand]",
    "{change} [slower|slower], {do} and [turn|@turn] [to the right|right]",
    "{do} [jump|@jump] [twice|count] [with a wink|x]",
]


def test_a_line_gives_each_word_its_tag_and_clause():
    words = [(word.text, tag, clause) for word, tag, clause in tagged_words(labelled(LINES[1]))]
    assert words[:2] == [("slower", "slower", 0), (",", "", 0)]
    assert words[-3:] == [("to", "", 1), ("the", "", 1), ("right", "right", 1)]


@pytest.mark.parametrize(
    "line", ["walk", "{do} [walk|@walk] [jump|@jump]", "{do} [up|upward]", "{dance} now", "{do} [a"]
)
def test_a_bad_line_is_named_with_its_file(tmp_path, line):
    (tmp_path / "mine.txt").write_text(line)
    with pytest.raises(UserError, match=r"mine\.txt"):
        messages_by_writer(tmp_path)


def test_recombined_messages_keep_their_sides_with_their_words():
    messages = Random(0).sample(messages_by_writer()["exact_requests"], 300)
    recombiner = Recombiner(messages, {}, 0)
    variants = [recombiner.variant(message) for message in messages]
    assert len({*map(typed, variants)} - {*map(typed, messages)}) > 200
    sided = [(word.text, tag) for each in variants for word, tag, _ in tagged_words(each) if tag in ("left", "right")]
    assert sided
    assert all(text == tag for text, tag in sided if text in ("left", "right"))


def test_training_gives_a_reader_that_knows_its_messages(tmp_path, monkeypatch):
    pytest.importorskip("onnxscript")
    (tmp_path / "held_out").mkdir()
    shutil.copy(MESSAGES / "README.md", tmp_path)
    for path in (tmp_path / "own.txt", tmp_path / "held_out" / "other.txt"):
        path.write_text("\n".join(f"{line}{'!' * n}" for line in LINES for n in range(12)))
    monkeypatch.setattr(run, "MESSAGES", tmp_path)
    assert "Trained on 36 messages" in run.train_reader(tmp_path / "out", None, 90, 0, False)
    monkeypatch.setenv("LAMOGEN_READER", str(tmp_path / "out"))
    frames = next(readings("walk four steps while waving the left hand", Library())).frames
    assert [(frame.action, frame.link) for frame in frames] == [("walk", ""), ("wave", "while")]
