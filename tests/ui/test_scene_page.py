"""Scenes in the studio, in real Chromium."""

import io
import json
import re
import zipfile

import numpy as np
import pytest
from PIL import Image
from playwright.sync_api import expect
from studio import say, shows, tell, visit, wear

TWO = (
    "cast(ann,was=first); place(table,ahead=2,left=-1); place(cup,on=table); place(chair,ahead=3,left=2); "
    "act(do=take,target=cup); add(jump); cast(bob); act(do=sit,target=chair,at=7); add(clap)"
)
PIXELS = """async (points) => {
  const { pixelOf } = await import(`${location.origin}/studio/js/gestures.js`);
  const { Vector3 } = await import(`${location.origin}/studio/vendor/three.js`);
  await new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn)));
  return points.map((point) => pixelOf(new Vector3(...point)));
}"""
PLACES = """async () => {
  const { props } = await import(`${location.origin}/studio/js/stage.js`);
  await new Promise(requestAnimationFrame);
  return props.map((prop) => prop.group.position.toArray());
}"""


def row(page, name):
    return page.locator("#sheet").get_by_role("group", name=name, exact=True).get_by_role("button")


def seek(page, time_s):
    page.get_by_label("Time", exact=True).fill(str(time_s))
    expect(page.locator("#scene canvas")).to_have_attribute("data-time", f"{time_s:.2f}")


def tops(page):
    """How many of the stage's pixels are of the first figure's teal, and of the second's red."""
    shot = page.locator("#scene canvas").screenshot(style="#names, .chips { visibility: hidden }")
    red, green, blue = np.array(Image.open(io.BytesIO(shot)).convert("RGB"), int).transpose(2, 0, 1)
    return ((green > red + 25) & (blue > green)).sum(), (red > 2.2 * green + 10).sum()


def drag(page, block, by_px):
    box = block.bounding_box()
    page.mouse.move(box["x"] + 10, box["y"] + 8)
    page.mouse.down()
    page.mouse.move(box["x"] + 10 + by_px, box["y"] + 8)
    page.mouse.up()


def pull(page, *points):
    """Presses at the first of some points of the world, and moves over the rest."""
    first, *rest = page.evaluate(PIXELS, list(map(list, points)))
    page.mouse.move(**first)
    page.mouse.down()
    for pixel in rest:
        page.mouse.move(**pixel)


def downloaded(page, name):
    page.click("#open-export")
    with page.expect_download() as download:
        page.locator(".formats").get_by_role("button", name=name).click()
    page.keyboard.press("Escape")
    return download.value


@pytest.mark.parametrize("size", [(1400, 800), (375, 740)])
def test_every_figure_and_thing_is_in_view_and_a_held_one_moves(page, address, size):
    page.set_viewport_size({"width": size[0], "height": size[1]})
    visit(page, address)
    say(page, TWO, 1)
    expect(names := page.locator("#names .name")).to_have_text(["Ann", "Bob", "table", "cup", "chair"])
    boxes = []
    for time_s in (0, 7):
        seek(page, time_s)
        for name in names.all():
            expect(name).to_be_visible()
            expect(name).to_be_in_viewport(ratio=1)
        assert min(tops(page)) > 40
        boxes.append([name.bounding_box() for name in names.all()])
    assert (boxes[0][3] != boxes[1][3], boxes[0][4] == boxes[1][4]) == (True, True)
    page.click("#new")
    say(page, "add(jump)", 1)
    expect(names).to_have_count(0)
    assert tops(page)[1] == 0


def test_a_wall_is_see_through_only_while_it_hides_the_figure(page, address):
    visit(page, address)
    say(page, "place(wall,ahead=1.5); add(wave)", 1)
    for view, faded in (("Front", "1"), ("Side", "0")):
        page.get_by_role("button", name=view, exact=True).click()
        expect(page.locator("#scene canvas")).to_have_attribute("data-faded", faded)
        page.wait_for_timeout(500)
        assert tops(page)[0] > 100


def test_the_timeline_edits_the_first_figure_alone_and_never_a_bridge(page, address):
    page.set_viewport_size({"width": 1700, "height": 800})
    visit(page, address)
    say(page, TWO, 1)
    ann, bob, inspector = row(page, "Ann"), row(page, "Bob"), page.locator("#inspector")
    expect(row(page, "Cup")).to_have_text(["held"])
    expect(row(page, "Chair")).to_have_text(["sit down"])
    row(page, "Pinned").click()
    expect(page.locator("#clock")).to_contain_text("7.00 /")
    expect(ann.first).to_have_class(re.compile("bridge"))
    for block, note in ((bob.filter(has_text="sit down"), "Bob: sit down"), (ann.first, "Added to join")):
        drag(page, block, 300)
        block.click()
        expect(inspector).to_contain_text(note)
        expect(inspector.get_by_role("button")).to_have_text(["Done"])
        expect(block.locator(".edge")).to_have_count(0)
    row(page, "Left hand").first.click()
    page.get_by_label("Level").select_option("high")
    page.locator("#inspector").get_by_role("button", name="Apply").click()
    expect(page.locator("#toast")).to_contain_text("worked out from the scene")
    expect(page.locator(".turn")).to_have_count(1)

    asked = ".part:not(.bridge)"
    ann.filter(has_text="jump").click()
    page.get_by_role("button", name="Earlier").click()
    shows(page, 2)
    order = [re.compile(name) for name in ("jump", "pick up", "sit down", "clap")]
    expect(page.locator(asked)).to_have_text(order)
    page.reload()
    shows(page, 2)
    expect(page.locator(asked)).to_have_text(order)
    page.click("#undo")
    shows(page, 1)
    expect(page.locator(asked).first).to_contain_text("pick up")


def test_the_text_and_the_exports_have_every_figure_and_names_stay_text(page, address):
    visit(page, address)
    say(page, TWO, 1)
    files = downloaded(page, "BVH")
    assert files.suggested_filename == "take-1.zip"
    assert zipfile.ZipFile(files.path()).namelist() == ["take-1.bvh", "take-1.2.bvh"]
    assert downloaded(page, "GLB Skinned").suggested_filename == "take-1.glb"

    page.click("[data-tab=text]")
    expect(text := page.get_by_label("The plan as text")).to_have_value(re.compile("Figure bob"))
    text.fill(text.input_value().replace("Figure bob", "Figure cy"))
    page.click("#apply-text")
    shows(page, 2)
    expect(page.locator("#names .name")).to_have_text(["Ann", "Cy", "table", "cup", "chair"])

    markup, plan = "<img src=x onerror=alert(1)>", downloaded(page, "Plan as JSON").path().read_text()
    text.fill(plan.replace('"cy"', json.dumps(markup)).replace('"ann"', '"<b>a"'))
    page.click("#apply-text")
    shows(page, 3)
    expect(page.locator("#names .name").nth(1)).to_have_text(markup, ignore_case=True)
    row(page, "Pinned").click()
    expect(page.locator("#inspector")).to_contain_text(markup, ignore_case=True)
    assert page.locator("#studio img[src=x i], #names b, #lanes b").count() == 0
    expect(tell(page, "undo")).to_have_class(re.compile("done"))


def test_a_scene_with_no_motion_yet_can_be_edited_as_text(page, address):
    visit(page, address)
    say(page, "place(table,ahead=2)", 1)
    page.click("[data-tab=text]")
    expect(text := page.get_by_label("The plan as text")).to_have_value(re.compile("Thing table"))
    text.fill(text.input_value().replace("Thing table", "Thing desk"))
    page.click("#apply-text")
    expect(page.locator("#names .name")).to_have_text(["desk"], timeout=15_000)


def test_every_figure_wears_the_users_rig(page, address, shared):
    visit(page, address)
    say(page, "add(jump); cast(bob,like=first)", 1)
    for rig in sorted((shared / "samples" / "rigs").glob("*.glb")):
        wear(page, rig)
        seek(page, 0.5)
        seek(page, 0)
        first, second = (name.bounding_box() for name in page.locator("#names .figure").all())
        assert second["x"] > first["x"] + 20, rig.name


def test_a_path_is_drawn_by_touch_on_a_phone(page, address):
    page.set_viewport_size({"width": 360, "height": 640})
    visit(page, address)
    views, toggles = (page.locator(chips).bounding_box() for chips in ("#views", "#shows"))
    assert views["x"] + views["width"] < toggles["x"]
    (draw := page.get_by_role("button", name="Draw", exact=True)).press("Enter")
    pull(page, (0, 0, 0), (0, 0, 2))
    page.keyboard.press("Escape")
    page.mouse.up()
    expect(draw).to_have_attribute("aria-pressed", "false")

    draw.press("Enter")
    first, *rest = page.evaluate(PIXELS, corners := [[0, 0, 0], [0, 0, 2], [-2, 0, 2]])
    screen = page.context.new_cdp_session(page)
    for kind, fingers in (("touchStart", [first]), *(("touchMove", [pixel]) for pixel in rest), ("touchEnd", [])):
        screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": fingers})
    shows(page, 1)
    expect(page.locator(".request")).to_have_text(["Walk the drawn path"])
    expect(draw).to_have_attribute("aria-pressed", "false")
    assert np.allclose(page.evaluate(PLACES), corners[1:], atol=0.15)


def test_a_thing_is_dragged_with_what_it_bears_and_nothing_else_edits(page, address):
    page.set_viewport_size({"width": 500, "height": 640})
    visit(page, address)
    say(page, "place(table,ahead=2); place(cup,on=table); add(wave)", 1)
    before = page.evaluate(PLACES)
    top = np.add(before[0], (0.35, 0.74, 0))
    pull(page, top, top + 0.01)
    page.mouse.up()
    pull(page, top, top + 0.5)
    page.keyboard.press("Escape")
    page.mouse.up()
    assert np.allclose(page.evaluate(PLACES), before)
    seen = page.evaluate(PIXELS, before)
    pull(page, (-1, 0, 0), (-1, 0, 0.3))
    page.mouse.up()
    assert page.evaluate(PIXELS, before) != seen

    pull(page, top, np.add(top, (0, 0, -0.7)))
    shifts = np.subtract(held := page.evaluate(PLACES), before)
    assert np.allclose(shifts, (0, 0, -0.7), atol=0.25)
    page.mouse.up()
    shows(page, 2)
    expect(page.locator(".request").nth(1)).to_have_text("Move the table")
    assert np.allclose(page.evaluate(PLACES), held, atol=0.01)
    page.click("#undo")
    shows(page, 1)
    assert np.allclose(page.evaluate(PLACES), before)
