"""A conversation: the one API that the page, the command line and other programs all call."""

import os
import threading
import time
from collections import OrderedDict
from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any
from weakref import WeakValueDictionary

from lamogen.agent.graph import RECURSION_LIMIT, State, build_graph
from lamogen.agent.history import Position
from lamogen.agent.limits import MAX_MESSAGE_CHARS
from lamogen.agent.models import model_name
from lamogen.agent.replies import differences, reply_to
from lamogen.agent.store.archive import Archive, as_stored
from lamogen.agent.store.database import Database, configured_database, memory_database
from lamogen.agent.turns import Turn, Update
from lamogen.agent.work import Work
from lamogen.generator.errors import UserError
from lamogen.generator.labanlite.plan import Plan
from lamogen.generator.labanlite.validation import validate
from lamogen.generator.motion import Motion
from lamogen.generator.networks.weights import weights_hash
from lamogen.generator.performing.performance import Performance
from lamogen.generator.skeleton import FPS
from lamogen.knowledge_base.library import Library
from lamogen.tools.arguments import History
from lamogen.tools.checking import checked, facts_text
from lamogen.tools.draft import Draft
from lamogen.tools.generating import generate

_REMEMBERED_TURNS, _REMEMBERED_CHARS = 2, 160
_CACHED_FRAMES = 8000

_guard = threading.Lock()
_locks: "WeakValueDictionary[str, Any]" = WeakValueDictionary()
_takes: OrderedDict[tuple[str, int], Performance] = OrderedDict()


def _remember(key: tuple[str, int], take: Performance) -> Performance:
    with _guard:
        _takes[key] = take
        _takes.move_to_end(key)
        while len(_takes) > 1 and (
            len(_takes) > 64 or sum(len(each.motion) for each in _takes.values()) > _CACHED_FRAMES
        ):
            _takes.popitem(last=False)
    return take


class Chat:
    """Without an `id` it starts a new conversation. Every turn is stored before it is returned."""

    def __init__(
        self,
        id: str | None = None,
        *,
        model: str | None = None,
        seed: int = 0,
        owner: str = "local",
        database: Database | None = None,
    ) -> None:
        self._archive = Archive(database or configured_database(), owner)
        self.id = self._archive.summary(id).id if id else self._archive.create("")
        self.model, self.seed = model_name(model), seed
        self.references = 3
        """How many records a search by meaning gives the composer."""

    @property
    def library(self) -> Library:
        return Library(self._archive.owner, self._archive.database.shelf)

    def turns(self, after: int = 0) -> list[Turn]:
        return self._archive.turns(self.id, after)

    def take(self, number: int | None = None) -> Performance:
        """The plan and motion that were shown after a turn; by default, the last."""
        turns = self.turns(-1) if number is None else [self._archive.turn(self.id, number)]
        if not turns or not turns[0].take:
            raise UserError('There is no motion yet. Describe one first, such as "walk forward six steps".')
        return self._take(turns[0].take)

    def _take(self, take: int) -> Performance:
        if cached := _takes.get((self.id, take)):
            return _remember((self.id, take), cached)
        stored = self._archive.plan(self.id, take), self._archive.motion(self.id, take)
        return _remember((self.id, take), Performance(*stored, self._archive.turn(self.id, take).seed))

    def say(self, text: str, *, key: str | None = None, tell: Callable[[Update], None] | None = None) -> Turn:
        """A message with the `key` of an earlier one is not run again. `tell` hears of the turn as it goes."""

        def run(work: Work, recent: Sequence[Turn]) -> None:
            if not text.strip():
                work.errors.append('The message is empty. Describe a motion, such as "walk forward six steps".')
            elif len(text) > MAX_MESSAGE_CHARS:
                work.errors.append(f"The message has {len(text):,} characters; the limit is {MAX_MESSAGE_CHARS:,}.")
            else:
                work.tell = tell or work.tell
                dialogue = [(turn.request[:_REMEMBERED_CHARS], turn.reply[:_REMEMBERED_CHARS]) for turn in recent]
                state: State = {"request": request, "dialogue": dialogue, "messages": [], "rounds": 0}
                config: Any = {"configurable": {"thread_id": self.id}, "recursion_limit": RECURSION_LIMIT}
                with self._archive.database.explaining():
                    graph = build_graph(self._archive.database.checkpointer)
                    graph.invoke(state, config, context=work, durability="exit")

        request = text[:MAX_MESSAGE_CHARS].encode(errors="replace").decode().replace("\0", "")
        return self._turn(request, self.model, run, key)

    def perform(
        self, change: Plan | Callable[[Draft], Draft], request: str = "Edit by hand", key: str | None = None
    ) -> Turn:
        """A turn made from a plan, or from a change to the current one. A bad one raises, and stores nothing."""

        def run(work: Work, recent: Sequence[Turn]) -> None:
            work.draft = replace(work.draft, plan=change) if isinstance(change, Plan) else change(work.draft)
            validate(work.draft.current)
            if not (made := generate(work.draft, work.seed)):
                raise UserError("That changes nothing in the plan.")
            work.take, work.check = made

        return self._turn(request, "hand", run, key)

    def bring(self, motion: Motion, name: str = "capture") -> Turn:
        """A turn that imports a motion. Later edits keep its own movement wherever they do not reach."""
        from lamogen.knowledge_base.naming import sentence_text
        from lamogen.knowledge_base.teaching import captured_plan

        def run(work: Work, recent: Sequence[Turn]) -> None:
            own = motion.resampled(FPS).at_origin()
            if len(own) < 2:
                raise UserError("That motion is a single pose. It needs to last at least a tenth of a second.")
            work.take = Performance(captured_plan(own, " ".join(name.split())[:60] or "capture"), own, self.seed)
            work.check = replace(checked(work.take), missed=(), mismatches=())
            work.draft = replace(work.draft, plan=work.take.plan, fresh=True).remarking(
                f"I read it as: {sentence_text(own)}."
            )

        return self._turn(f"Import {name}"[:200], "import", run, None)

    def move(self, do: str, n: int = 1) -> Turn:
        """A turn that is "undo", "redo", or "go" to the take of turn `n`, from which the next message branches."""

        def run(work: Work, recent: Sequence[Turn]) -> None:
            work.draft = work.travel(work.draft, History(do, n))  # type: ignore[arg-type]

        return self._turn(f"Go to turn {n}" if do == "go" else do.capitalize(), "hand", run, None)

    def save(self, path: Path | str, number: int | None = None, **options: Any) -> None:
        """Write a take in the format that the extension names. The options are `fps`, `bones` and `rig`."""
        from lamogen.agent.exports import save_take

        save_take(self.take(number), Path(path), **options)

    def delete(self) -> None:
        self._archive.delete(self.id)

    def _draft(self, library: Library, take: int | None) -> Draft:
        if not take:
            return Draft(library, references=self.references)
        made, shown = self._archive.turn(self.id, take), self._take(take)
        return Draft(
            library,
            shown.plan,
            shown,
            lambda: self._take(made.parent) if made.parent else None,
            made.changed,
            self.references,
        )

    def _turn(self, request: str, composer: str, run: Callable[[Work, Sequence[Turn]], None], key: str | None) -> Turn:
        with _guard:
            lock = _locks.setdefault(self.id, threading.RLock())
        with lock:
            while True:  # Another process may store a turn first; then this one is made again, on top of it.
                if turn := (key and self._archive.keyed(self.id, key)) or self._try(request, composer, run, key):
                    return turn

    def _try(
        self, request: str, composer: str, run: Callable[[Work, Sequence[Turn]], None], key: str | None
    ) -> Turn | None:
        recent = self.turns(-_REMEMBERED_TURNS)
        start = Position(recent[-1].take, recent[-1].undone) if recent else Position()
        number = recent[-1].number + 1 if recent else 1
        # Each take that the turn visits, by its motion: a model's round may be rolled back after it has moved.
        positions: dict[Performance | None, Position] = {}

        def travel(draft: Draft, move: History) -> Draft:
            position = positions[draft.shown].after(move, lambda n: self._archive.turn(self.id, n))
            there = self._draft(draft.library, position.take)
            positions[there.shown] = position
            return replace(there, omitted=draft.omitted, answers=draft.answers)

        work = Work(self._draft(self.library, start.take), self.model, self.seed, travel)
        positions[work.draft.shown] = start
        run(work, recent)
        position = positions[work.draft.shown]
        status, reply = reply_to(work, moved=position.take != start.take)
        lines, changed = differences(work)
        take = work.take and work.take.with_motion(as_stored(work.take.motion))
        named = (call.arguments.get("action") for call in work.calls if call.name == "add" and not call.failed)
        turn = Turn(
            number=number,
            request=request,
            reply=reply,
            status=status,
            composer=composer,
            take=number if take else position.take,
            parent=position.take if take else start.take,
            undone=() if take else position.undone,
            seed=take.seed if take else self.seed,
            weights=weights_hash() if take and composer != "import" else "",
            calls=tuple(work.calls),
            references=work.references or tuple(dict.fromkeys(map(str, named))),
            changes=tuple(lines),
            changed=tuple(changed),
            facts=facts_text(work.check.facts) if work.check else "",
            missed=work.check.missed if work.check else (),
            tokens=work.tokens,
            broken=work.broken,
            created=time.time(),
        )
        if not self._archive.append(self.id, turn, (take.plan, take.motion) if take else None, key):
            return None
        if take:
            _remember((self.id, number), take)
        return turn


def passing_chat(model: str | None = None, seed: int = 0) -> Chat:
    """A conversation that ends with the process. It knows the user's taught actions."""
    database = memory_database()
    database.shelf = configured_database().shelf if os.environ.get("LAMOGEN_DATABASE_URL") else None
    return Chat(model=model, seed=seed, database=database)
