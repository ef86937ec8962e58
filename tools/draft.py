"""What the tools work on during one turn."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace

from msgspec import structs

from lamogen.generator.errors import UserError
from lamogen.generator.labanlite.model.plan import Layer, Part, Plan, Scene, Section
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
    scene: Scene | None = None
    """With the plan of each figure but the one that the tools are working on, whose own `plan` and `shown` are."""
    who: int = 0
    """That figure."""
    whole: Take | None = None
    """The take that the user is looking at, with its scene."""
    recall: Callable[[int], Take | None] = lambda number: None
    """Fetches the take of a turn. 0 is the last that was imported."""
    turn: int = 0
    """The one that made the take that is shown."""
    moves: Mapping[str, int | None] = field(default_factory=dict)
    """The move set: the take of each name. None is this turn's."""

    def showing(self, take: Take) -> "Draft":
        """On a take, and at its first figure."""
        return replace(self, whole=take, shown=take.alone).planning(take.plan)

    def planning(self, plan: Plan) -> "Draft":
        """With a whole plan, scene and all."""
        if not (scene := plan.scene):
            return replace(self, plan=plan, scene=None, who=0)
        own = [each if not all(section.bridge for section in each.sections) else None for each in plan.cast]
        figures = (structs.replace(figure, plan=each) for figure, each in zip(scene.figures, own, strict=True))
        return replace(self, plan=own[0], scene=structs.replace(scene, figures=tuple(figures)), who=0)

    @property
    def staging(self) -> Scene:
        """The scene, with every figure's plan."""
        scene = self.scene or Scene()
        figures = (structs.replace(f, plan=self.plan) if at == self.who else f for at, f in enumerate(scene.figures))
        return structs.replace(scene, figures=tuple(figures))

    def as_figure(self, who: int) -> "Draft":
        if who == self.who:
            return self
        scene, shown = self.staging, self.whole and self.whole.plan.scene
        was = 0 if not who else shown.figure(scene.figures[who].name) if shown else None
        take = self.whole.cast[was].alone if self.whole and was is not None else None
        return replace(self, scene=scene, who=who, plan=scene.figures[who].plan, shown=take, focus=())

    def anew(self) -> "Draft":
        """With no motion. A scene in which nobody has moved yet is there to be acted in."""
        scene = self.scene and self.staging
        if scene and not any(figure.plan for figure in scene.figures):
            return replace(self, fresh=not self.whole)
        idle = scene and tuple(structs.replace(figure, plan=None, like=None) for figure in scene.figures)
        return replace(self, plan=None, fresh=True, focus=(), scene=scene and structs.replace(scene, figures=idle))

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
        previous = None if self.fresh else self.whole if plan.scene and self.whole else self.shown
        if previous and previous.plan == plan:
            return next((own for own in self.whole.cast if own.alone is previous), previous) if self.whole else previous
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
