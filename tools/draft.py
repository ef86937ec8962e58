"""What the tools work on during one turn."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from msgspec import structs

from lamogen.generator.errors import UserError
from lamogen.generator.labanlite.model.plan import Layer, Part, Plan, Section
from lamogen.generator.performing.take import Take
from lamogen.knowledge_base.library import Lesson, Library
from lamogen.tools.arguments import History
from lamogen.tools.scopes.pieces import origin


@dataclass(frozen=True)
class Draft:
    library: Library
    plan: Plan | None = None
    shown: Take | None = None
    """The take that the user is looking at."""
    earlier: Callable[[], Take | None] = lambda: None
    """Fetches the take before that one."""
    focus: tuple[str, ...] = ()
    """The ids of the parts that "it" means: those last added or changed."""
    references: int = 3
    """How many records a search by meaning may return."""
    seed: int = 0
    """Picks the performer and the timing of whatever is added."""
    fresh: bool = False
    """The plan owes nothing to the take that is shown."""
    history: History | None = None
    chosen: tuple[str, ...] = ()
    """The ids of the parts that the user named, when asked which they meant."""
    lessons: tuple[Lesson, ...] = ()
    """What has been taught or forgotten."""
    omitted: tuple[str, ...] = ()
    """What was asked for and not done."""
    remarks: tuple[str, ...] = ()
    answers: tuple[str, ...] = ()

    @property
    def current(self) -> Plan:
        if self.plan is None:
            raise UserError('There is no motion yet. Describe one first, such as "walk forward six steps".')
        return self.plan

    @property
    def parts(self) -> list[Part]:
        """What the user asked for: the sections, without the bridges between them, and then the layers."""
        return [*(section for section in self.current.sections if not section.bridge), *self.current.layers]

    def take(self, plan: Plan, seed: int = 0) -> Take:
        """A plan as it would be shown. An edit keeps the seed of the take before, so that only the edit shows."""
        previous = None if self.fresh else self.shown
        if previous and previous.plan == plan:
            return previous
        from lamogen.generator.performing.performer import perform

        return perform(plan, previous.seed if previous else seed, previous)

    def leaving_out(self, what: str) -> "Draft":
        return replace(self, omitted=(*self.omitted, what))

    def remarking(self, *remarks: str) -> "Draft":
        return replace(self, remarks=tuple(dict.fromkeys((*self.remarks, *remarks))))

    def answering(self, answer: str) -> "Draft":
        return replace(self, answers=(*self.answers, answer))

    def with_plan(self, **changes: object) -> "Draft":
        return replace(self, plan=structs.replace(self.current, **changes))

    def with_part(self, part: Part) -> "Draft":
        """In place of the one with its id."""
        field = "sections" if isinstance(part, Section) else "layers"
        return self.with_plan(**{field: tuple(part if p.id == part.id else p for p in getattr(self.plan, field))})

    def new_ids(self, kind: type[Part], count: int = 1) -> list[str]:
        letter = "l" if kind is Layer else "s"
        ids = [origin(part.id) for part in (*self.plan.sections, *self.plan.layers)] if self.plan else []
        last = max((int(id[1:]) for id in ids if id[0] == letter and id[1:].isdecimal()), default=0)
        return [f"{letter}{last + 1 + index}" for index in range(count)]
