"""Many conversations from a file, on every core, with results that survive an interruption."""

import hashlib
import json
import logging
import multiprocessing
import os
import re
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from tqdm import tqdm

from lamogen.generator.errors import UserError
from lamogen.generator.home import writing

_SAFE_ID = re.compile(r"[^\x00-\x1f/\\:.][^\x00-\x1f/\\:]{0,119}")
_RESULTS, _DONE = "results.jsonl", ".done"
_WORTH_A_PROCESS = 60
"""Turns. Fewer are over before another process would have started."""

logger = logging.getLogger(__name__)

Result = dict[str, Any]


class Request(NamedTuple):
    id: Any
    turns: list[Any]
    fault: str = ""


def read_requests(path: Path) -> list[Request]:
    try:
        lines = path.read_text(encoding="utf-8-sig").split("\n")
    except (OSError, UnicodeError) as error:
        raise UserError(f"Cannot read {path}: {getattr(error, 'strerror', 'it is not UTF-8 text')}.") from None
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


def _converse(request: Request, folder: Path, seed: int, model: str, fps: float | None) -> list[Result]:
    """A finished conversation leaves its results in its folder, under a digest of all that went into them."""
    from lamogen.generator.networks.weights import weights_hash

    results = [
        {"id": request.id, "turn": n, "status": "declined", "reply": request.fault}
        for n, _ in enumerate(request.turns, 1)
    ]
    if request.fault:
        return results
    own = folder / str(request.id)
    digest = hashlib.sha256(json.dumps([request, seed, model, fps, weights_hash()]).encode()).hexdigest()
    if (done := own / _DONE).is_file() and (stored := json.loads(done.read_bytes()))["digest"] == digest:
        shown = (result["turn"] for result in stored["results"] if result["status"] in ("done", "partial"))
        if all((own / f"{turn}.{kind}").is_file() for turn in shown for kind in ("bvh", "json")):
            return stored["results"]

    from lamogen.agent.chat import passing_chat

    done.unlink(missing_ok=True)
    for stale in own.glob("[0-9]*.*"):
        if re.fullmatch(r"\d+\.(bvh|json)", stale.name):
            stale.unlink()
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
    if whole:
        with writing(done) as scratch:
            scratch.write_text(json.dumps({"digest": digest, "results": results}))
    return results


def _one_thread() -> None:
    os.environ |= dict.fromkeys(("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS"), "1")


def run_batch(path: Path, folder: Path, seed: int, model: str, fps: float | None = None, jobs: int = 0) -> list[Result]:
    requests = read_requests(path)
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
        scratch.write_text("".join(json.dumps(result) + "\n" for result in results))
    return results
