"""Counts, tempo and accents, measured in the joints' own positions."""

import dataclasses

import numpy as np
import pytest
from msgspec.structs import replace

from lamogen.generator.body.skeleton import JOINT, pair
from lamogen.generator.errors import UserError
from lamogen.generator.labanlite.layout.guide import guide_of
from lamogen.generator.labanlite.layout.score import accents_of, compile_plan
from lamogen.generator.labanlite.layout.verbatim import written_out
from lamogen.generator.labanlite.model.plan import Action, Event, Form, Phrase, Plan, Section
from lamogen.generator.metrics.facts import facts_of
from lamogen.generator.performing.performer import perform
from lamogen.knowledge_base.library import Library
from lamogen.tools.check.beats import beat_faults
from lamogen.tools.check.reading import reading_of
from lamogen.tools.check.report import checked
from lamogen.tools.draft import Draft
from lamogen.tools.edits.tempo import Tempo, counts_at_speed, tempo, whole_at_speed
from lamogen.tools.toolbox import run_tool
from lamogen.ui.staff.svg import PX_PER_S, strips

LIBRARY = Library("")
FRAME_S = 0.051
ROUTINE = (("step touch", {"beats": 8}), ("punch", {"beats": 4, "count": 4}), ("jumping jack", {"beats": 8}))


def plan_of(bpm, *calls, **more):
    draft = Draft(LIBRARY)
    for name, settings in calls:
        draft = run_tool(draft, "add", {"action": name, **settings})
    return replace(draft.current, bpm=bpm, **more)


def done(plan):
    take = perform(plan)
    assert not checked(take).mismatches
    return take.motion


def at_tempo(plan, bpm):
    return tempo(Draft(LIBRARY, plan), Tempo(bpm)).current


def peaks_s(values, share=0.85):
    """The time of the highest value in each run of high ones."""
    high = np.flatnonzero(values > values.min() + share * np.ptp(values))
    return np.array([run[values[run].argmax()] for run in np.split(high, np.flatnonzero(np.diff(high) > 1) + 1)]) / 20


def claps_s(motion):
    return peaks_s(-np.linalg.norm(np.diff(motion.positions[:, pair("wrist")], axis=1)[:, 0], axis=1))


def falls_s(motion):
    return np.array([time_s for time_s, _ in facts_of(motion).footfalls])


def on_counts(times_s, counts, bpm):
    return len(times_s) == len(counts) and abs(times_s - np.array(counts) * 60 / bpm).max() < FRAME_S


def in_counts(plan):
    per_s, spans = (plan.bpm or 120) / 60, compile_plan(plan).spans
    return [
        (round(span.end_s * per_s, 3), span.count, [round(each.time_s * per_s, 3) for each in accents_of(plan)[id]])
        for id, span in spans.items()
    ]


@pytest.mark.parametrize("bpm", [90, 128])
def test_a_march_steps_and_claps_on_every_count(bpm):
    motion = done(plan_of(bpm, ("march", {"beats": 8}), ("clap", {"beats": 8, "where": "during all"})))
    assert motion.duration_s == pytest.approx(8 * 60 / bpm, abs=0.026)
    assert on_counts(falls_s(motion), range(1, 9), bpm)
    assert on_counts(claps_s(motion), range(1, 9), bpm)


def test_a_punch_and_a_kick_are_at_full_reach_on_the_beat():
    joints = done(plan_of(110, ("punch", {"beats": 4, "count": 4}), ("kick", {"beats": 4, "count": 1}))).positions
    ahead = joints[..., 2] - joints[:, :1, 2]
    assert on_counts(peaks_s(ahead[:50, JOINT["right_wrist"]]), [1, 2, 3, 4], 110)
    assert on_counts(peaks_s(ahead[:, JOINT["right_ankle"]]), [6], 110)


@pytest.mark.parametrize("bpm", [None, 60, 128])
def test_moves_of_one_count_each_arrive_on_their_counts(bpm):
    places = [(-0.25, 0.6, 0.1), (-0.65, 0.15, 0.05), (-0.2, 0.15, 0.5), (-0.23, -0.35, 0.09)]
    moves = (Phrase(0.8, (Event("right_hand", 0, 0.8, 0, place, form=Form()),)) for place in places)
    actions = (Action((move,), held=True, starts="any", ends="any") for move in moves)
    sections = tuple(Section(id=f"s{k}", name="move", action=action, beats=1) for k, action in enumerate(actions))
    motion, beat_s = done(Plan(sections, bpm=bpm)), 60 / (bpm or 120)
    wrist = motion.positions[:, JOINT["right_wrist"]] - motion.positions[:, JOINT["spine3"]]
    assert motion.duration_s == pytest.approx(4 * beat_s, abs=0.026)
    for count, place in enumerate(places, 1):
        gaps, frame = np.linalg.norm(wrist - place, axis=1), min(round(20 * count * beat_s), len(wrist) - 1)
        assert gaps[frame] < 0.1 and gaps[frame - round(10 * beat_s)] > 0.2


def test_ten_minutes_do_not_drift():
    once = plan_of(128, ("march in place", {"beats": 7}), ("jumping jack", {"beats": 8}), ("clap", {"beats": 1}))
    plan = replace(once, sections=tuple(replace(each, id=f"s{k}") for k, each in enumerate(once.sections * 80)))
    assert compile_plan(plan).duration_s == pytest.approx(600, abs=1e-6)
    assert [count for *_, counts in in_counts(plan) for count in counts] == list(range(1, 1281))


def test_a_slow_tempo_leaves_a_flight_its_length():
    def aloft(bpm, **counted):
        return (done(plan_of(bpm, ("jump", {"count": 1, **counted}))).sole_heights.min(1) > 0.03).sum()

    assert abs(aloft(50, beats=4) - aloft(None)) <= 1


def test_free_parts_come_to_whole_counts_and_timed_ones_keep_their_seconds():
    calls = ("bow", {}), ("walk", {"count": 5}), ("pause", {"seconds": 2}), ("clap", {"beats": 4})
    plan = plan_of(128, *calls)
    (bow, *_), (walk, steps, _), _, (end, _, claps) = in_counts(plan)
    pause = compile_plan(plan).spans["s3"]
    assert (bow % 1, walk % 1, steps, pause.end_s - pause.start_s) == (0, 0, 5, pytest.approx(2))
    assert end % 1 == 0 and claps == [end - 3, end - 2, end - 1, end]
    done(plan)


def test_on_beat_waits_reads_a_passed_count_in_the_next_eight_and_refuses_the_rest():
    motion = done(plan_of(120, ("jump", {"on_beat": 5}), ("clap", {"on_beat": 2, "count": 1})))
    assert on_counts(falls_s(motion)[:1], [5], 120) and on_counts(claps_s(motion), [10], 120)
    with pytest.raises(UserError, match=r"count 12.*until count 16"):
        compile_plan(plan_of(120, ("walk", {"beats": 16}), ("jump", {"on_beat": 12})))


def test_a_gait_stops_to_wait_and_a_free_part_makes_way():
    motion = done(plan_of(120, ("walk", {"beats": 4}), ("run", {"on_beat": 8, "count": 2})))
    assert on_counts(falls_s(motion)[:6], [1, 2, 3, 4, 8, 9], 120)
    plan = plan_of(90, ("raise arm", {"on_beat": 1}), ("clap", {"on_beat": 2, "count": 1}), ("kick", {"on_beat": 4}))
    assert [counts for *_, counts in in_counts(plan)] == [[1], [2], [4]]


@pytest.mark.parametrize("calls", [ROUTINE, [("march", {"beats": 4}), ("clap", {"where": "during all"})]])
def test_a_counted_loop_has_no_seam(calls):
    done(plan_of(128, *calls, loop=True))


@pytest.mark.parametrize("bpm", [70, 128, 150])
def test_a_new_tempo_keeps_every_count_and_repeat(bpm):
    plan = plan_of(120, *ROUTINE, ("bow", {}), ("wave", {"where": "during s1"}))
    assert in_counts(at_tempo(plan, bpm)) == in_counts(plan)
    assert in_counts(at_tempo(at_tempo(plan, bpm), 120)) == in_counts(plan)


def test_an_uncounted_motion_is_put_to_a_tempo_and_taken_off_it():
    plan = plan_of(None, ("walk", {"count": 6}), ("clap", {}))
    motion = done(at_tempo(plan, 100))
    first = round(claps_s(motion)[0] * 100 / 60)
    assert on_counts(falls_s(motion), range(1, 8), 100) and on_counts(claps_s(motion), range(first, first + 4), 100)
    # The hands rise for the claps in the time after the last step, and wait no whole count beyond that.
    entry, cycle = plan.sections[1].action.entry, plan.sections[1].action.cycle[0]
    assert 0 < first - 7 < 1 + (entry.duration_s + cycle.duration_s) * 100 / 60
    assert at_tempo(at_tempo(plan, 120), 0) == plan
    with pytest.raises(UserError, match="from 10 to 400"):
        at_tempo(plan, 900)


def test_a_new_motion_takes_its_tempo_at_its_own_pace():
    draft = run_tool(Draft(LIBRARY), "add", {"action": "sprint", "beats": 8})
    plan = tempo(draft, Tempo(80)).current
    assert plan.sections[0].speed == 1 and in_counts(plan)[0][1] == 15


def test_speed_is_never_lost():
    plan = plan_of(100, *ROUTINE)
    faster = whole_at_speed(plan, 1.25)
    assert faster.bpm == pytest.approx(125) and in_counts(faster) == in_counts(plan)
    assert whole_at_speed(plan_of(None, ("bow", {})), 2) is None

    def punching(speed):
        draft = Draft(LIBRARY, plan).with_part(replace(plan.sections[1], speed=speed))
        return counts_at_speed(draft, plan, ["s2"], speed)

    assert in_counts(punching(0.5).current)[1][:2] == (16, 4)
    assert punching(1.1).current == plan and "off the beat" in punching(1.1).omitted[0]


@pytest.mark.parametrize("id", ["s1", "s2", "s3"])
def test_a_counted_part_is_the_same_written_out(id):
    plan = plan_of(128, *ROUTINE)
    before, after = (guide_of(compile_plan(each)) for each in (plan, written_out(plan, id)))
    assert max(abs(lane.places - after.lanes[track].places).max() for track, lane in before.lanes.items()) < 0.05


@pytest.mark.parametrize("name", ["walk", "jumping jack", "clap", "punch", "kick", "nod", "raise arm"])
def test_the_check_objects_to_a_motion_that_is_late_early_or_frozen(name):
    take = perform(plan_of(120, ("pause", {"beats": 1}), (name, {"beats": 4}), ("pause", {"beats": 2})))
    frames = np.arange(len(take.motion), dtype=float)

    def faults(source):
        return " ".join(beat_faults(reading_of(take.with_motion(take.motion.at(source.clip(0, frames[-1]))))))

    assert not faults(frames)
    assert "late" in faults(frames - 4) and faults(frames + 4)
    assert "no accent" in faults(0 * frames)


def test_the_check_objects_to_a_part_that_is_short():
    take = perform(plan_of(120, ("pause", {"beats": 8})))
    short = dataclasses.replace(take, motion=take.motion.at(np.arange(70.0)))
    assert list(beat_faults(reading_of(short))) == ["The stand still was to last 8 counts, and I measure 7."]


def test_the_staff_has_a_bar_line_every_four_counts(made):
    ((_, barred),), ((_, plain),) = strips(made("add(walk, beats=8); tempo(100)")), strips(made("bow"))
    assert barred.count('class="bar"') == 2 and f"M40 {-2.4 * PX_PER_S:.1f}H" in barred and 'class="bar"' not in plain
