"""A conversation: the one API that the page, the command line and other programs all call."""

import os
import threading
import time
from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any
from weakref import WeakValueDictionary

from msgspec import structs

from lamogen.agent import take_cache
from lamogen.agent.graph.runs import run_graph
from lamogen.agent.graph.state import Context, State
from lamogen.agent.history import Position
from lamogen.agent.library import library_of
from lamogen.agent.limits import MAX_MESSAGE_CHARS
from lamogen.agent.llm.quotes import quoted, spoken
from lamogen.agent.models import BUILT_IN, model_name
from lamogen.agent.offers import REPLACED, offers_of, replaces, taken_by
from lamogen.agent.replies import differences, reply_to, with_guesses
from lamogen.agent.store.archive import Archive, Damaged, as_stored
from lamogen.agent.store.database import Database, configured_database, memory_database
from lamogen.agent.turns import Offer, Stage, Turn, Update
from lamogen.generator.body.motion import Motion
from lamogen.generator.body.skeleton import CORPUS_FPS
from lamogen.generator.errors import UserError
from lamogen.generator.jobs import PERFORMED_FRAME_BYTES, job
from lamogen.generator.labanlite.model.plan import Plan
from lamogen.generator.labanlite.model.validation import validate
from lamogen.generator.networks.weights import weights_hash
from lamogen.generator.performing.take import Take, rate_for
from lamogen.knowledge_base.library import Library
from lamogen.tools.arguments import History
from lamogen.tools.check.report import checked, facts_text
from lamogen.tools.draft import Draft
from lamogen.tools.scene.wholes import whole_plan
from lamogen.tools.takes import generate, preview, repaired

Run = Callable[[Context, Turn | None], State]
"""Does a turn's work, given the turn before it."""

_REMEMBERED_TURNS, _REMEMBERED_CHARS = 2, 160
_POSE_S = 0.5

_guard = threading.Lock()
_locks: "WeakValueDictionary[str, Any]" = WeakValueDictionary()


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
        with _guard:
            self.lock = _locks.setdefault(self.id, threading.RLock())
            """Held for the length of a turn."""
        self.references = 3
        """How many records a search by meaning gives the composer."""

    @property
    def library(self) -> Library:
        return library_of(self._archive.owner, self._archive.database)

    def turns(self, after: int = 0) -> list[Turn]:
        return self._archive.turns(self.id, after)

    def take(self, number: int | None = None) -> Take:
        """The plan and motion that were shown after a turn; by default, the last."""
        turns = self.turns(-1) if number is None else [self._archive.turn(self.id, number)]
        if not turns or not turns[0].take:
            raise UserError('There is no motion yet. Describe one first, such as "walk forward six steps".')
        return self._take(turns[0].take)

    def _take(self, number: int) -> Take:
        return take_cache.recalled(self.id, number) or take_cache.remember(
            self.id, number, self._archive.take(self.id, number)
        )

    def say(
        self, text: str, *, on: Stage = None, key: str | None = None, tell: Callable[[Update], None] | None = None
    ) -> Turn:
        """A message with the `key` of an earlier one is not run again. `tell` hears of the turn as it goes.

        One that is the label of an offer of the last turn takes that offer, whatever `on` is.
        """

        def run(context: Context, last: Turn | None) -> State:
            if not text.strip():
                fault = 'The message is empty. Describe a motion, such as "walk forward six steps".'
            elif len(text) > MAX_MESSAGE_CHARS:
                fault = f"The message has {len(text):,} characters; the limit is {MAX_MESSAGE_CHARS:,}."
            else:
                context = replace(context, tell=tell or context.tell)
                if offer := context.opening.taken:
                    context = replace(context, model=BUILT_IN)
                state = run_graph(self._archive.database, self.id, context, answers=bool(last and last.asks))
                return self._in_place_of(last, state, context.opening) if offer and last else state
            return replace(context.opening, errors=(fault,))

        return self._turn(text[:MAX_MESSAGE_CHARS], self.model, run, on, key, message=True)

    def perform(
        self,
        change: Plan | Callable[[Draft], Draft],
        request: str = "Edit by hand",
        key: str | None = None,
        on: Stage = None,
        fresh: bool = False,
    ) -> Turn:
        """A turn made from a plan, or from a change to the current one. A bad one raises, and stores nothing.

        A `fresh` plan is a new motion, and is not compared with the last.
        """

        def run(context: Context, last: Turn | None) -> State:
            draft = context.opening.draft
            draft = draft.planning(validate(change, whole=True)) if isinstance(change, Plan) else change(draft)
            draft = replace(draft, fresh=True) if fresh else draft
            if not isinstance(change, Plan):
                validate(whole_plan(draft) or draft.current)
            if not (made := generate(draft, self.seed, insisting=isinstance(change, Plan))):
                raise UserError("That changes nothing in the plan.")
            take, check = repaired(draft, *made)
            return replace(context.opening, draft=draft, take=take, check=check)

        return self._turn(request, "hand", run, on, key)

    def move_set(self) -> dict[str, Take]:
        """The takes that have been added to it, by name."""
        return {name: self._take(number) for turn in self.turns(-1) for name, number in turn.moves.items()}

    def bring(self, motion: Motion, name: str = "capture", remarks: Sequence[str] = ()) -> Turn:
        """A turn that imports a motion. Later edits keep its own movement wherever they do not reach.

        A single pose is held for a moment, and what is added goes on from it.
        """
        from lamogen.knowledge_base.lessons import captured_plan
        from lamogen.knowledge_base.motion_words import sentence_text

        own = motion.resampled(rate_for(motion.duration_s, motion.fps)).at_origin()
        if still := len(own) < 2 or own.duration_s < 2 / CORPUS_FPS:
            own = replace(own[:1], fps=CORPUS_FPS).lasting(round(_POSE_S * CORPUS_FPS))

        def run(context: Context, last: Turn | None) -> State:
            job().reserve(PERFORMED_FRAME_BYTES * len(own))
            plan = captured_plan(own, " ".join(name.split())[:60] or "capture")
            take = Take(_held(plan) if still else structs.replace(plan, loop=own.loops), own, self.seed)
            draft = replace(context.opening.draft.planning(take.plan), fresh=True)
            said = "It is a single pose, and I hold it" if still else f"I read it as: {sentence_text(own)}"
            draft = draft.remarking(" ".join([f"{said}.", *remarks]))
            check = replace(checked(take), missed=(), mismatches=())
            return replace(context.opening, draft=draft, take=take, check=check)

        return self._turn(f"Import {name}"[:200], "import", run)

    def move(self, do: str, n: int = 1, on: Stage = None) -> Turn:
        """A turn that is "undo", "redo", or "go" to the take of turn `n`, from which the next message branches."""

        def run(context: Context, last: Turn | None) -> State:
            state = context.opening
            draft, position = context.travel(state.draft, state.position, History(do, n))  # type: ignore[arg-type]
            return replace(state, draft=draft, position=position)

        return self._turn(f"Go to turn {n}" if do == "go" else do.capitalize(), "hand", run, on)

    def save(self, path: Path | str, number: int | None = None, **options: Any) -> None:
        """Write a take in the format that the extension names. The options are those of `formats.files.Options`."""
        from lamogen.agent.exports import save_take

        save_take(self.take(number), Path(path), **options)

    def delete(self) -> None:
        self._archive.delete(self.id)
        take_cache.forget(self.id)

    def _draft(self, library: Library, number: int | None) -> Draft:
        if not number:
            return Draft(library, references=self.references, seed=self.seed, recall=self._recall)
        made, shown = self._archive.turn(self.id, number), self._take(number)
        blank = replace(self._draft(library, None), focus=made.changed, turn=number).showing(shown)
        return replace(blank, earlier=lambda: self._take(made.parent).alone if made.parent else None)

    def _recall(self, number: int) -> Take | None:
        turns = [turn for turn in self.turns() if turn.number == number or (not number and turn.composer == "import")]
        return self._take(turns[-1].take) if turns and turns[-1].take else None

    def _travel(self, draft: Draft, position: Position, move: History) -> tuple[Draft, Position]:
        position, passed = position.after(move, lambda number: self._archive.turn(self.id, number))
        library, answers, undo = draft.library, draft.answers, move.do == "undo"
        for number in passed:
            for lesson in self._archive.lessons(self.id, number)[:: -1 if undo else 1]:
                library, said = library.retracing(lesson, undo)
                answers += (said,)
        there = self._draft(library, position.take)
        return replace(
            there, omitted=draft.omitted, answers=answers, lessons=draft.lessons, moves=draft.moves
        ), position

    def _in_place_of(self, last: Turn, state: State, opening: State) -> State:
        """An offer that makes no take, as a question does not, still takes back what the offering turn did."""
        if state.take or state.errors or state.question or state.position != opening.position:
            return state
        if last.take == last.parent:
            return state
        there = self._draft(state.draft.library, opening.position.take)
        position = replace(state.position, undone=(last.take,) if last.take else ())
        draft = replace(state.draft, plan=there.plan, shown=there.shown, whole=there.whole, scene=there.scene, who=0)
        return replace(state, draft=draft, position=position)

    def _opening(self, request: str, recent: list[Turn], on: Stage, taken: Offer | None) -> State:
        position = Position.of(recent[-1] if recent else None)
        if taken:
            on, before = recent[-1].stage, Position.of(recent[-2] if len(recent) > 1 else None)
            take = recent[-1].parent if isinstance(on, str) else on
            position = replace(position, take=take, undone=before.undone if before.take == take else ())
        elif isinstance(on, int) and (take := self._archive.turn(self.id, on).take) != position.take:
            position = replace(position, take=take, undone=())
        try:
            draft = self._draft(self.library, None if isinstance(on, str) else position.take)
        except Damaged as error:  # The conversation can still go on from another take, or from nothing.
            draft = self._draft(self.library, None).remarking(str(error))
        if isinstance(on, str):
            draft = draft.showing(preview(draft.library, on))
        draft = replace(draft, moves=recent[-1].moves if recent else {})
        return State(
            request=request,
            number=recent[-1].number + 1 if recent else 1,
            stage=on if isinstance(on, str) else position.take,
            dialogue=[[turn.request[:_REMEMBERED_CHARS], turn.reply[:_REMEMBERED_CHARS]] for turn in recent],
            draft=replace(draft, chosen=taken.chosen) if taken else draft,
            position=position,
            taken=taken,
            anew=bool(taken and taken.anew),
        )

    def _turn(
        self, request: str, composer: str, run: Run, on: Stage = None, key: str | None = None, message: bool = False
    ) -> Turn:
        """Only a request that is a `message` takes an offer or gets any."""
        request = request.encode(errors="replace").decode().replace("\0", "")
        with self.lock:
            while True:  # Another process may store a turn first; then this one is made again, on top of it.
                if key and (turn := self._archive.keyed(self.id, key)):
                    return turn
                job().go_on()
                recent = self.turns(-_REMEMBERED_TURNS)
                last = recent[-1] if recent else None
                opening = self._opening(request, recent, on, taken_by(request, last) if message else None)
                state = run(Context(opening, self.model, self.seed, self._travel), last)
                state = _offering(state, opening, last) if message else state
                turn = _turn_of(state, opening, last, "offer" if opening.taken else composer, self.seed)
                take = state.take and as_stored(state.take)
                if self._archive.append(self.id, turn, take, key, state.draft.lessons, state.draft.library.commit):
                    if take:
                        take_cache.remember(self.id, turn.number, take)
                    return turn


def _held(plan: Plan) -> Plan:
    (section,) = plan.sections
    return Plan((structs.replace(section, action=structs.replace(section.action, held=True)),))


def _offering(state: State, opening: State, last: Turn | None) -> State:
    if opening.taken and last and state.broken:  # It was stopped, and may be taken again.
        return replace(state, offers=last.offers)
    draft = state.draft.remarking(REPLACED) if replaces(state, opening) else state.draft
    return replace(state, draft=draft, offers=offers_of(state, opening))


def _turn_of(state: State, opening: State, last: Turn | None, composer: str, seed: int) -> Turn:
    said, take, position, number = spoken(state.said), state.take, state.position, opening.number
    before = Position.of(last)
    stays = position is opening.position
    moved = not (stays or position.take == before.take == opening.position.take)
    status, reply = with_guesses(*reply_to(replace(state, said=said), moved), state)
    if status == "declined" and not state.draft.plan:
        reply = " ".join([*opening.draft.remarks, reply])
    # A question about an older take leaves the conversation where it was.
    position = Position(number, (), position.lesson_turns) if take else before if stays else position
    lines, changed = differences(state)
    shown, before_moves = number if take else None if state.errors else state.position.take, last.moves if last else {}
    named = (call.arguments.get("action") for call in state.calls if call.name == "add" and not call.failed)
    return Turn(
        number=number,
        request=opening.request,
        reply=f"{reply} {quoted(composer, said)}".strip() if said else reply,
        said=said,
        asks=bool(state.question),
        offers=state.offers,
        stage=opening.stage,
        status=status,
        composer=composer,
        take=position.take,
        parent=state.position.take if take and not opening.taken else before.take,
        undone=() if state.draft.lessons else position.undone,
        lesson_turns=position.lesson_turns + (number,) * bool(state.draft.lessons),
        moves={
            name: own for name, each in state.draft.moves.items() if (own := each or shown or before_moves.get(name))
        },
        seed=take.seed if take else seed,
        weights=weights_hash() if take and composer != "import" else "",
        calls=state.calls,
        references=state.references or tuple(dict.fromkeys(map(str, named))),
        changes=tuple(lines),
        changed=tuple(changed),
        facts=facts_text(state.check.facts) if state.check else "",
        missed=state.check.missed if state.check else (),
        tokens=state.tokens,
        broken=state.broken,
        created=time.time(),
    )


def passing_chat(model: str | None = None, seed: int = 0) -> Chat:
    """A conversation that ends with the process. It knows the user's taught actions."""
    database = memory_database()
    database.shelf = configured_database().shelf if os.environ.get("LAMOGEN_DATABASE_URL") else None
    return Chat(model=model, seed=seed, database=database)
