"""Making everything that ships from a corpus: the networks, the records, and LingoMotion's alphabet and words."""

import os
import shutil
from collections.abc import Collection, Iterator
from contextlib import suppress
from pathlib import Path

import numpy as np
from msgspec.structs import replace
from tqdm import tqdm

from lamogen.agent.reader.parse.readings import readings
from lamogen.generator.body.angles import angles_of
from lamogen.generator.corpus import Clip, read_corpus
from lamogen.generator.errors import UserError
from lamogen.generator.lingo import alphabet, words
from lamogen.generator.lingo.alphabet_learner import Segments, learn_alphabet
from lamogen.generator.lingo.word_learner import Example, learn_lexicon
from lamogen.generator.networks import weights
from lamogen.generator.performing.performer import perform
from lamogen.generator.training.folder import claim
from lamogen.generator.training.loop import COURSES, train
from lamogen.knowledge_base.captured.builder import build_records
from lamogen.knowledge_base.catalogue import shipped
from lamogen.knowledge_base.library import Library
from lamogen.knowledge_base.motion_words import word_of
from lamogen.knowledge_base.storage import CAPTURED
from lamogen.tools.draft import Draft
from lamogen.tools.toolbox import run_tool

PARTS = (*COURSES, "records", "lingo")
UNNAMED = ("stand still", "turn")
"""Words that a caption does not trouble to name."""
_WORD_STEPS = 5000
_STEPS_A_PERFORMANCE = 3


def named_in(caption: str) -> list[str]:
    """The words that a caption names, in order."""
    library = Library("")
    frames = next(readings(caption, library)).frames
    records = list(filter(None, (library.find(frame.action) for frame in frames if frame.action)))
    back = any(frame.has("back") for frame in frames)
    backward = [other for record in records if back and (other := library.variant(record, "backward"))]
    return list(dict.fromkeys(word_of(record) for record in (*backward, *records)))


def _performances(names: list[str], count: int, seed: int) -> Iterator[Example]:
    """Short plans of known actions, each of them equally often, with random sides, sizes and tempos."""
    random, library = np.random.default_rng(seed), Library("")
    records = list(shipped().records.values())
    order = np.concatenate([random.permutation(len(records)) for _ in range(2 * count // len(records) + 1)])
    for index in tqdm(range(count), "Performing each action", disable=None):
        draft = Draft(library)
        with suppress(UserError):
            for record in (
                records[order[2 * index]],
                library.get(random.choice(["walk", "turn", "stand still"])),
                records[order[2 * index + 1]],
            ):
                sizes = {name: float(np.exp(random.normal(0, 0.17))) for name in ("speed", "size")}
                repeats = {} if record.action.held else {"count": record.action.count + int(random.integers(2))}
                draft = run_tool(draft, "add", {"action": record.name, "where": "end", **sizes, **repeats})
                if record.action.held and record.action.starts == "any":
                    break
            take = perform(draft.current, index)
            frames = np.zeros(len(take.motion), int)
            for section in take.plan.sections:
                frames[take.frames(section.id)] = names.index(word_of(library.get(section.name)))
            for motion in (take.motion, take.motion.mirrored()):
                yield Example(*words.spelled(motion), words=frames)


def _captioned(clips: list[Clip], names: list[str]) -> Iterator[Example]:
    for clip in tqdm(clips, "Spelling", disable=None):
        named = [names.index(word) for caption in clip.captions for word in named_in(caption)]
        for motion in (clip.motion, clip.motion.mirrored()):
            yield Example(*words.spelled(motion), named)


def _lingo(corpus: Path, folder: Path, steps: int, seed: int) -> None:
    clips, held_out = (list(read_corpus(corpus, split)) for split in ("train", "val"))
    learn_alphabet(Segments.of(angles_of(clip.motion) for clip in clips), seed=seed).save(
        folder / alphabet.SHIPPED.name
    )
    os.environ["LAMOGEN_LINGO"] = str(folder)
    names = list(dict.fromkeys(map(word_of, shipped().records.values())))
    examples = [*_performances(names, max(steps // _STEPS_A_PERFORMANCE, 2), seed), *_captioned(clips, names)]
    anywhere = [names.index(word) for word in UNNAMED]
    learn_lexicon(names, examples, list(_captioned(held_out, names)), anywhere, steps, seed).save(
        folder / words.SHIPPED.name
    )


def rebuild(corpus: Path, folder: Path, parts: Collection[str], steps: int | None, seed: int, install: bool) -> str:
    """Returns a line that says how to use the results."""
    if steps is not None and steps < 1:
        raise UserError(f"Training needs at least 1 step, not {steps}.")
    claim(folder, corpus)
    made, said = [], []
    for course in (course for name, course in COURSES.items() if name in parts):
        train(corpus, folder, replace(course.config, steps=steps or course.config.steps, seed=seed), course)
        made.append(course.shipped)
    if made:
        if not (used := folder / weights.SHIPPED.name).exists():  # An accompanist is found beside the other weights.
            shutil.copyfile(weights.weights_path(), used)
        os.environ["LAMOGEN_WEIGHTS"] = str(used)
        said.append(f"LAMOGEN_WEIGHTS={used}")
    if int(os.environ.get("RANK", 0)):
        return "The first process does the rest."
    if "records" in parts:
        try:
            build_records(corpus, folder / CAPTURED.name)
            made.append(CAPTURED)
        except UserError as error:
            if len(parts) == 1:
                raise
            tqdm.write(f"The records stay as they are. {error}")
    if "lingo" in parts:
        _lingo(corpus, folder, min(steps or _WORD_STEPS, _WORD_STEPS), seed)
        made += [alphabet.SHIPPED, words.SHIPPED]
        said.append(f"LAMOGEN_LINGO={folder}")
    for path in made if install else ():
        shutil.copyfile(folder / path.name, path)
    return (
        "Installed in the package."
        if install
        else f"Written to {folder}." + f" To use it, set {' and '.join(said)}." * bool(said)
    )
