"""Every feature through the Python API, on short, ordinary and very long motions."""

import os
import statistics
import time
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
from msgspec.structs import replace
from scipy.io import wavfile

from lamogen.agent.chat import Chat
from lamogen.agent.move_sets import save_move_set
from lamogen.generator.body.motion import Motion
from lamogen.generator.body.skeleton import LEGS
from lamogen.generator.errors import UserError
from lamogen.generator.formats.files import Options, read_motion, write_motion
from lamogen.generator.formats.gltf.mannequin import body_gltf
from lamogen.generator.formats.imports import read_rig
from lamogen.generator.labanlite.detect.detector import notate
from lamogen.generator.labanlite.layout.recall import forget_parts
from lamogen.generator.labanlite.text.parser import from_text, to_text
from lamogen.generator.lingo.files import decode, encode
from lamogen.generator.performing.performer import perform
from lamogen.generator.render.sound import sound_track
from lamogen.knowledge_base.motion_words import sentence_text
from lamogen.tools.draft import Draft
from lamogen.tools.edits.by_hand import EventEdit, edit_event
from lamogen.tools.edits.by_text import edit_text
from lamogen.tools.edits.keys import KeyEdit, edit_key
from lamogen.ui.bench.interfaces import batch_ms, command_line_rows, server_rows
from lamogen.ui.bench.scenes import scene_message
from lamogen.ui.outputs import save
from lamogen.ui.tables import Figures

LENGTHS = {"4 s": 4.0, "10 s": 9.8, "10 min": 600.0}
REQUESTS = (
    "walk forward for {} seconds",
    "jog in a circle while waving the left hand for {} seconds",
    "do jumping jacks for {} seconds",
    "sneak, turn left, punch twice and bow, in {} seconds in total",
)
_SCENES = ((2, 1), (1, 1), (4, 1), (8, 1), (2, 4), (2, 8))
_POSES = (
    "left hand on right shoulder", "right hand on crown", "arms out, palms up", "left knee up",
    "left leg rest; hands on hips", "head turn left", "chest right", "right arm forward high, fist", "hands on belly",
    "arms rest; chest rest; head rest",
)  # fmt: skip


def _ms(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return 1000 * (time.perf_counter() - start)


def median_ms(work: Callable[[], object], runs: int) -> float:
    """No run finds the parts of the one before laid out already."""
    times = []
    for _ in range(runs):
        forget_parts()
        times.append(_ms(work))
    return statistics.median(times)


def _short_legged(path: Path) -> Path:
    """A rig of other proportions than the skeleton's."""
    gltf = body_gltf()
    for joint in np.ravel(LEGS[1:]):
        node = gltf.document["nodes"][joint]
        node["translation"] = [0.7 * each for each in node["translation"]]
    path.write_bytes(gltf.packed())
    return path


def _music(folder: Path, motion: Motion) -> Path:
    wavfile.write(path := folder / "music.wav", 44_100, np.zeros((round(44_100 * motion.duration_s), 2), np.int16))
    return path


def _features(request: str, folder: Path, runs: int) -> dict[str, float]:
    chat = Chat()

    def turn(text: str) -> None:
        chat.say(text)
        chat.save(folder / "turn.bvh")

    if (first := chat.say(request)).status == "declined":
        raise UserError(f"The bench cannot time {request!r}. {first.reply}")
    take = chat.take()
    letters, text, motion = encode(take.motion), to_text(take.plan), take.motion
    write_motion(motion, fast := folder / "fast.bvh", Options(fps=120))
    works: dict[str, Callable[[], object]] = {
        "whole turn, BVH out": partial(turn, f"start over: {request}"),
        "whole edit, BVH out": partial(turn, "mirror it"),
        "plan to motion": lambda: perform(replace(take.plan)),  # A copy has yet to be laid out.
        "notate": partial(notate, motion),
        "parse the plan's text": partial(from_text, text),
        "letters: encode": partial(encode, motion),
        "letters: decode": partial(decode, letters),
        "name its words": partial(sentence_text, motion),
    }
    for kind in ("bvh", "glb", "fbx", "vrma", "npz", "npy", "csv", "svg"):
        works[f"write {kind}"] = partial(save, take, folder / f"take.{kind}")
    works |= {f"read {kind}": partial(read_motion, folder / f"take.{kind}") for kind in ("glb", "fbx", "npz", "npy")}
    works["load a rig"] = partial(read_rig, rig := _short_legged(folder / "rig.glb"))
    works |= {
        f"onto a rig, {kind} out": partial(write_motion, motion, folder / f"worn.{kind}", Options(rig=rig))
        for kind in ("glb", "fbx")
    }
    moves = {"move": take, "idle": chat.take(chat.say("start over: stand idle for 3 seconds, as a loop").number)}
    works["a move set with an idle, glb out"] = partial(save_move_set, moves, folder / "set.glb")
    works["write the staff's pages"] = partial(save, take, folder / "take.html")
    works["a film's music and metronome"] = partial(sound_track, motion.duration_s, _music(folder, motion), 0, 120)
    works["read 120 fps bvh"] = partial(read_motion, fast)
    return {name: median_ms(work, runs) for name, work in works.items()}


def _by_tools(seconds: float, folder: Path, runs: int) -> dict[str, float]:
    """Whole turns that use the other tools, each for a motion of about this length."""
    chat, each_s = Chat(), seconds / len(_POSES)
    moves = (f"move({pose!r}, where={'end' if n else 'new'!r}, seconds={each_s})" for n, pose in enumerate(_POSES))
    walk, march = f"add(walk, where=new, seconds={seconds})", f"add(march, where=new, beats={round(2 * seconds)})"
    messages = {
        "ten moves": "; ".join(moves),
        "a touch over a walk": f'{walk}; move("left hand on hip; right hand on crown", where="during all")',
        "a trimmed walk": f'{walk}; clip(keep, at="10%", to="90%")',
        "counts at a tempo": f'{march}; add(clap, where="during all"); tempo(120)',
        "two rounds": f"add(squat, where=new, seconds={seconds / 2}); change(times=2)",
    }

    def turn(text: str) -> None:
        if not (made := chat.say(text)).made:
            raise UserError(f"The bench cannot time {text!r}. {made.reply}")
        chat.save(folder / "turn.bvh")

    return {name: median_ms(partial(turn, text), runs) for name, text in messages.items()}


def _by_hand(seconds: float, runs: int) -> dict[str, float]:
    """Each is made on the same take, a second into it."""
    chat = Chat()
    on = chat.say(REQUESTS[0].format(seconds)).number
    text = to_text(chat.take().plan)
    edits: dict[str, Callable[[Draft], Draft]] = {
        "by hand: an event": partial(edit_event, edit=EventEdit("set", "left_hand", 1, (0, 1, 1))),
        "by hand: a key": partial(edit_key, edit=KeyEdit("left_wrist", 1, (0, 0.2, 0.1))),
        "by hand: the text": partial(edit_text, text=text.replace(f"{seconds:g} s", f"{seconds - 1:g} s")),
    }
    return {name: median_ms(partial(chat.perform, edit, on=on), runs) for name, edit in edits.items()}


def _scenes(sizes: Sequence[tuple[int, int]]) -> dict[str, dict[str, float]]:
    """By the number of figures, and of errands."""
    chat, rows = Chat(), {}
    for figures, errands in sizes:
        new_ms = median_ms(partial(chat.say, scene_message(figures, errands)), 3)
        moves = [_ms(partial(chat.say, f"move the chair {cm} cm to the left")) for cm in (10, 15, 20)]
        row = {"seconds long": chat.take().motion.duration_s, "new": new_ms, "move the chair": statistics.median(moves)}
        rows[f"figures: {figures}, errands: {errands}"] = row
    return rows


def _growth() -> dict[str, float]:
    chat = Chat()
    chat.say(REQUESTS[0].format(LENGTHS["10 s"]))
    turns = [median_ms(partial(chat.say, "mirror it"), 1) for _ in range(205)]
    return {"turns 2-11": statistics.median(turns[:10]), "turns 196-205": statistics.median(turns[-10:])}


def timings(quick: bool, peers_ms: Callable[[], dict[str, float]] | None) -> Figures:
    """Each figure is a median of runs, averaged over four kinds of request. It works in a home folder of its own."""
    with TemporaryDirectory() as folder:
        os.environ["LAMOGEN_HOME"] = folder
        for name in ("DATABASE_URL", "MODEL", "USERS"):
            os.environ.pop(f"LAMOGEN_{name}", None)
        api: dict[str, dict[str, float]] = {}
        for label, seconds in list(LENGTHS.items())[: 2 if quick else None]:
            runs = 7 if seconds < 60 else 1
            found = [_features(each.format(seconds), Path(folder), runs) for each in REQUESTS]
            means = {name: statistics.mean(each[name] for each in found) for name in found[0]}
            for name, ms in (means | _by_tools(seconds, Path(folder), runs) | _by_hand(seconds, runs)).items():
                api.setdefault(name, {})[label] = ms
        figures = {"Python API, ms": api, "A long conversation, ms": {"one edit": _growth()}}
        figures["A scene's turn, ms"] = _scenes(_SCENES[: 1 if quick else None])
        batch = {} if quick else batch_ms(REQUESTS, Path(folder))
        figures |= {"A 10 s turn through `batch`, ms": {"each further turn": batch}} if batch else {}
        if peers_ms:
            ours = {name: api[name]["10 s"] for name in ("whole turn, BVH out", "plan to motion")}
            ours |= {f"batch, {name}": ms for name, ms in batch.items()}
            figures["Peers' networks, 196 frames"] = {
                peer: {"ms": ms} | {f"times our {name}": ms / own for name, own in ours.items()}
                for peer, ms in peers_ms().items()
            }
        if not quick:
            requests = {label: REQUESTS[1].format(seconds) for label, seconds in LENGTHS.items()}
            figures["Command line, cold, s"] = command_line_rows(requests, Path(folder))
            figures |= server_rows(requests)
    return figures
