"""Many conversations from a file, on every core, with results that survive an interruption."""

import atexit
import gc
import hashlib
import json
import logging
import multiprocessing
import os
import re
from collections.abc import Iterable, Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import ExitStack, contextmanager
from functools import partial
from pathlib import Path
from shutil import copyfile
from tempfile import TemporaryDirectory
from typing import Annotated, Any, NamedTuple

import msgspec
from tqdm import tqdm

from lamogen.generator.errors import UserError
from lamogen.generator.formats.companions import file_hash
from lamogen.generator.home import check_apart, read_text, writing

_SAFE_ID = re.compile(r"[^\x00-\x1f/\\:.][^\x00-\x1f/\\:]{0,119}")
_BAD_LINE = re.compile(r"line \d+")
_RESULTS, _DONE = "results.jsonl", ".done"
_WORTH_A_PROCESS, _WORTH_A_GPU = 16, 500
"""Turns. Fewer do not make up for the start of another process, or are over before torch has found the GPU."""

logger = logging.getLogger(__name__)

Result = dict[str, Any]


class Request(NamedTuple):
    id: Any
    turns: list[Any]
    fault: str = ""


def read_requests(path: Path) -> list[Request]:
    try:
        lines = read_text(path).split("\n")
    except OSError as error:
        raise UserError(f"Cannot read {path}: {error.strerror}.") from None
    requests, seen = [], set()
    for number, line in enumerate(lines, 1):
        if not line.strip():
            continue
        try:
            found = json.loads(line)
            id, turns = found["id"], found["turns"]
            turns = [turns] if isinstance(turns, str) else [*turns]
        except (ValueError, LookupError, TypeError, RecursionError):
            requests.append(
                Request(f"line {number}", [""], f'Line {number} is not like {{"id": "a", "turns": ["walk"]}}.')
            )
            continue
        fault = (
            ""
            if _SAFE_ID.fullmatch(str(id)) and str(id).isprintable()
            else "The id must be a plain folder name, of up to 120 characters."
        )
        fault = fault or (f"The id cannot be {_RESULTS}, where the results go." * (str(id).casefold() == _RESULTS))
        fault = fault or ("An earlier line has this id." if str(id).casefold() in seen else "")
        seen.add(str(id).casefold())
        requests.append(Request(id, turns, fault))
    return requests


def _files(results: Iterable[Result]) -> list[str]:
    """The names of those that some turns wrote, but for further figures'."""
    shown = (int(result["turn"]) for result in results if result["status"] in ("done", "partial"))
    return [f"{turn}.{kind}" for turn in shown for kind in ("bvh", "json")]


class _Note(msgspec.Struct):
    """What a conversation leaves in its folder."""

    digest: str = ""
    """Of all that went into its results, once it has finished."""
    results: list[Result] = []
    hashes: dict[Annotated[str, msgspec.Meta(pattern=r"^\d+(\.\d+)?\.(bvh|json)$")], list[str]] = {}
    """By name, what the batch wrote. A file that is being replaced has two."""
    version: int = 1

    @classmethod
    def read(cls, own: Path) -> "_Note":
        """One without hashes vouches for the files that have not been touched since it was written."""
        try:
            note, noted_s = msgspec.convert(json.loads((own / _DONE).read_bytes()), cls), (own / _DONE).stat().st_ctime
            for path in (own / name for name in _files(note.results) if name not in note.hashes):
                untouched = path.exists() and max(path.stat().st_mtime, path.stat().st_ctime) <= noted_s
                note.hashes[path.name] = [file_hash(path)] if untouched else []
        except (OSError, ValueError, LookupError, TypeError, msgspec.DecodeError):
            return cls()
        return note

    def write(self, own: Path) -> None:
        with writing(own / _DONE) as scratch:
            scratch.write_text(json.dumps(msgspec.to_builtins(self)))

    def check(self, own: Path) -> None:
        for name, hashes in self.hashes.items():
            if os.path.lexists(own / name) and file_hash(own / name) not in hashes:
                raise UserError(f"{own / name} is there, and is not as a batch wrote it. Move it, or use another id.")


def _results(request: Request, reply: str) -> list[Result]:
    return [{"id": request.id, "turn": n + 1, "status": "declined", "reply": reply} for n in range(len(request.turns))]


def _performed(request: Request, folder: Path, seed: int, model: str, fps: float | None) -> tuple[list[Result], bool]:
    """Also whether running it again could do no better."""
    from lamogen.agent.chat import passing_chat

    chat, results, whole = passing_chat(model, seed), _results(request, ""), True
    for result, text in zip(results, request.turns, strict=True):
        try:
            turn = chat.say(text if isinstance(text, str) else "")
            if turn.shows_motion:
                chat.save(folder / f"{result['turn']}.bvh", fps=fps)
                chat.save(folder / f"{result['turn']}.json")
            result |= {"status": turn.status, "reply": turn.reply}
            result |= {"offers": [offer.label for offer in turn.offers]} if turn.offers else {}
            whole &= not turn.broken
        except Exception as error:  # One bad turn stops nothing.
            logger.debug("Turn %s of %s failed.", result["turn"], request.id, exc_info=True)
            result["reply"], whole = str(error) if isinstance(error, UserError) else f"It failed: {error!r}", False
    chat.delete()
    return results, whole


def _install(made: Path, own: Path, earlier: _Note, note: _Note) -> None:
    """Both runs' files are noted first, so that an interruption leaves none that the batch cannot tell for its own."""
    names = sorted(earlier.hashes | note.hashes)
    both = _Note(hashes={name: earlier.hashes.get(name, []) + note.hashes.get(name, []) for name in names})
    both.check(own)
    both.write(own)
    for name in names:
        if name in note.hashes:
            with writing(own / name) as scratch:
                copyfile(made / name, scratch)
        else:
            (own / name).unlink(missing_ok=True)
    note.write(own)


def _converse(request: Request, folder: Path, seed: int, model: str, fps: float | None) -> list[Result]:
    """No file is replaced or deleted unless it is as a batch wrote it."""
    from lamogen.generator.networks.weights import weights_hash

    if request.fault:
        return _results(request, request.fault)
    own = folder / str(request.id)
    digest = hashlib.sha256(json.dumps([request, seed, model, fps, weights_hash()]).encode()).hexdigest()
    earlier = _Note.read(own)
    if earlier.digest == digest and all((own / name).is_file() for name in earlier.hashes):
        return earlier.results
    try:
        earlier.check(own)
        with TemporaryDirectory() as made:
            results, whole = _performed(request, Path(made), seed, model, fps)
            turns = {Path(name).stem for name in _files(results)}
            hashes = {path.name: [file_hash(path)] for turn in sorted(turns) for path in Path(made).glob(f"{turn}.*")}
            _install(Path(made), own, earlier, _Note(digest * whole, results, hashes))
    except (UserError, OSError) as error:
        return _results(request, str(error))
    return results


def _earlier(path: Path) -> Iterator[tuple[str, str | None]]:
    """Each line of the results that are there already, and its id if it is a batch's."""
    for line in filter(str.strip, read_text(path).split("\n") if path.is_file() else ()):
        try:
            found = json.loads(line)
            yield line, str(found["id"]) if "turn" in found and "status" in found else None
        except (ValueError, LookupError, TypeError):
            yield line, None


def _begin_worker(collects: tuple[int, int, int], lines: tuple[Any, ...]) -> None:
    """It collects garbage as seldom as its parent does, and not at all as it ends."""
    gc.set_threshold(*collects)
    atexit.register(gc.freeze)
    if lines:
        from lamogen.generator.networks.relay import join

        join(*lines)


@contextmanager
def _workers(jobs: int, turns: int) -> Iterator[ProcessPoolExecutor]:
    os.environ |= dict.fromkeys(("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS"), "1")
    context, lines = multiprocessing.get_context("spawn"), tuple[Any, ...]()
    with ExitStack() as stack:
        if turns >= _WORTH_A_GPU:
            from lamogen.generator.networks.relay import relay

            lines = stack.enter_context(relay(jobs, context))
        pool = ProcessPoolExecutor(jobs, context, _begin_worker, (gc.get_threshold(), lines))
        stack.callback(pool.shutdown, cancel_futures=True)
        yield pool


def run_batch(path: Path, folder: Path, seed: int, model: str, fps: float | None = None, jobs: int = 0) -> list[Result]:
    """The results of other ids that the folder has already stay in its list, and are not returned."""
    if fps is not None:
        from lamogen.generator.formats.files import Options

        Options(fps)
    check_apart([folder / _RESULTS], [path])
    requests = read_requests(path)
    converse = partial(_converse, folder=folder, seed=seed, model=model, fps=fps)
    turns = sum(len(request.turns) for request in requests)
    jobs = jobs or min(os.cpu_count() or 1, max(len(requests), 1), 1 + turns // _WORTH_A_PROCESS)

    def finished() -> Iterator[list[Result]]:
        if jobs == 1:
            yield from map(converse, requests)
            return
        with _workers(jobs, turns) as pool:
            yield from pool.map(converse, requests)

    with writing(folder / _RESULTS) as scratch:
        progress = tqdm(finished(), "Conversations", len(requests), disable=None)
        results = [result for own in progress for result in own]
        ids = {str(request.id) for request in requests}
        kept = [line for line, id in _earlier(folder / _RESULTS) if not (id in ids or _BAD_LINE.fullmatch(id or ""))]
        scratch.write_text("".join(f"{line}\n" for line in (*kept, *map(json.dumps, results))), encoding="utf-8")
    return results
