"""Adjustments and constraints, by the body's parts and not by its channels."""

from collections.abc import Iterator

from lamogen.generator.body.angles import sideless
from lamogen.generator.labanlite.layout.score import compile_plan
from lamogen.generator.labanlite.model.plan import Adjustment, Constraint, Plan
from lamogen.generator.performing.goals.constraints import times_of
from lamogen.tools.wording.grammar import compared, listed
from lamogen.tools.wording.parts import during

_TRUNK = {
    "trunk": "trunk",
    "lumbar": "lower back",
    "thoracic": "upper back",
    "chest": "chest",
    "neck": "neck",
    "head": "head",
}
_LIMBS = {"collar": "shoulder", "shoulder": "arm", "hip": "leg"}
_OUT_IN = ("turn", "further out", "further in")
_TRUNK_WAYS = {
    "flexion": ("lean", "further forward", "further back"),
    "bend": ("lean", "further left", "further right"),
    "rotation": ("turn", "further left", "further right"),
}
_LIMB_WAYS = {
    "flexion": ("bend", "more", "less"),
    "shoulder_flexion": ("reach", "further forward", "further back"),
    "hip_flexion": ("lift", "further forward", "further back"),
    "ankle_flexion": ("flex", "more", "less"),
    "abduction": ("open", "wider", "less wide"),
    "protraction": ("sit", "further forward", "further back"),
    "elevation": ("sit", "higher", "lower"),
    "supination": ("turn", "further palm up", "further palm down"),
}
"""A verb, and the words for more and for less."""
_AXES = (("to the right", "to the left"), ("down", "up"), ("back", "forward"))


def _joint(channel: str) -> tuple[str, bool, tuple[str, str, str]]:
    """Its name, whether that is a pair, and its way."""
    plain = sideless(channel)
    joint, _, way = plain.partition("_")
    if joint in _TRUNK:
        return f"the {_TRUNK[joint]}", False, _TRUNK_WAYS.get(way, _OUT_IN)
    name, ways = _LIMBS.get(joint, joint), _LIMB_WAYS.get(plain) or _LIMB_WAYS.get(way, _OUT_IN)
    return (f"the {name}s" if plain == channel else f"the {channel.partition('_')[0]} {name}"), plain == channel, ways


def _when(over: tuple[str, ...], plan: Plan) -> str:
    everywhere = all(section.id in over or section.bridge for section in plan.sections)
    return f" {during(over, plan)}" if over and not everywhere else ""


def adjustment_words(adjustment: Adjustment, plan: Plan) -> str:
    name, is_pair, (verb, more, less) = _joint(adjustment.channel)

    def does(verb: str) -> str:
        return verb if is_pair else verb + ("es" if verb.endswith(("x", "ch")) else "s")

    def changes() -> Iterator[str]:
        if (fixed := adjustment.fixed_deg) is not None:
            way = (more if fixed > 0 else less).removeprefix("further ")
            at = (
                f"bent at {fixed:g}°"
                if verb == "bend"
                else f"at {abs(fixed):g}° {way}"
                if " " in more
                else f"at {fixed:g}°"
            )
            yield f"{does('stay')} {at if fixed else 'straight'}"
        elif adjustment.scale != 1:
            swings = "bend" if verb == "bend" else "twist" if adjustment.channel.endswith("rotation") else "swing"
            swing = f"{does(swings)} {compared(adjustment.scale, 'more', 'less', 'far')}"
            yield swing if adjustment.scale else f"{does('stop')} swinging"
        if bias := adjustment.bias_deg:
            yield f"{does(verb)} {abs(bias):g}° {more if bias > 0 else less}"

    return f"{name} {listed(changes()) or does('move') + ' as before'}{_when(adjustment.over, plan)}"


def unadjusted_words(adjustment: Adjustment) -> str:
    return f"removed an adjustment of {_joint(adjustment.channel)[0]}"


def held_joint(constraint: Constraint) -> str:
    return f"the {constraint.joint}".replace("_", " ")


def constraint_words(constraint: Constraint, plan: Plan) -> str:
    ways = [
        (abs(value), words[value > 0])
        for words, value in zip(_AXES, constraint.place or constraint.direction or (), strict=False)
        if value
    ]
    origin = {"world": "the start", "body": "the spot under the body"}.get(
        constraint.reference, f"the {constraint.reference}".replace("_", " ")
    )
    if constraint.start_s == constraint.end_s:
        time_s = times_of(constraint, compile_plan(plan))[0]
        return f"{'the gaze' if constraint.joint == 'head' else held_joint(constraint)} has a key at {time_s:.2f} s"
    if constraint.place:
        what = (
            f"is held {listed(f'{size:g} m {way}' for size, way in ways)} from {origin}"
            if ways
            else f"is held at {origin}"
        )
    elif constraint.direction:
        what = f"points {listed(way for _, way in ways)}"
    else:
        what = f"is held at {constraint.angle_deg:g}° of {constraint.way}"
    times = f" from {constraint.start_s:g} s" * bool(constraint.start_s)
    times += f" until {constraint.end_s:g} s" if constraint.end_s is not None else ""
    return f"{held_joint(constraint)} {what}{times}{_when(constraint.over, plan)}"
