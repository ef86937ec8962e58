"""The Plan: what a motion is meant to be. It is immutable; `msgspec.structs.replace` makes a changed one."""

from functools import cached_property
from typing import Annotated, Literal, get_args

from msgspec import Meta, Struct
from msgspec.structs import replace

from lamogen.generator.body.skeleton import CORPUS_FPS, Side
from lamogen.generator.limits import MAX_DURATION_S
from lamogen.generator.scene.things import MAX_FIGURES, MAX_THINGS, Degrees, Metres, Thing

MAX_COUNT = 10_000
MAX_EVENTS = 600_000

Track = Literal["left_foot", "right_foot", "left_hand", "right_hand", "travel", "pelvis", "torso", "head"]
TRACKS: tuple[Track, ...] = get_args(Track)
FEET, HANDS, LIMBS, BODY = TRACKS[:2], TRACKS[2:4], TRACKS[:4], TRACKS[4:]
FORMED: tuple[Track, ...] = (*LIMBS, *BODY[1:])
"""The tracks whose events may have a `Form`."""

Point = tuple[float, ...]
"""A place on a track. Left and forward are those of the body's heading; angles are a rotation vector in degrees.

foot    (left_m, height_m, forward_m): the ankle from the pelvis, and the sole's height, 0 on the floor
hand    (left_m, up_m, forward_m) of the wrist, from the chest
travel  (left_m, forward_m, turn_left_deg) since the event began
pelvis  (height_m, pitch_forward_deg, twist_left_deg, roll_right_deg)
torso   (pitch_forward_deg, twist_left_deg, roll_right_deg) of the chest on the pelvis
head    (pitch_forward_deg, twist_left_deg, roll_right_deg) of the head on the chest
"""

Pose = dict[Track, Point]

STANDING: Pose = {
    "left_foot": (0.115, 0.0, -0.04),
    "right_foot": (-0.115, 0.0, -0.04),
    "left_hand": (0.23, -0.35, 0.09),
    "right_hand": (-0.23, -0.35, 0.09),
    "travel": (0.0, 0.0, 0.0),
    "pelvis": (0.928, 0.0, 0.0, 0.0),
    "torso": (0.0, 0.0, 0.0),
    "head": (0.0, 0.0, 0.0),
}

Time = Annotated[float, Meta(ge=0, le=MAX_DURATION_S)]
Duration = Annotated[float, Meta(gt=0, le=MAX_DURATION_S)]
Count = Annotated[int, Meta(ge=1, le=MAX_COUNT)]
Speed = Annotated[float, Meta(ge=0.01, le=100)]
Effort = Annotated[float, Meta(ge=0.25, le=4)]
EFFORTS = ("force", "snap", "anticipation")
Beats = Annotated[float, Meta(gt=0, le=100_000)]
Vector = tuple[float, float, float]


class Value(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """The base of everything that a plan holds."""


class Form(Value, frozen=True):
    """Constraints that an event carries, so that they repeat, mirror and stretch with it. What is left out is free.

    An event that has a form, even an empty one, means its target exactly, unless the form is only a shape.
    Directions are left, up and forward of the body's heading.
    """

    touch: str | None = None
    """A landmark of the body, which the limb then follows."""
    using: Literal["back", "finger", "middle"] | None = None
    """What touches, if not the palm or the sole: the back of the hand, the index finger, or the elbow or knee."""
    gap_m: Annotated[float, Meta(ge=0, le=1)] = 0.0
    """How far it stays off the landmark."""
    middle: Vector | None = None
    """The way that the elbow or the knee points."""
    bend_deg: Annotated[float, Meta(ge=0, le=180)] | None = None
    """Of the elbow or the knee."""
    palm: Vector | None = None
    tip: Vector | None = None
    """The way that the fingers or the face point."""
    shape: str | None = None
    """Of the fingers."""
    ankle_deg: Annotated[float, Meta(ge=-90, le=90)] | None = None
    """The toes are drawn up by this much, and point if it is negative."""
    shrug_deg: Annotated[float, Meta(ge=-90, le=90)] | None = None
    hunch_deg: Annotated[float, Meta(ge=-90, le=90)] | None = None
    """How far the shoulder is raised, and drawn forward."""
    slide: Vector | None = None
    """Metres that the chest or the head is carried level, without leaning."""


class Event(Value, frozen=True):
    """One move or hold on one track. It starts from wherever the track was."""

    track: Track
    start_s: Time
    duration_s: Duration
    meaning: int = 0
    """The paper's index: 1-54 for a foot, 1-81 for a hand, and 0 on the body's tracks."""
    target: Point | None = None
    """Where it arrives. Without one, a limb goes to the usual place for its meaning. A planted foot stays put."""
    via: tuple[Point, ...] = ()
    """Places on the way, evenly spaced in time."""
    detail: tuple[tuple[int, ...], ...] = ()
    """A capture's detail symbols at each of `via` and at the end, in the order of `codebook.DETAILS[track]`."""
    form: Form | None = None
    """How a limb or the head is held as it arrives, and through the holds that follow."""

    @property
    def end_s(self) -> float:
        return self.start_s + self.duration_s


class Phrase(Value, frozen=True):
    """Events timed from the phrase's own start. Those of one track are in order and do not overlap."""

    duration_s: Duration
    events: tuple[Event, ...] = ()


class Action(Value, frozen=True, dict=True):
    """Something to do: an entry, a cycle that can be repeated, and an exit.

    Only the tracks that have events are taken. Whenever the body is not where a phrase expects it, before the
    entry or between repeats, the score links the two, with a step if need be.
    """

    cycle: tuple[Phrase, ...]
    """Each phrase is one count, and they take turns: a walk has a left step and a right one."""
    entry: Phrase | None = None
    exit: Phrase | None = None
    opening: Pose = {}
    """Where the tracks are before the first phrase; `STANDING` for those left out."""
    count: Count = 1
    """The count when none is asked for."""
    gait: bool = False
    """Each count ends as a foot lands and runs on into the next. The score starts and stops a gait by itself."""
    held: bool = False
    """It ends in a pose, as raising an arm does. Spare time is spent in that pose, not in repeats."""
    verbatim: bool = False
    """It is written out in full, as a capture or a typed plan is: the score adds no start or finish to it."""
    in_place: bool = False
    """Its travel is taken out after it is performed, as on a treadmill."""
    clipped: bool = False
    """It was cut or retimed to the frame. If it is verbatim too, its length is not rounded."""
    starts: str = "stand"
    """The posture that it needs: "stand", "sit", "kneel", "lie" and so on, or "any" for a gesture."""
    ends: str = "stand"
    to_a_point: bool = False
    """It was written for one thing's place: its entry reaches that, and its cycle stays there."""

    @property
    def phrases(self) -> tuple[Phrase, ...]:
        return tuple(phrase for phrase in (self.entry, *self.cycle, self.exit) if phrase)

    @property
    def stays(self) -> bool:
        """Whether it leaves the body in another pose or posture."""
        return self.held or self.starts != self.ends

    @cached_property
    def tracks(self) -> tuple[Track, ...]:
        taken = {event.track for phrase in self.phrases for event in phrase.events}
        return tuple(track for track in TRACKS if track in taken)


Use = Literal[
    "go", "face", "look", "point", "sit", "take", "put", "give", "receive", "throw", "touch", "push", "open",
    "close", "climb",    "descend", "over", "meet", "pose",
]  # fmt: skip
Relation = Literal["to", "toward", "through", "around", "under", "behind", "front", "beside", "from"]


class Via(Value, frozen=True):
    """A thing or a figure that a way goes by."""

    target: str
    relation: Relation = "through"
    side: Side | None = None
    """It is passed on this side of it, as the figure sees it."""
    gap_m: Metres | None = None
    """Between two figures' middles as they pass."""


class Aim(Value, frozen=True):
    """What a part is done to, or where it goes. docs/scenes.md tells what each use means."""

    use: Use
    target: str = ""
    """The name of a thing or of another figure."""
    relation: Relation = "to"
    gap_m: Metres | None = None
    """How far from the target it stops or, through a door, how far beyond. How far it pushes."""
    via: tuple[Via, ...] = ()
    facing_deg: Degrees | None = None
    faces: str = ""
    """With `facing_deg`, how it stands at the end: to the left of +Z, or towards a thing or a figure."""
    any_gait: bool = False
    """None was named, so it runs if a walk would be late."""
    stays: bool = False
    """It must reach the target from where it stands."""
    held: str = ""
    """The thing that is carried, put down, given, received or thrown."""
    part: str = ""
    """The joint of another figure that is aimed at."""
    up_m: Metres | None = None
    """How high two figures' hands meet."""
    pose: tuple[float, ...] = ()
    """The pelvis's height, and then each joint's rotation vector in radians."""


class Pin(Value, frozen=True):
    """When a section's moment falls. What comes before fits itself to that."""

    at_s: Time | None = None
    moment: Literal["", "start", "end", "takeoff", "top", "landing"] = ""
    """By default its contact, its arrival or its accent."""
    cue: str = ""
    """The moments that share a cue, in any figure's plan, fall together."""
    after: tuple[str, str] | None = None
    """Another figure, and the id of its section that must have ended before this one starts."""


class Fit(Value, frozen=True):
    """What staging has worked out for a section. It overrules the section's own pins. Each edit makes it anew."""

    course: tuple[tuple[float, float], ...] = ()
    """Left and forward of where the figure started. It ends exactly on the last."""
    facing_deg: Degrees | None = None
    """At the end, to the left of how the figure started."""
    count: Count | None = None
    duration_s: Duration | None = None
    point: tuple[Metres, Metres, Metres] | None = None
    """In the world: what is touched, the middle of what is gripped, or where the pelvis sits."""
    grip_m: Metres = 0.0
    """From that to a palm."""
    lands: tuple[Metres, Metres, Metres] | None = None
    """Where the middle of a thing that is thrown, kicked or pushed comes to rest."""


class Retouch(Value, frozen=True):
    """An edit of one event of a part as it is laid out. It goes with its count, and does nothing if that is gone."""

    track: Track
    do: Literal["set", "add", "retime", "delete"]
    phrase: Literal["entry", "cycle", "exit"] = "cycle"
    count: Count = 1
    at: Annotated[float, Meta(ge=0, le=1)] = 0.0
    """How far through that count, or the entry or the exit, the event is under way or the added one starts."""
    cell: Vector = (0.0, 0.0, 0.0)
    """Where a limb goes: -1, 0 or 1 to the left, up and forward."""
    by: Annotated[float, Meta(ge=-100_000, le=100_000)] = 0.0
    """How much later the event ends, as a share of the count."""


class Part(Value, frozen=True, kw_only=True):
    """What sections and layers share. `count` and `duration_s` are what the user pinned.

    With a duration alone, the action repeats, or holds its pose, to fill it; with a count too, it is stretched.
    """

    id: str
    name: str
    action: Action
    """Its own copy, already mirrored and resized."""
    side: Literal["left", "right", "both"] | None = None
    """With `direction` and `manner`, a note of what was asked for. Only `action` is performed."""
    direction: str | None = None
    manner: str | None = None
    count: Count | None = None
    duration_s: Duration | None = None
    speed: Speed = 1.0
    seed: int = 0
    """Another value gives another performance of this part alone."""
    beats: Beats | None = None
    """Its length in counts of the plan's tempo, in place of `duration_s`."""
    force: Effort = 1.0
    """Laban's weight: strong above 1, and light below."""
    snap: Effort = 1.0
    """Laban's time: sudden above 1, and sustained below."""
    anticipation: Effort = 1.0
    degree: Effort = 1.0
    """A note of how much of its manner the action has been given."""
    aim: Aim | None = None
    retouches: tuple[Retouch, ...] = ()


class Section(Part, frozen=True, kw_only=True):
    """An action in the plan's sequence."""

    distance_m: Annotated[float, Meta(ge=0, le=50_000)] | None = None
    """The length of the path."""
    turn_deg: Annotated[float, Meta(ge=-36_000, le=36_000)] | None = None
    """The whole turn to the left, spread over the section: a gait curves, and a jump spins in the air."""
    bearing_deg: float = 0.0
    """Swings the travel to the left of the facing: 45 makes a walk diagonal."""
    lead: Side | None = None
    """The foot of a gait's first step."""
    bridge: bool = False
    """Nobody asked for it: it only gets the body from one posture to the next."""
    on_beat: Beats | None = None
    """The count of the plan's tempo on which its first accent lands."""
    round: str = ""
    """The rounds that it is in, if it was repeated in rounds."""
    pace_m_s: Annotated[float, Meta(gt=0, le=100)] | None = None
    """How fast it travels once it is going. Starting and stopping take time of their own."""
    under_way: bool = False
    """If it is the first, it has begun already: a gait is in its stride, and a posture or a pose has been taken."""
    unfinished: bool = False
    """If it is the last, it breaks off after its last count, and does not come to rest."""
    pin: Pin | None = None
    fit: Fit | None = None


class Layer(Part, frozen=True, kw_only=True):
    """An action that takes its tracks (hands, torso, head) away from the sections under it. Later layers win."""

    over: tuple[str, ...] = ()
    """It spans these sections, by id; all of them when empty."""
    delay_s: Time = 0.0


class Adjustment(Value, frozen=True):
    """A change to one LingoMotion angle channel of the performed motion."""

    channel: str
    scale: float = 1.0
    """Multiplies the swing about its middle."""
    bias_deg: float = 0.0
    fixed_deg: float | None = None
    """Keeps the angle at this value."""
    over: tuple[str, ...] = ()
    """Sections, by id; all of them when empty."""


class Constraint(Value, frozen=True):
    """A joint is at a place, points in a direction or has an angle, for a time. Exactly one of the three is given."""

    joint: str
    place: Vector | None = None
    """Metres to the left, up and forward in the frame of `reference`."""
    direction: Vector | None = None
    angle_deg: float | None = None
    way: str = "flexion"
    """Which of the joint's three angles."""
    reference: str = "world"
    """One of "world", "body" for the floor under the pelvis and its heading, or a joint."""
    point: Vector = (0.0, 0.0, 0.0)
    """In the joint's own frame: the point that is placed, or the axis that points."""
    over: tuple[str, ...] = ()
    """Sections, by id; all of them when empty. The times count from the first one's start."""
    start_s: Time = 0.0
    end_s: Time | None = None
    """By default, when the last of them ends."""


class Like(Value, frozen=True):
    """A figure's plan is made from another's."""

    leader: str
    how: Literal["unison", "mirror", "follow"] = "unison"
    delay_s: Time = 0.0


class Figure(Value, frozen=True):
    name: str
    place: tuple[Metres, Metres] = (0.0, 0.0)
    """Where it starts: left and forward."""
    facing_deg: Degrees = 0.0
    like: Like | None = None
    plan: "Plan | None" = None
    """That of the first figure is the one that holds the scene."""


class Scene(Value, frozen=True):
    things: Annotated[tuple[Thing, ...], Meta(max_length=MAX_THINGS)] = ()
    figures: Annotated[tuple[Figure, ...], Meta(min_length=1, max_length=MAX_FIGURES)] = (Figure("first"),)

    @property
    def names(self) -> list[str]:
        return [thing.name for thing in self.things] + [figure.name for figure in self.figures]

    def thing(self, name: str) -> Thing | None:
        return next((thing for thing in self.things if thing.name == name), None)

    def figure(self, name: str) -> int | None:
        return next((at for at, figure in enumerate(self.figures) if figure.name == name), None)


class Plan(Value, frozen=True, dict=True):
    sections: tuple[Section, ...]
    layers: tuple[Layer, ...] = ()
    adjustments: tuple[Adjustment, ...] = ()
    duration_s: Duration | None = None
    """Stretches the whole to this length."""
    loop: bool = False
    """The last frame runs on into the first."""
    in_place: bool = False
    """The pelvis does not travel."""
    constraints: tuple[Constraint, ...] = ()
    bpm: Annotated[float, Meta(ge=10, le=400)] | None = None
    """The tempo, for parts that are counted in beats."""
    fps: Annotated[float, Meta(ge=1, le=240)] | None = None
    """The take's frame rate, if one was asked for."""
    flow: bool = False
    """Its sections pass into one another with their momentum, and a part's seed gives it a timing of its own."""
    scene: Scene | None = None

    @property
    def cast(self) -> tuple["Plan", ...]:
        """Each figure's own plan, without the scene."""
        if not self.scene:
            return (self,)
        return self._first, *(figure.plan for figure in self.scene.figures[1:] if figure.plan)

    @cached_property
    def _first(self) -> "Plan":
        own = replace(self, scene=None)
        vars(own).update(vars(self))
        return own

    def staged_in(self, scene: Scene | None) -> "Plan":
        """It keeps whatever has been worked out from it."""
        whole = replace(self, scene=scene)
        vars(whole).update(vars(self), _first=self)
        return whole


class Span(Value, frozen=True):
    """When a section or layer is performed, and how many counts that came to."""

    id: str
    start_s: float
    end_s: float
    count: int
    shared_m: float = 0.0
    """How much of its distance is covered in a turn before or after it."""

    def frames(self, fps: float) -> slice:
        return slice(round(self.start_s * fps), round(self.end_s * fps))


class Score(Value, frozen=True):
    """A plan laid out in time, or a motion as the detector reads it: every track's events from the very start."""

    duration_s: float
    opening: Pose
    tracks: dict[Track, tuple[Event, ...]]
    spans: dict[str, Span] = {}

    @property
    def frames(self) -> int:
        return max(1, round(self.duration_s * CORPUS_FPS))

    @property
    def events(self) -> tuple[Event, ...]:
        return tuple(event for events in self.tracks.values() for event in events)
