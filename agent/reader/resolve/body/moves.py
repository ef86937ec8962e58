"""Frames that say what body parts do, as the settings of a `move`."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from lamogen.agent.reader.frames import Frame, Span
from lamogen.agent.reader.resolve.body.limbs import TRUNK, by_part, held_limb, limb_of
from lamogen.agent.reader.resolve.body.terms import poses_of
from lamogen.agent.reader.resolve.body.ways import FLAT_WAYS
from lamogen.agent.reader.resolve.script import Call, Limb, Script, Settings, Step
from lamogen.agent.reader.resolve.settings import length_of, manner_of, qualities, side_of, strength, whole
from lamogen.agent.reader.resolve.targets import last_side
from lamogen.agent.reader.schema import EFFORTS, WAYS
from lamogen.generator.body.skeleton import SIDES, other_side
from lamogen.generator.errors import UserError
from lamogen.generator.labanlite.layout.sequence import left_by
from lamogen.generator.labanlite.model.plan import HANDS
from lamogen.generator.labanlite.model.poses import poses_of as action_poses
from lamogen.generator.moves.words import REPEATING, read

_SPEEDS = {"faster": 1.35, "slower": 0.65, "shorter": 1.35}
_STOCK = {"up": "raise arm", "forward": "raise arm forward", "out": "raise arm sideways", "rest": "lower arm"}
"""A plain straight arm is a record, whose edits are the quickest."""
_TO_AND_FRO = 3
_ASIDE_M, _ABOVE_M = 0.4, 0.45
"""From the chest, beyond which a hand is not straight ahead."""


def _repeats(poses: Sequence[str]) -> bool:
    return any(word in pose for pose in poses for word in REPEATING)


def _own_poses(frame: Frame, limb: Limb, again: bool) -> list[str]:
    poses, rest = poses_of(frame, limb, again), f"{limb.words} rest"
    in_turn = side_of(frame) == "alternate" and limb.side in SIDES and not _repeats(poses)
    if (frame.take("return") or in_turn) and not (poses and poses[-1].endswith(" rest")):
        poses.append(rest)
    return poses + [" ".join(map(other_side, pose.split(" "))) for pose in poses if in_turn]


def _in_posture(frame: Frame, leg: Limb, posture: str) -> tuple[Frame, Limb]:
    """Seated, legs cross at the knee. Facing the floor, a leg rises behind."""
    if frame.has("cross") and posture == "sit":
        knee = Limb("knee", "right" if leg.side == "both" else leg.side)
        return frame.without("cross", "to.", "above").plus([Span("to.knee", "", "other")]), knee
    aimless = leg.part == "leg" and frame.has("raise", "straighten") and not frame.has(*FLAT_WAYS, "to.")
    if aimless and posture in ("all_fours", "plank", "lie_front"):
        return frame.without("up", "raise").plus([Span("back", "")]), leg
    return frame, leg


def _as_a_look(frame: Frame) -> Frame:
    """A hand that is named after a look, and told to do nothing, is what is looked at."""
    tags = [span.tag for span in frame.spans]
    if "look" not in tags or tags[-1] != "hand" or not frame.says_only("look", "twist", "raise", "head", "hand"):
        return frame
    return frame.without("hand").plus([Span("to.hand", "", frame.spans[-1].side)])


def _at_a_hand(frame: Frame, script: Script) -> Frame:
    """A look at a hand goes to where the plan leaves that one, or else the higher."""
    pose, side = left_by(script.draft.current.sections)[0], frame.find("to.hand")[0].side
    for layer in script.draft.current.layers:
        pose = pose | {track: action_poses(layer.action)[-1][track] for track in layer.action.tracks if track in HANDS}
    left_m, up_m, _ = max((pose[hand] for hand in HANDS if side not in SIDES or side in hand), key=lambda at: at[1])
    ways = [SIDES[left_m < 0]] * (abs(left_m) > _ASIDE_M) + ["up"] * (up_m > _ABOVE_M) + ["down"] * (up_m < 0)
    return frame.without("raise").plus(Span(way, "") for way in ways or ["forward"])


def _released(script: Script) -> list[Limb]:
    """What "back to neutral" means after a pose of several parts.

    In the same message it is each limb of the kind that was said last, and in a later one all of the pose.
    """
    own = [limb for limb in script.posed if limb.kind == script.posed[-1].kind]
    if script.editing and not (script.calls or script.posed) and (last := script.draft.parts[-1]).action.held:
        with suppress(UserError):  # A record's name is no pose.
            own = [Limb(t.part, SIDES[t.side] * (t.part not in TRUNK)) for terms in read(last.name) for t in terms]
    return list(dict.fromkeys(Limb(limb.kind, limb.side) for limb in own)) if len({*own}) > 1 else []


def _facing_away(frames: Sequence[Frame]) -> list[Frame]:
    """A palm that is "out" on a hand that is held up or ahead faces forward, as in "hands up, palms out"."""
    ahead = any(each.has("forward", "front", "up", "above", "to.") for each in frames)
    if not ahead or any(each.has("out", "diagonal", "to.body", *SIDES) for each in frames):
        return list(frames)
    return [
        each.without("palm.out").plus(replace(span, tag="palm.forward") for span in each.find("palm.out"))
        for each in frames
    ]


def _at_once(frames: Sequence[Frame], script: Script) -> tuple[list[str], list[Limb]]:
    """The poses of frames that happen together, and their limbs."""
    if len(frames) == 1 and frames[0].says_only("relax") and (rests := _released(script)):
        frames[0].take("relax")
        return ["; ".join(f"{limb.words} rest" for limb in rests)], rests
    said, limbs = list[list[str]](), list[Limb]()
    for frame in (piece for each in _facing_away(frames) for piece in by_part(_as_a_look(each))):
        limb = script.limb = limb_of(
            frame,
            script.limb or (held_limb(script.opening) if script.editing else None),
            last_side(script.opening) if script.editing else "",
        )
        if limb.part == "head" and frame.has("to.hand") and not frame.has(*WAYS) and script.has_plan:
            frame = _at_a_hand(frame, script)
        if limb.part == "hand" and frame.has("to.") and not frame.has("level", "to.body", "to.floor"):
            frame = frame.without("back")  # "Back to the cheek" says only how it gets there.
        if limb.kind == "leg" and script.has_plan:
            frame, limb = _in_posture(frame, limb, script.posture)
        own = _own_poses(
            frame, limb, any(each.kind == limb.kind and limb.side in (each.side, "both") for each in limbs)
        )
        if not (own or frame.left_over or len(frames) > 1):
            raise UserError(f'"{frame.text}" does not say what the {limb.words} should do.')
        said, limbs = [*said, own], [*limbs, limb]
    script.posed = limbs
    poses = (dict.fromkeys(own[n] for own in said if n < len(own)) for n in range(max(map(len, said))))
    return list(map("; ".join, poses)), limbs


def _timing(frames: Sequence[Frame], script: Script, poses: Sequence[str]) -> Settings:
    found: Settings = {}
    for frame in frames:
        if (count := frame.amount("count", "num")) and (count.stated or count.value > 1):
            found["count"] = max(whole(count.value) // (1 + (side_of(frame) == "alternate" and len(poses) > 1)), 1)
        found |= (length := length_of(frame, script))
        if "seconds" in length and frame.has("hold") and not _repeats(poses):
            found["hold"] = found.pop("seconds")
        if speed := frame.value(*_SPEEDS):
            found["speed"] = round(_SPEEDS[speed] ** strength(frame), 3)
        frame.take("too", "normal", "each")
    first = frames[0]
    if (
        len(poses) == 2
        and first.has("shift", "twist")
        and not first.has("palm.", "return", "angle")
        and len(frames) == 1
    ):
        found = found if found.keys() - {"speed"} else found | {"count": _TO_AND_FRO}
    return found


def _stock(poses: Sequence[str], limbs: Sequence[Limb], timing: Settings, script: Script) -> list[Step]:
    limb, after_a_move = limbs[0], script.steps and not script.steps[-1].record
    if len({*limbs}) > 1 or limb.part not in ("arm", "hand") or {"hold", "beats"} & {*timing} or after_a_move:
        return []
    arm = Limb("arm", limb.side).words
    names = [_STOCK.get(pose.replace(f"{limb.words} rest", "rest").removeprefix(f"{arm} "), "") for pose in poses]
    lowers = names[0] == "lower arm" and (script.steps or names[1:])
    if not all(names) or names[1:] not in ([], ["lower arm"]) or lowers:
        return []
    return [
        Step(script.library.get(name), {"side": limb.side} | (timing if not n else {})) for n, name in enumerate(names)
    ]


def _extras(frames: Sequence[Frame], poses: Sequence[str]) -> list[Call]:
    found: list[Call] = []
    for frame in frames:
        efforts = qualities(replace(frame, spans=tuple(frame.find(*EFFORTS, "bit", "very", "less"))))
        if how := manner_of(frame) | {name: round(factor, 3) for name, factor in efforts.items()}:
            found.append(("change", how))
        if side_of(frame) == "each" or (side_of(frame) == "alternate" and _repeats(poses)):
            found += [("change", {"side": "each"})] * any(side in poses[0].split()[0] for side in SIDES)
        found += [("omit", {"words": thing.text, "mimed": True}) for thing in frame.take("thing")[:1]]
    return found


def _one_at_a_time(frame: Frame, script: Script) -> Frame:
    """A figure that stands shakes or circles its legs in turn."""
    legs = frame.has("leg", "foot") and frame.has(*REPEATING) and side_of(frame) == "both"
    return (
        frame.plus([Span("side.each", "")]) if legs and not (script.has_plan and script.posture != "stand") else frame
    )


def moved(run: Sequence[Sequence[Frame]], script: Script) -> list[Step]:
    """One move, through the poses of each list of frames in turn."""
    run = [[_one_at_a_time(frame, script) for frame in frames] for frames in run]
    poses, limbs, frames = list[str](), list[Limb](), [frame for frames in run for frame in frames]
    for at_once in filter(None, run):
        own, theirs = _at_once(at_once, script)
        poses, limbs = poses + own, limbs + theirs
    if not poses:
        return []
    timing = _timing(frames, script, poses)
    if timing.get("count", 1) > 1 and len(poses) == 2 and all(each.endswith(" rest") for each in poses[1].split(";")):
        del poses[1]  # What repeats comes back by itself.
    steps = _stock(poses, limbs, timing, script) or [Step(None, {"pose": " > ".join(poses), **timing})]
    steps[0].extras += _extras(frames, poses)
    return steps
