"""The staff agrees with the figure."""

import numpy as np
import pytest

from lamogen.generator.body.skeleton import JOINT, SIDES
from lamogen.generator.rotations import angle_between, rotate, yaw
from lamogen.knowledge_base.library import Library
from lamogen.tools.takes import preview
from lamogen.ui.outputs import save
from lamogen.ui.staff.documents import staff_pages
from lamogen.ui.staff.notation import signs_of
from lamogen.ui.staff.svg import strips

POINTING = {"body": ("pelvis", "neck"), **{f"{side}_arm": (f"{side}_shoulder", f"{side}_wrist") for side in SIDES}}


def way_of(cell):
    left, up, forward = cell
    return np.array([left, up * max(np.hypot(left, forward), 1), forward], float)


def disagreements(take):
    """A reader's figure goes from each direction sign to the next, and is in the air where no support is written."""
    signs, at, fps = signs_of(take), take.motion.positions, take.motion.fps
    for column, (start, end) in POINTING.items():
        ways = rotate(yaw(-take.guide.path[:, 2]), at[:, JOINT[end]] - at[:, JOINT[start]])
        read = np.tile(way_of((0, 1, 0)), (len(at), 1))
        for sign in (each for each in signs if (each.column, each.shape) == (column, "direction")):
            first, last = (max(round(time_s * fps), 0) for time_s in (sign.start_s, sign.end_s))
            read[first:last], read[last:] = np.nan, way_of(sign.cell)
        misses = np.degrees(angle_between(ways, read))
        if misses[-1] > 40 or (misses > 55).sum() > 2:
            yield f"{column} is {np.nanmax(misses):.0f}° off"
    written = np.zeros(len(at), bool)
    for sign in (each for each in signs if "support" in each.column):
        written[max(round(sign.start_s * fps), 0) : round(sign.end_s * fps)] = True
    lowest = np.minimum(take.motion.sole_heights.min(1), at[..., 1].min(1))
    if (written & (lowest > 0.22)).any() or np.convolve(~written & (lowest < 0.01), np.ones(5)).max() > 4:
        yield "the weight is not where it is written"
    last = ["", *(each.bearer for each in signs if "support" in each.column and each.shape == "direction")][-1]
    if (at[-1, JOINT["spine3"], 1] < 0.2 and last == "foot") or (
        at[-1, 0, 1] > 0.8 and last in ("knee", "seat", "trunk")
    ):
        yield f"it does not end on the {last}"
    if np.ptp(at, axis=0).max() > 0.25 and all(each.end_s <= 0 or each.shape == "hold" for each in signs):
        yield "it shows no movement"


def test_every_records_staff_agrees_with_its_figure():
    library = Library("")
    assert {name: own for name in library.records if (own := [*disagreements(preview(library, name))])} == {}


def written(take, column, shape="direction"):
    return [each for each in signs_of(take) if (each.column, each.shape) == (column, shape) and each.end_s > 0]


def test_levels_and_supports_are_a_notators(made):
    assert (0, -1, 1) in [each.cell for each in written(made("touch your toes"), "body")]
    assert [written(made("lie down"), f"{side}_support")[-1].bearer for side in SIDES] == ["trunk", "trunk"]
    assert [each.cell[1] for each in written(made("add('calf raise', count=2)"), "left_support")] == [1, 0, 1, 0]
    pushes = made("add('push up', count=3)")
    assert [each.bend > 0 for each in written(pushes, "left_arm")].count(False) == 3
    assert (written(pushes, "left_support"), len(written(pushes, "left_hand", "leans"))) == ([], 1)
    jacks = written(made("add('jumping jack', count=2)"), "right_support")
    assert [each.cell[0] for each in jacks].count(-1) == 2


def test_a_walk_closes_on_both_feet_and_a_circle_is_a_path(made):
    walk = made("walk 4 steps, turn left, then wait")
    assert [written(walk, f"{side}_support", "hold")[-1].end_s for side in SIDES] == [walk.motion.duration_s] * 2
    assert ([*disagreements(walk)], len(written(walk, "turn", "turn")), written(walk, "turn", "circle")) == ([], 1, [])
    (circle,) = written(made("walk in a circle"), "turn", "circle")
    assert abs(circle.turn_left_deg) == pytest.approx(360, abs=10)


_COLLISIONS = """strips => strips.flatMap((strip) => {
  const edge = strip.getBoundingClientRect();
  const drawn = [...strip.querySelectorAll("text, .sign[data-column$=arm] > :not(circle), .sign[data-column=turn]")];
  const boxes = drawn.map((each) => each.getBoundingClientRect());
  const shared = (a, b, low, high) => Math.min(a[high], b[high]) - Math.max(a[low], b[low]);
  const meet = (a, b) => a !== b && shared(a, b, "left", "right") > 2 && shared(a, b, "top", "bottom") > 2;
  const cut = (each, box) => each.matches("text") && shared(box, edge, "top", "bottom") < box.height - 1;
  return drawn.filter((each, at) => cut(each, boxes[at]) || boxes.some((box) => meet(box, boxes[at]))).map((each) => each.outerHTML);
})"""  # noqa: E501


def test_quick_signs_stand_apart_and_no_word_is_cut(made, page):
    asked = (
        "kick forward with the right leg",
        "hop on the left foot twice",
        "cartwheel",
        "at 120 bpm, march for 16 counts",
    )
    page.set_content("".join(strip for text in asked for _, strip in strips(made(text))))
    assert page.locator("body > svg").evaluate_all(_COLLISIONS) == []
    assert "jumping…</text>" in staff_pages(made("bow"), "jumping " * 20)


def test_pages_print_with_floor_plans(made, page, tmp_path):
    save(made("walk for 26 seconds"), tmp_path / "a.html")
    page.set_content((tmp_path / "a.html").read_text())
    assert (page.pdf(prefer_css_page_size=True).count(b"/Type /Page\n"), page.get_by_text("front").count()) == (2, 5)
