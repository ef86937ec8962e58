from dataclasses import replace

import numpy as np
import pytest
from scipy.optimize import least_squares
from scipy.spatial.transform import Rotation

from lamogen.generator.body.angles import CHANNEL, CHANNELS, JOINTS, angles_of, motion_of
from lamogen.generator.body.flesh import lowest_points
from lamogen.generator.body.motion import Motion
from lamogen.generator.body.ranges import HIGHEST_DEG, LOWEST_DEG, turns_rad
from lamogen.generator.body.skeleton import HUMAN, JOINT, NAMES, PARENTS, Skeleton, pair
from lamogen.generator.rotations import length
from lamogen.generator.solver.goals import EXACT, Angle, Direction, Floor, Place
from lamogen.generator.solver.solver import Span, solved

WRIST, ARM = JOINT["left_wrist"], [JOINT["left_shoulder"], JOINT["left_elbow"]]


def standing(frames=1, **degrees):
    angles = np.zeros((frames, len(CHANNELS)))
    for side in ("left", "right"):
        for name, value in {"shoulder_abduction": 20, "elbow_flexion": 50, "knee_flexion": 20, **degrees}.items():
            angles[:, CHANNEL[f"{side}_{name}"]] = value
    return motion_of(angles, np.tile((0, 0.93, 0), (frames, 1)), np.eye(3))


def only(motion, joints):
    freedom = np.zeros(motion.rotations.shape[:2])
    freedom[:, joints] = 1
    return freedom


def placed(motion, joint, target):
    return Place(np.full((len(motion), 1), EXACT), [joint], np.tile(target, (len(motion), 1, 1)))


def posed(motion, goal, freedom=None):
    return solved(motion, [], freedom, spans=[Span(goal, np.ones(len(motion)))])


def walked_to(skeleton, root, rotations, joint):
    """A joint's place, found without the product's kinematics."""
    place = np.zeros(3)
    while joint:
        parent = skeleton.parents[joint]
        place, joint = rotations[parent] @ (place + skeleton.rest_m[joint] - skeleton.rest_m[parent]), parent
    return root + place


@pytest.mark.parametrize("seed", range(6))
def test_a_place_is_met_with_as_little_change_as_a_general_optimiser_finds(seed):
    start = standing()
    target = start.positions[0, WRIST] + np.random.default_rng(seed).uniform(-0.06, 0.06, 3) + (0, 0.06, 0)
    bending = start.rotations[0, ARM[1]].T @ standing(elbow_flexion=51).rotations[0, ARM[1]]
    hinge = Rotation.from_matrix(bending).as_rotvec() / np.radians(1)

    def residuals(x):
        rotations = start.rotations[0].copy()
        rotations[ARM] = rotations[ARM] @ Rotation.from_rotvec([x[:3], x[3] * hinge]).as_matrix()
        return np.r_[1e3 * (walked_to(HUMAN, start.root[0], rotations, WRIST) - target), x / (0.5, 0.5, 0.5, 0.7)]

    best = least_squares(residuals, np.zeros(4)).x
    motion = solved(start, [placed(start, WRIST, target)], only(start, ARM))
    assert length(walked_to(HUMAN, motion.root[0], motion.rotations[0], WRIST) - target) < 0.001
    turned = Rotation.from_matrix(start.rotations[0, ARM].swapaxes(1, 2) @ motion.rotations[0, ARM]).magnitude()
    assert turned == pytest.approx([length(best[:3]), abs(best[3])], abs=np.radians(2))
    assert np.delete(motion.rotations - start.rotations, ARM, 1) == pytest.approx(0, abs=1e-6)


def test_a_knee_bends_by_the_law_of_cosines():
    start, (hips, knees, ankles) = standing(), (pair(part) for part in ("hip", "knee", "ankle"))
    targets = start.positions[:, ankles] + [(0, 0.2, 0.1), (0.05, 0.1, -0.1)]
    joints = solved(start, [Place(np.full((1, 2), EXACT), ankles, targets)]).positions[0]
    thigh, shin = (length(HUMAN.offsets_m[bone]) for bone in (knees, ankles))
    cosine = (length(targets[0] - start.positions[0, hips]) ** 2 - thigh**2 - shin**2) / 2
    assert ((joints[knees] - joints[hips]) * (joints[ankles] - joints[knees])).sum(1) == pytest.approx(cosine, abs=1e-4)
    assert joints[ankles] == pytest.approx(targets[0], abs=5e-4)


def test_what_is_out_of_reach_is_missed_by_the_distance_beyond_the_arm():
    start = standing()
    goal = placed(start, WRIST, start.positions[0, ARM[0]] + (0.6, 0, 0.8))
    arm_m = length(HUMAN.offsets_m[[ARM[1], WRIST]]).sum()
    assert goal.misses(posed(start, goal, only(start, ARM))).item() == pytest.approx(1 - arm_m, abs=0.01)


def test_an_angle_is_met_up_to_the_joints_limit():
    start, channels = standing(), np.array([CHANNEL["left_elbow_flexion"], CHANNEL["right_knee_flexion"]])
    goal = Angle(np.full((1, 2), EXACT / 9), channels, np.array([[110.0, -30]]))
    motion = posed(start, goal)
    assert angles_of(motion)[0, channels] == pytest.approx([110, 0], abs=0.5)
    assert np.degrees(goal.misses(motion)[0]) == pytest.approx([0, 30], abs=0.5)
    assert ((angles_of(motion) > LOWEST_DEG - 0.2) & (angles_of(motion) < HIGHEST_DEG + 0.2)).all()


def test_a_direction_is_met():
    start, head, wanted = standing(), JOINT["head"], np.array([0.6, 0, 0.8])
    motion = posed(start, Direction(np.full((1, 1), EXACT), [head], np.array([[0, 0, 1.0]]), wanted[None, None]))
    assert motion.world[0, head, :, 2] == pytest.approx(wanted, abs=0.005)


def test_a_goal_that_begins_at_once_makes_no_pop():
    start = standing(40)
    goal = placed(start, WRIST, (0.3, 1.85, 0.1))
    goal.weights[:20] = 0
    motion = solved(start, [goal], only(start, JOINTS))
    assert np.degrees(turns_rad(motion.rotations).max()) < 66
    assert goal.misses(motion)[24:].max() < 0.002
    assert motion.rotations[:5] == pytest.approx(start.rotations[:5], abs=1e-6)


def test_a_body_in_the_floor_comes_out_of_it():
    start = standing(5).shifted(np.array([0, -0.15, 0]))
    assert lowest_points(solved(start, [Floor.under(start)]))[0].min() > -0.015


def test_another_skeleton_with_a_finger_is_solved_as_it_is():
    rest = np.vstack([0.6 * HUMAN.rest_m, 0.6 * HUMAN.rest_m[WRIST] + (0.08, 0, 0)])
    child, finger, adult = Skeleton(rest, (*NAMES, "left_index"), (*PARENTS, WRIST)), len(NAMES), standing()
    start = Motion(0.6 * adult.root, np.hstack([adult.rotations, np.eye(3)[None, None]]), 60, child)
    target = start.positions[0, finger] + (-0.05, 0.15, 0.05)
    motion = solved(start, [placed(start, finger, target), Floor.under(start)])
    assert motion.skeleton is child
    assert length(walked_to(child, motion.root[0], motion.rotations[0], finger) - target) < 0.002


def test_a_motion_that_meets_its_goals_is_left_as_it_is():
    start = replace(standing(3), root=np.tile((0, 1.0, 0), (3, 1)))
    motion = solved(start, [placed(start, WRIST, start.positions[0, WRIST]), Floor.under(start)])
    assert motion.rotations == pytest.approx(start.rotations, abs=1e-6)
