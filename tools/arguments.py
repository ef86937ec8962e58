"""Each tool's arguments. The docstrings and descriptions are what a language model reads, so they are kept short."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from lamogen.generator.labanlite.model.plan import MAX_COUNT, Beats
from lamogen.generator.limits import MAX_DURATION_S

Direction = Literal["forward", "backward", "left", "right", "up", "down"]
Limb = Literal["left arm", "right arm", "arms", "left leg", "right leg", "legs", "torso", "head"]
Shape = Literal["circle", "triangle", "square", "pentagon", "hexagon", "octagon", "eight", "zigzag", "there and back"]
Factor = Annotated[float, Meta(ge=0.05, le=20)]
Seconds = Annotated[float, Meta(ge=0, le=MAX_DURATION_S)]
Count = Annotated[int, Meta(ge=1, le=MAX_COUNT)]
SIZES = ("height", "depth", "width", "stride", "size")


class Arguments(Struct, frozen=True, kw_only=True, omit_defaults=True, forbid_unknown_fields=True):
    pass


class Settings(Arguments, frozen=True, kw_only=True):
    count: Count | None = None
    in_steps: Annotated[bool, Meta(description="count is steps")] = False
    seconds: Seconds | None = None
    beats: Beats | None = None
    on_beat: Beats | None = None
    metres: Annotated[float, Meta(ge=0, le=50_000)] | None = None
    pace: Annotated[float, Meta(gt=0, le=100)] | None = None
    degrees: Annotated[float, Meta(ge=-36_000, le=36_000)] | None = None
    bearing: Annotated[float, Meta(ge=-180, le=180)] | None = None
    direction: Direction | None = None
    side: Literal["left", "right", "both", "alternate", "each", "other"] | None = None
    manner: str | None = None
    speed: Factor = 1
    height: Factor = 1
    depth: Factor = 1
    width: Factor = 1
    stride: Factor = 1
    size: Factor = 1
    force: Factor = 1
    snap: Factor = 1
    anticipation: Factor = 1
    degree: Factor = 1
    delay: Annotated[float, Meta(ge=-MAX_DURATION_S, le=MAX_DURATION_S)] | None = None


class Add(Settings, frozen=True, kw_only=True):
    """Add one action."""

    action: str
    where: str = "end"
    path: Shape | None = None
    triplets: str = ""


class Move(Arguments, frozen=True, kw_only=True):
    """Move parts of the body."""

    pose: str
    where: str = "end"
    count: Count | None = None
    seconds: Seconds | None = None
    hold: Seconds | None = None
    beats: Beats | None = None
    on_beat: Beats | None = None
    speed: Factor = 1
    delay: Annotated[float, Meta(ge=0, le=MAX_DURATION_S)] | None = None


class Change(Settings, frozen=True, kw_only=True):
    """Change parts of the plan."""

    target: str = ""
    limb: Limb | None = None
    repeat: Annotated[int, Meta(ge=-MAX_COUNT, le=MAX_COUNT)] = 0
    from_s: Seconds | None = None
    to_s: Seconds | None = None
    more: Annotated[int, Meta(ge=-MAX_COUNT, le=MAX_COUNT, description="Adds to count")] = 0
    times: Annotated[Count, Meta(description="Do the target this often in all")] | None = None
    rest: Annotated[Seconds, Meta(description="Seconds between those")] | None = None
    do: Literal["mirror", "reverse", "retake", "hold still", "loop", "no loop", "in place", "travel"] | None = None


class Arrange(Arguments, frozen=True):
    """Remove or reorder parts."""

    target: str
    to: Annotated[str, Meta(description="remove, start, end, before ID, after ID, during ID, swap ID")]


class Adjust(Arguments, frozen=True):
    """Change a joint angle."""

    channel: Annotated[str, Meta(description="[left_|right_]knee|elbow|hip|shoulder|trunk|head_flexion, hip_abduction")]
    target: str = "all"
    degrees: Annotated[float, Meta(ge=-180, le=180, description="Added")] = 0
    scale: Annotated[float, Meta(ge=0, le=10, description="Of its swing")] = 1
    fixed: Annotated[float, Meta(ge=-180, le=180)] | None = None


class History(Arguments, frozen=True):
    """Undo or redo n times, go to turn n, or clear the motion."""

    do: Literal["undo", "redo", "go", "clear"]
    n: Count = 1


Topic = Literal[
    "plan", "count", "time", "when", "travel", "height", "speed", "angle", "side", "order", "loop", "whether",
    "pose", "steps", "slide", "where", "changes", "words", "similar", "compare", "help", "nothing",
]  # fmt: skip
Moment = Literal["takeoff", "landing", "top", "bottom", "reach", "touch"]


class Inspect(Arguments, frozen=True):
    """Answer a question about the motion, by measuring it."""

    about: Topic
    target: str = ""
    part: Annotated[str, Meta(description="Of the body")] = ""
    at: Moment | None = None
    time: Annotated[Seconds, Meta(description="Of a pose")] | None = None


class Search(Arguments, frozen=True):
    """Find actions by meaning."""

    text: str


class Teach(Arguments, frozen=True):
    """Keep the motion as an action with this name."""

    name: str
    forget: bool = False


class Omit(Arguments, frozen=True):
    """Report words of the request that you could not do."""

    words: str
    why: str = ""
    mimed: Annotated[bool, Meta(description="Only a prop or partner is missing")] = False
    met: Annotated[bool, Meta(description="They are met after all, or only a figure of speech")] = False


class Finish(Arguments, frozen=True):
    """Call last."""
