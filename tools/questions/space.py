"""How far, how high, how fast, at what angle and on which side."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from lamogen.generator.body.contacts import speed_of
from lamogen.generator.body.skeleton import SIDES
from lamogen.generator.labanlite.model.plan import Section
from lamogen.generator.metrics.facts import facts_of
from lamogen.generator.rotations import length
from lamogen.generator.signals import smoothed
from lamogen.tools.check.whole import seam_gap_m, seam_shows
from lamogen.tools.questions.body import FEET, HANDS, HEAD, PELVIS, BodyPart, leading
from lamogen.tools.questions.scenes import Question, Scene
from lamogen.tools.questions.times import flights
from lamogen.tools.wording.grammar import listed, plural, turned
from lamogen.tools.wording.limbs import limb_of, side_words
from lamogen.tools.wording.names import is_move

_GOES_M, _TURNS_DEG, _STRAIGHT = 0.15, 10, 0.9
_JUMP_M, _MOVES_M = 0.055, 0.04
_STRIDE_S, _STEADY_DEG = 0.25, 3
_BUSIER = 1.5
_WAYS = ("forward", "forward and to the left", "to the left", "backward and to the left", "backward")


def _metres(value: float) -> str:
    return f"{100 * value:.0f} cm" if abs(value) < 0.995 else f"{value:.2f} m"


def _displacement(scene: Scene) -> tuple[float, str]:
    """How far from its start it ends, and which way that is as it faced then."""
    move = (scene.motion.root[-1] - scene.motion.root[0]) @ (1j, 0, 1) * np.exp(-1j * scene.motion.heading[0])
    eighths = round(float(np.angle(move, deg=True)) / 45)
    return abs(move), _WAYS[abs(eighths)].replace("left", SIDES[eighths < 0])


def _turn(scene: Scene) -> str:
    """Empty if it hardly turns."""
    if abs(degrees := scene.facts.turn_left_deg) < _TURNS_DEG:
        return ""
    part = scene.part or (scene.take.plan.sections[0] if len(scene.take.plan.sections) == 1 else None)
    asked = abs(part.turn_deg or 0) if isinstance(part, Section) else 0
    return f"turns {turned(degrees)}" + f", for the {asked:.0f}° asked" * (0 < round(asked) != round(abs(degrees)))


def _mover(scene: Scene) -> str:
    return "the figure" if scene.name == "the turn" else scene.name


def _travel(scene: Scene) -> str:
    path_m, (away_m, way) = scene.facts.path_m, _displacement(scene)
    if path_m < _GOES_M:
        went = "stays on the spot"
    elif away_m > _STRAIGHT * path_m:
        went = f"covers {path_m:.1f} m {way}"
    else:
        end = f"{away_m:.1f} m {way} from where it began" if away_m > 2 * _GOES_M else "where it began"
        went = f"covers {path_m:.1f} m, ending {end}{',' * bool(_turn(scene))}"
    return f"{_mover(scene)} {listed(filter(None, (went, _turn(scene))))}"


def travel(question: Question) -> Iterator[str]:
    return map(_travel, question.subjects)


def _jump_m(scene: Scene) -> float:
    """How far the pelvis rises over where it is with the feet flat, in the highest flight."""
    if not (airborne := flights(scene, _JUMP_M)):
        return 0
    top_m = max(PELVIS.heights_m(scene.motion)[slice(*each)].max() for each in airborne)
    return max(top_m - scene.motion.skeleton.rest_m[0, 1], 0)


def _height(scene: Scene, part: BodyPart | None = None) -> tuple[float, str]:
    """With how much of a rise or fall that is. A jump counts for more than a limb's lift."""
    if not (part or scene.is_layer) and (jump_m := _jump_m(scene)) > _MOVES_M:
        clear = _metres(scene.motion.sole_heights.min(1).max())
        return 10 + jump_m, f"{scene.name} lifts the body {_metres(jump_m)}, and the feet clear the floor by {clear}"
    own = part or leading(scene.motion, scene.is_layer)
    heights = own.heights_m(scene.motion)
    rise_m, fall_m = heights.max() - heights[0], heights[0] - heights.min()
    if max(rise_m, fall_m) < _MOVES_M:
        level = f"{_metres(heights.mean())} above" if heights.max() > _MOVES_M / 2 else "on"
        return 0, f"{own.name} stays {level} the floor{scene.within}"
    if fall_m > rise_m:
        return (
            fall_m,
            f"{scene.name} lowers {own.name} by {_metres(fall_m)}, to {_metres(heights.min())} above the floor",
        )
    return 2 * rise_m, f"{scene.name} lifts {own.name} to {_metres(heights.max())} above the floor"


def height(question: Question) -> Iterator[str]:
    if question.body:
        for scene in question.subjects:
            yield from (text for _, text in sorted((_height(scene, part) for part in question.body), reverse=True))
    else:
        found = [_height(scene) for scene in question.scenes]
        yield from (text for _, text in (found if question.named else [max(found)]))


def _limb_speed(scene: Scene, part: BodyPart) -> tuple[float, str]:
    speeds = speed_of(part.places(scene.motion), scene.motion.fps)
    top = float(speeds.max())
    return top, f"{part.name} reaches {top:.1f} m/s{scene.within}, at {scene.time_s(int(speeds.argmax())):.1f} s"


def _speed(scene: Scene) -> str:
    ground = scene.take.travelling[scene.frames]
    path_m, seconds = facts_of(ground).path_m, scene.end_s - scene.start_s
    if path_m < _GOES_M:
        return max(_limb_speed(scene, part) for part in (PELVIS, HEAD, *HANDS, *FEET))[1]
    top = max(smoothed(speed_of(ground.root[:, ::2], ground.fps), _STRIDE_S * ground.fps).max(), path_m / seconds)
    treadmill = ", as on a treadmill" * bool(scene.facts.path_m < _GOES_M)
    return f"{scene.name} goes at {path_m / seconds:.1f} m/s on average, and {top:.1f} m/s at its fastest{treadmill}"


def speed(question: Question) -> Iterator[str]:
    if question.body:
        return (_limb_speed(scene, part)[1] for scene in question.subjects for part in question.body)
    travelling = [scene for scene in question.scenes[:12] if not question.named and scene.facts.path_m > _GOES_M]
    return map(_speed, travelling or question.subjects)


def _range(scene: Scene, part: BodyPart) -> str:
    words, degrees = max(part.angles_deg(scene.motion).items(), key=lambda each: np.ptp(each[1]))
    low, high = round(degrees.min()), round(degrees.max())
    went = f"stays at {low}°" if high - low < _STEADY_DEG else f"goes from {low}° to {high}°"
    return f"{part.name} {went} {words}{scene.within}"


def angle(question: Question) -> Iterator[str]:
    for scene in question.subjects:
        if question.body and not (question.body[0].kind == "body" and _turn(scene)):
            yield from (_range(scene, part) for part in question.body)
        else:
            yield f"{_mover(scene)} {_turn(scene) or 'ends facing the way that it began'}"


def _busier(scene: Scene, pair: list[BodyPart]) -> tuple[float, str]:
    """How far the busier of a pair moves, and its name, or the name of both."""
    far_m = [float(abs(np.diff(part.reaches_m(scene.motion))).sum()) for part in pair]
    both = f"both {plural(pair[0].kind)}"
    return max(far_m), pair[far_m[1] > far_m[0]].name if max(far_m) > _BUSIER * min(far_m) else both


def _side(scene: Scene, body: list[BodyPart]) -> str:
    part, facts = scene.part, scene.facts
    kinds = [body[0].kind] if body and body[0].side else ["arm", "leg"]
    of_feet = any(BodyPart(kind, "left").is_foot for kind in kinds)
    is_layer = scene.is_layer
    if part and is_layer and len(own := [hand for hand in HANDS if f"{hand.side}_hand" in part.action.tracks]) == 1:
        return f"{scene.name} uses the {own[0].side} {'arm' if of_feet else kinds[0]}"
    if part and part.side in SIDES and not part.action.gait and not is_move(part.name):
        on, words = side_words(part)
        # The busier limb is not the one that is stood on, and a tapping foot hardly leaves its place.
        if not body or ((on != "with" or limb_of(part) == "foot") and of_feet == bool(on)):
            return f"{scene.name} {'uses' if on == 'with' else f'is {on}'.strip()} {words}"
        if limb_of(part) in ("arm", "hand") and kinds[0] in ("arm", "hand"):  # The other may be as busy, in guard.
            return f"{scene.name} uses the {part.side} {kinds[0]}"
    if part and part.side and not body and not part.action.gait:
        kinds = ["arm" if is_layer or limb_of(part) == "arm" else "leg"]
    elif of_feet and not is_layer and facts.footfalls and (facts.path_m > _GOES_M or _turn(scene)):
        first = f"the {facts.footfalls[0][1]} foot steps first"
        if body and not facts.events["kick"]:
            return f"{first}{scene.within}"
        if not facts.events["kick"]:
            return f"{_mover(scene)} {_turn(scene) or f'goes {_displacement(scene)[1]}'}, and {first}"
    far_m, name = max(_busier(scene, [BodyPart(kind, side) for side in SIDES]) for kind in kinds)
    if kinds[0] not in ("arm", "leg", "hand", "foot") and far_m > 2 * _MOVES_M:
        return f"{name} {'move alike' if name.startswith('both') else 'moves more'}{scene.within}"
    return f"{scene.name} uses {name if far_m > 2 * _MOVES_M else f'neither {kinds[0]}'}"


def side(question: Question) -> Iterator[str]:
    said = [_side(scene, question.body) for scene in question.scenes[:12]]
    sided = [text for text in said if any(side in text for side in SIDES)]
    yield from said if question.named else sided or said


def loop(question: Question) -> Iterator[str]:
    take, (whole,) = question.take, replace(question, named=False).subjects
    goes = ", and each lap goes on from where the last one ended" * bool(_displacement(whole)[0] > _GOES_M)
    if seam_shows(take.motion):
        verdict, gap = "not cleanly" if take.plan.loop else "no, it does not loop", _metres(seam_gap_m(take.motion))
        yield f"{verdict}: the body jumps by {gap} from the last pose to the first"
    elif take.plan.loop or take.motion.loops:
        yield f"yes, it loops: the last frame runs on into the first{goes}"
    else:
        away_m = float(length(take.motion.root[-1, ::2] - take.motion.root[0, ::2]))
        yield "no, it does not loop: it plays once, though it ends in much the pose that it began in" + (
            f", {away_m:.1f} m away" * (away_m > _GOES_M)
        )
