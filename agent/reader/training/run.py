"""`lamogen train-reader`: from the labelled messages to the files that ship."""

import hashlib
import shutil
from collections import Counter, defaultdict
from collections.abc import Sequence
from pathlib import Path
from random import Random

import torch
from torch.nn import functional

from lamogen.agent.reader.parse import tables
from lamogen.agent.reader.parse.words import words_of
from lamogen.agent.reader.schema import ACTION, AMOUNTS, QUALITIES, SWITCHES, UNKNOWN, UNMET
from lamogen.agent.reader.training.examples import batch_of, example_of, tagged_words
from lamogen.agent.reader.training.loop import Student, batches, tuned
from lamogen.agent.reader.training.notation import MESSAGES, messages_by_writer, typed
from lamogen.agent.reader.training.recombination import Message
from lamogen.generator.errors import UserError
from lamogen.knowledge_base import encoder
from lamogen.knowledge_base.catalogue import shipped
from lamogen.knowledge_base.vectors import save_vectors
from lamogen.tools.wording.grammar import gerund

EPOCHS = 35
_NO_SLIP = 4
"""A word that is used this often is spelt as it was meant."""
_OWN_WORDS = (*AMOUNTS, *QUALITIES, *SWITCHES, "forward", "back", "left", "right", "out", "around", "step", "go")
"""A word that mostly has one of these tags keeps it, also within an alias."""
_FREE_WORDS = ("", "name", "thing", *UNMET)


def _names(messages: Sequence[Message], tags: dict[str, Counter[str]]) -> dict[str, str]:
    actions = {clause.action for message in messages for clause in message} - {"", UNKNOWN}
    if strange := sorted(actions - shipped().records.keys()):
        raise UserError(f"The messages name {strange[0]!r}, which is no record.")

    def plain(alias: str) -> bool:
        return not any(word in tags and tags[word].most_common(1)[0][0] in _OWN_WORDS for word in alias.split())

    named = ((alias, record.name) for alias, record in shipped().names.items())
    return {alias: name for alias, name in named if name in actions and (alias == name or plain(alias))}


def _cues(messages: Sequence[Message], names: dict[str, str]) -> dict[str, frozenset[str]]:
    texts: dict[str, list[str]] = defaultdict(list)
    for clause in (clause for message in messages for clause in message):
        texts[clause.action] += [piece.text for piece in clause.pieces if piece.tag == ACTION]
    for alias, record in shipped().names.items():
        texts[record.name].append(alias)
    return {name: tables.cues_of(word.text for word in words_of(" ".join(texts[name]))) for name in names.values()}


def _plain(tags: dict[str, Counter[str]]) -> frozenset[str]:
    asking = {word: own.total() - sum(own[tag] for tag in _FREE_WORDS) for word, own in tags.items()}
    return frozenset(word for word, own in tags.items() if asking[word] > max(0.7 * own.total(), 15) or own[""] > 150)


@torch.no_grad()
def _calibrated(
    student: Student, messages: Sequence[Message], actions: Sequence[str]
) -> dict[str, tuple[float, float]]:
    """For each kind of choice, the temperature that makes the messages likeliest, and the share that is right."""
    numbered = defaultdict(lambda: len(actions), {name: index for index, name in enumerate(actions)})
    steps = batches([example_of(message, numbered) for message in messages], Random(0))
    outputs = [student(batch_of(examples, student.actions.device))[0] for examples in steps]
    found = {}
    for kind in outputs[0]:
        logits, right = (torch.cat([output[kind][n] for output in outputs]) for n in range(2))
        losses = {t / 10: float(functional.cross_entropy(logits / (t / 10), right)) for t in range(8, 31)}
        found[kind] = min(losses, key=losses.__getitem__), float((logits.argmax(1) == right).float().mean())
    return found


def _exported(student: Student, path: Path) -> None:
    """With 8-bit weights, a quarter of the size and three times as fast."""
    import onnx
    from onnxruntime.quantization import quantize_dynamic

    whole, tokens = path.with_suffix(".f32.onnx"), torch.export.Dim("tokens", min=2, max=512)
    arguments, shapes = (torch.ones(1, 9, dtype=torch.long),), ({1: tokens},)
    torch.onnx.export(
        student.network.cpu(), arguments, whole, dynamic_shapes=shapes, external_data=False, verbose=False
    )
    model = onnx.load(whole)
    del model.graph.value_info[:]
    for node in model.graph.node:  # They hold the paths of the machine that trained it.
        del node.metadata_props[:]
    # Seven bits, as a processor without VNNI overflows when it adds products of eight.
    quantize_dynamic(model, path, ["MatMul", "Gather"], per_channel=True, reduce_range=True)
    model = onnx.load(path)
    onnx.helper.set_model_props(model, {"version": "1", "name": hashlib.sha256(path.read_bytes()).hexdigest()[:16]})
    onnx.save(model, path)
    whole.unlink()


def train_reader(folder: Path, more: Path | None, epochs: int | None, seed: int, install: bool) -> str:
    """`more` is a folder of further messages. Returns what was measured, and how to use the result."""
    if epochs is not None and epochs < 1:
        raise UserError(f"Training needs at least 1 epoch, not {epochs}.")
    written = (messages_by_writer(each).values() for each in (MESSAGES, *[more] * bool(more)) if each)
    messages = [message for writers in written for own in writers for message in own]
    held_out = [message for own in messages_by_writer(MESSAGES / "held_out").values() for message in own]
    tags: dict[str, Counter[str]] = defaultdict(Counter)
    for word, tag, _ in (each for message in messages for each in tagged_words(message)):
        tags[word.text][tag] += 1
    names, acts = (
        _names(messages, tags),
        (p.text for m in messages[::2] for c in m for p in c.pieces if p.tag == ACTION),
    )
    texts = [*(text for text, _ in shipped().texts), *acts, *map(typed, messages[::25])]
    folder.mkdir(parents=True, exist_ok=True)
    student = tuned(messages, names, list(dict.fromkeys(map(str.lower, texts))), folder, epochs or EPOCHS, seed)
    actions = tuple(sorted({*names.values()}))
    measured = _calibrated(student, held_out, actions)
    words = {word.text: _NO_SLIP for text, _ in shipped().texts for word in words_of(text)}
    words |= {gerund(name.split()[0]): _NO_SLIP for name in actions}
    words |= {word: own.total() for word, own in tags.items() if own.total() >= _NO_SLIP and word.isalpha()}
    idle = frozenset(word for word, own in tags.items() if own[""])
    made = tables.Tables(
        actions,
        _cues(messages, names),
        words,
        idle,
        _plain(tags),
        {kind: temperature for kind, (temperature, _) in measured.items()},
    )
    tables.save(folder / tables.SHIPPED.name, made, functional.normalize(student.actions.detach()).cpu().numpy())
    _exported(student, folder / encoder.SHIPPED.name)
    for path in (tables.SHIPPED, encoder.SHIPPED) if install else ():
        shutil.copyfile(folder / path.name, path)
    if install:
        save_vectors([text for text, _ in shipped().texts])
    right = ", ".join(f"{kind} {share:.1%}" for kind, (_, share) in measured.items())
    where = "Installed in the package." if install else f"To use it, set LAMOGEN_READER={folder}."
    return f"Trained on {len(messages):,} messages. Right on {len(held_out):,} of other writers: {right}. {where}"
