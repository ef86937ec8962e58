"""A gait's steps, from however it is entered to however it is left."""

from collections.abc import Sequence
from math import dist

from msgspec.structs import replace

from lamogen.generator.labanlite.layout.corners import into_corner, out_of_corner
from lamogen.generator.labanlite.layout.gaits import braked, closing_step, first_step, other_foot, stride_of
from lamogen.generator.labanlite.layout.paces import eased_to
from lamogen.generator.labanlite.layout.setting import Built, Setting
from lamogen.generator.labanlite.model.cells import ON_FLOOR_M
from lamogen.generator.labanlite.model.phrases import joined
from lamogen.generator.labanlite.model.plan import (
    FEET,
    HANDS,
    STANDING,
    Action,
    Pose,
    Track,
)
from lamogen.generator.labanlite.model.poses import FAR_M, link, pose_after, poses_of


def steps_of(action: Action, count: int, lead: Track | None, paces: Sequence[float], setting: Setting) -> Built:
    """`paces` are those of the steps in which it gathers speed, and in which it loses it."""
    expected = poses_of(replace(action, entry=None, exit=None) if action.entry else action)
    strides = list(map(stride_of, action.cycle, expected))
    lead = other_foot(setting.stride.landed) if setting.stride else lead
    first = next((index for index, stride in enumerate(strides) if stride.landed == lead), 0)
    last = (first + count - 1) % len(strides)
    steps = [action.cycle[(first + index) % len(strides)] for index in range(count)]
    before = expected[first] if setting.begun else setting.pose
    pose, stride, phrases = before, strides[last], []
    speed_in = setting.stride.speed_m_s if setting.stride else 0
    slower = dict(enumerate(() if setting.begun else (pace for pace in paces if pace > speed_in)))
    for index, pace in zip(range(count - 1, -1, -1), () if setting.runs_on else paces, strict=False):
        slower[index] = min(pace, slower.get(index, pace))
    for index in slower.keys() & range(count):
        steps[index] = eased_to(steps[index], expected[(first + index) % len(strides)], slower[index])
    stride = stride._replace(speed_m_s=slower.get(count - 1, stride.speed_m_s))
    if setting.corners or not setting.runs_on:
        steps[-1], stride = braked(steps[-1], stride)
    if not setting.stride:
        unused = {track: place for track, place in setting.rest.items() if track not in action.tracks}
        ready = max(pose[foot][1] for foot in FEET) < ON_FLOOR_M and pose["pelvis"][0] > 0.75
        ready = ready and dist(pose["left_foot"], pose["right_foot"]) < 0.45
        lower = {} if ready else {track: setting.rest[track] for track in (*FEET, "pelvis")}
        raised = {
            hand: STANDING[hand]
            for hand in HANDS
            if hand in action.tracks and dist(pose[hand], expected[first][hand]) > FAR_M
        }
        if way := link(pose, unused | lower | raised):
            phrases, pose = [way], pose_after(way, pose)
    if setting.stride and setting.stride.passing:
        steps[0] = out_of_corner(steps[0], expected[first], pose, speed_in)
    elif not setting.begun:
        steps[0] = first_step(steps[0], expected[first], pose, speed_in)
    counted = range(len(phrases), len(phrases) + count)
    if setting.corners:
        following = (last + 1) % len(strides)
        onto, passing = into_corner(action.cycle[following], expected[following], stride.speed_m_s)
        return Built([*phrases, *steps, onto], counted, before, stride._replace(passing=passing))
    if setting.runs_on:
        return Built(phrases + steps, counted, before, stride)
    pose = pose_after(
        joined(steps[-3:]), pose if count <= 3 else pose | _taken(action, expected[(last - 2) % len(strides)])
    )
    arrival = setting.arrivals.get(stride.landed, {})
    closing = closing_step(pose, stride, setting.rest | arrival, bool(arrival) and stride != strides[last])
    return Built(
        [*phrases, *steps, closing, *setting.finish(pose_after(closing, pose))], counted, before, None, stride.landed
    )


def _taken(action: Action, pose: Pose) -> Pose:
    return {track: pose[track] for track in action.tracks}
