"""Many conversations from a file, on every core, with results that survive an interruption."""

import hashlib
import json
import logging
import multiprocessing
import os
import re
from collections.abc import Iterable, Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from tqdm import tqdm

from lamogen.generator.errors import UserError
from lamogen.generator.home import check_apart, read_text, writing

_SAFE_ID = re.compile(r"[^\x00-\x1f/\\:.][^\x00-\x1f/\\:]{0,119}")
_BAD_LINE = re.compile(r"line \d+")
_RESULTS, _DONE = "results.jsonl", ".done"
_WORTH_A_PROCESS = 60
"""Turns. Fewer are over before another process would have started."""

logger = logging.getLogger(__name__)

Result = dict[str, Any]


class Request(NamedTuple):
    id: Any
    turns: list[Any]
    fault: str = ""
    earlier: tuple[Result, ...] = ()
    """Its id's results from the last run into this folder."""


def read_requests(path: Path) -> list[Request]:
    try:
        lines = read_text(path).split("\n")
    except OSError as error:
        raise UserError(f"Cannot read {path}: {error.strerror}.") from None
    requests, seen = [], {_RESULTS}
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
        fault = fault or ("An earlier line has this id." if str(id).casefold() in seen else "")
        seen.add(str(id).casefold())
        requests.append(Request(id, turns, fault))
    return requests


def _files(own: Path, results: Iterable[Result]) -> set[Path]:
    """Those that some turns wrote."""
    shown = (int(result["turn"]) for result in results if result["status"] in ("done", "partial"))
    return {own / f"{turn}.{kind}" for turn in shown for kind in ("bvh", "json")}


def _note(own: Path, digest: str, results: list[Result]) -> None:
    with writing(own / _DONE) as scratch:
        scratch.write_text(json.dumps({"version": 1, "digest": digest, "results": results}))


def _converse(request: Request, folder: Path, seed: int, model: str, fps: float | None) -> list[Result]:
    """A conversation notes its results in its folder, with a digest of all that went into them once it has finished.

    The note also says which files are the batch's own. No other is ever replaced or deleted.
    """
    from lamogen.generator.networks.weights import weights_hash

    turns = range(1, len(request.turns) + 1)
    results = [{"id": request.id, "turn": n, "status": "declined", "reply": request.fault} for n in turns]
    if request.fault:
        return results
    own, claimed = folder / str(request.id), [result | {"status": "done"} for result in results]
    digest = hashlib.sha256(json.dumps([request[:3], seed, model, fps, weights_hash()]).encode()).hexdigest()
    written = _files(own, request.earlier)
    try:
        noted = json.loads((own / _DONE).read_bytes())
        written |= (finished := _files(own, noted["results"]))
        if noted["digest"] == digest and all(map(Path.is_file, finished)):
            return noted["results"]
    except (ValueError, LookupError, TypeError):  # The note is damaged, but the folder is still this conversation's.
        written |= _files(own, claimed)
    except OSError:
        pass
    if foreign := sorted(filter(Path.exists, _files(own, claimed) - written)):
        reply = f"{foreign[0]} is there already, and was not written by a batch. Move it, or use another id."
        return [result | {"reply": reply} for result in results]

    from lamogen.agent.chat import passing_chat

    try:
        for stale in written:
            stale.unlink(missing_ok=True)
        _note(own, "", claimed)
    except (UserError, OSError) as error:
        return [result | {"reply": str(error)} for result in results]
    chat, whole = passing_chat(model, seed), True
    for result, text in zip(results, request.turns, strict=True):
        try:
            turn = chat.say(text if isinstance(text, str) else "")
            if turn.shows_motion:
                chat.save(own / f"{result['turn']}.bvh", fps=fps)
                chat.save(own / f"{result['turn']}.json")
            result |= {"status": turn.status, "reply": turn.reply}
            whole &= not turn.broken
        except Exception as error:  # One bad turn stops nothing.
            logger.debug("Turn %s of %s failed.", result["turn"], request.id, exc_info=True)
            result["reply"], whole = str(error) if isinstance(error, UserError) else f"It failed: {error!r}", False
    chat.delete()
    _note(own, digest * whole, results)
    return results


def _earlier(path: Path) -> list[tuple[str, Result | None]]:
    """Each line of the results that are there already, and what it says if it is a batch's."""
    lines: list[tuple[str, Result | None]] = []
    for line in filter(str.strip, read_text(path).split("\n") if path.is_file() else ()):
        lines.append((line, None))
        with suppress(ValueError, LookupError, TypeError):
            found = json.loads(line)
            lines[-1] = line, {"id": str(found["id"]), "turn": int(found["turn"]), "status": found["status"]}
    return lines


def _one_thread() -> None:
    os.environ |= dict.fromkeys(("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS"), "1")


def run_batch(path: Path, folder: Path, seed: int, model: str, fps: float | None = None, jobs: int = 0) -> list[Result]:
    """The results of other ids that the folder has already stay in its list, and are not returned."""
    from lamogen.generator.formats.files import Options

    Options(fps)
    check_apart([folder / _RESULTS], [path])
    earlier: dict[str, list[Result]] = {}
    for result in filter(None, (result for _, result in _earlier(folder / _RESULTS))):
        earlier.setdefault(result["id"], []).append(result)
    requests = [request._replace(earlier=tuple(earlier.get(str(request.id), ()))) for request in read_requests(path)]
    converse = partial(_converse, folder=folder, seed=seed, model=model, fps=fps)
    jobs = jobs or min(os.cpu_count() or 1, 1 + sum(len(request.turns) for request in requests) // _WORTH_A_PROCESS)

    def finished() -> Iterator[list[Result]]:
        if jobs == 1:
            yield from map(converse, requests)
            return
        _one_thread()
        with ProcessPoolExecutor(jobs, multiprocessing.get_context("spawn")) as pool:
            try:
                yield from pool.map(converse, requests)
            finally:
                pool.shutdown(cancel_futures=True)

    with writing(folder / _RESULTS) as scratch:
        progress = tqdm(finished(), "Conversations", len(requests), disable=None)
        results = [result for own in progress for result in own]
        ids = {str(request.id) for request in requests}
        kept = [
            line
            for line, result in _earlier(folder / _RESULTS)
            if not result or not (result["id"] in ids or _BAD_LINE.fullmatch(result["id"]))
        ]
        scratch.write_text("".join(f"{line}\n" for line in (*kept, *map(json.dumps, results))), encoding="utf-8")
    return results
