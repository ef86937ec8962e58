"""Editing by hand in the page: by mouse, keyboard and touch, checked on the motion that results."""

import io
import wave

import av
import numpy as np
import pytest
from playwright.sync_api import expect
from studio import say, shows, visit

from lamogen.generator.body.skeleton import JOINT
from lamogen.ui.server.views import take_view

WRIST = JOINT["left_wrist"]


def joints(page, take):
    """Once that take is on the stage."""
    expect(page.locator("#scene canvas")).to_have_attribute("data-take", str(take))
    url, id = page.url.split("#c=")
    return np.load(io.BytesIO(page.request.get(f"{url}api/conversations/{id}/turns/{take}/motion.npy").body()))


def middle(element):
    box = element.bounding_box()
    return np.array([box["x"] + box["width"] / 2, box["y"] + box["height"] / 2])


def drag(page, element, *by):
    start = middle(element)
    page.mouse.move(*start)
    page.mouse.down()
    page.mouse.move(*(start + by), steps=3)
    page.mouse.up()


def swipe(page, start, *by):
    session = page.context.new_cdp_session(page)
    for step in range(6):
        x, y = start + np.array(by) * step / 5
        kind = "touchMove" if step else "touchStart"
        session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [{"x": x, "y": y}]})
    session.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})


def blocks(page, lane):
    return page.get_by_role("group", name=lane, exact=True).get_by_role("button")


def test_by_mouse_keys_are_set_and_deleted_and_the_take_is_trimmed(page, address):
    visit(page, address)
    say(page, "stand still for 4 seconds", 1)
    page.click("#pose")
    page.click("[data-view=front]")
    page.get_by_label("Time", exact=True).fill("2")
    expect(page.locator("#scene canvas")).to_have_attribute("data-time", "2.00")
    handle, before = page.locator("#handles").get_by_label, joints(page, 1)
    wanted = middle(handle("Left hand")) + np.array([25, -70])
    drag(page, handle("Left hand"), 25, -70)
    raised = joints(page, 2)
    assert raised[40, WRIST, 1] > before[40, WRIST, 1] + 0.3
    assert abs(raised - before)[:, :16].max() < 0.01
    assert abs(middle(handle("Left hand")) - wanted).max() < 4
    drag(page, handle("Pelvis"), 0, 25)
    lowered = joints(page, 3)
    assert (lowered[40, 0, 1] < before[40, 0, 1] - 0.1, abs(lowered - before)[:, 7:9].max() < 0.02) == (True, True)
    blocks(page, "Keys").click()
    page.get_by_role("button", name="Delete the left hand's key").click()
    assert joints(page, 4)[40, WRIST, 1] < before[40, WRIST, 1] + 0.05

    second_px = page.locator("#sheet").bounding_box()["width"] / 4
    drag(page, page.get_by_label("Trim the end"), -second_px, 0)
    assert len(joints(page, 5)) == pytest.approx(60, abs=1)
    page.click("#zoom-in")
    assert page.locator("#sheet").bounding_box()["width"] == pytest.approx(1.6 * 4 * second_px, rel=0.02)


def test_by_keyboard_an_event_is_reached_changed_and_retimed_and_a_gaze_is_keyed(page, address):
    visit(page, address)
    page.keyboard.type("walk five steps, then jump twice\n")  # Real keys, which the browser has an undo of its own for.
    shows(page, 1)
    before = joints(page, 1)
    page.keyboard.press("Space")
    expect(page.locator("#play")).to_have_accessible_name("Pause")
    for key in ("Space", "Home", "t", *["ArrowDown"] * 4, "ArrowRight", "ArrowRight", "Enter", "Home", "Tab", "Home"):
        page.keyboard.press(key)
    expect(page.locator(".turn")).to_have_count(1)
    page.keyboard.press("Enter")
    after = joints(page, 2)
    expect(page.locator(".reply").last).to_contain_text("left hand's move")
    assert (after.shape, after[26, WRIST, 1] > 1.7) == (before.shape, True)
    assert abs(after - before)[50:].max() < 0.001
    assert page.locator(".block.changed:not(.part)").count() == page.locator(".block.changed.left").count() < 4
    expect(page.locator(".selected")).to_be_focused()
    expect(page.locator("#clock")).to_contain_text("0.76 /")
    page.keyboard.press("Shift+ArrowRight")
    assert joints(page, 3).shape == before.shape
    page.keyboard.press("Delete")
    assert joints(page, 4)[:50, WRIST, 1].max() < 1.2
    for key in ("Control+z", "Control+Shift+Z"):
        page.keyboard.press(key)
    expect(page.locator(".request").last).to_have_text("Redo")
    expect(page.get_by_label("Message")).not_to_be_focused()
    page.get_by_label("Time", exact=True).fill("0.75")

    page.click("#pose")
    page.locator("#handles").get_by_label("Gaze").focus()
    for key in (*["ArrowDown"] * 12, "Enter"):
        page.keyboard.press(key)
    joints(page, 7)
    expect(page.locator(".reply").last).to_contain_text("The gaze has a key")
    page.keyboard.press("[")
    assert len(joints(page, 8)) == pytest.approx(len(before) - 15, abs=1)


@pytest.mark.phone
def test_by_touch_a_swipe_scrolls_and_only_what_is_selected_is_dragged(page, address):
    visit(page, address)
    say(page, "bow, then jump twice, then clap 6 times", 1)
    before = joints(page, 1)
    page.tap("#forth")
    page.tap("[data-tab=timeline]")
    swipe(page, middle(blocks(page, "Sections").first) + np.array([60, 0]), -120, 0)
    page.wait_for_function("document.querySelector('#scroll').scrollLeft > 40")
    page.tap("#zoom-out")
    page.tap("#zoom-out")
    expect(page.locator(".turn")).to_have_count(1)
    blocks(page, "Sections").first.tap()
    swipe(page, middle(blocks(page, "Sections").first), 130, 0)
    assert joints(page, 2)[:, 0, 1].argmax() < before[:, 0, 1].argmax() - 20
    page.click("#pose")  # Chromium may take a tap so soon after a swipe as the end of its fling.
    page.get_by_label("Time", exact=True).fill("0")
    expect(page.locator("#scene canvas")).to_have_attribute("data-time", "0.00")
    expect(foot := page.locator("#handles").get_by_label("Left foot")).not_to_have_css("translate", "none")
    swipe(page, middle(foot), 0, -25)
    assert joints(page, 3)[0, JOINT["left_ankle"], 1] > 0.2

    page.get_by_label("Time", exact=True).fill(top := f"{joints(page, 3)[:, 0, 1].argmax() / 20:g}")
    expect(page.locator("#scene canvas")).to_have_attribute("data-time", f"{float(top):.2f}")
    gaze, chips = page.get_by_label("Gaze", exact=True).bounding_box(), page.locator("#views").bounding_box()
    assert gaze["y"] > chips["y"] + chips["height"]
    page.click("[data-tab=chat]")
    expect(page.get_by_text("Turn 3")).to_be_in_viewport()
    page.get_by_label("Replay turn 2").click()
    expect(page.locator("#banner")).to_be_visible()
    bar, stage = (page.locator(each).bounding_box() for each in ("#banner", "#scene"))
    assert bar["y"] + bar["height"] <= stage["y"]
    page.click("#draw")
    assert "Esc" not in page.inner_text("#draw-note")


def test_music_shows_under_the_timeline_and_is_heard_in_a_film(page, address, tmp_path):
    with wave.open(str(tmp_path / "tune.wav"), "w") as tune:
        tune.setparams((1, 2, 8000, 0, "NONE", ""))
        tune.writeframes((9000 * np.sin(np.arange(24000) * np.pi / 20) * (np.arange(24000) > 8000)).astype("<i2"))
    visit(page, address)
    say(page, "add(clap, beats=2); tempo(120)", 1)
    page.click("#open-sound")
    page.click("#metronome")
    page.set_input_files("#music-file", {"name": "bad.wav", "mimeType": "audio/wav", "buffer": b"RIFF"})
    expect(page.locator("#toast")).to_contain_text("cannot play bad.wav")
    page.set_input_files("#music-file", tmp_path / "tune.wav")
    assert page.locator("#toast").is_hidden()
    page.get_by_label("Start it at").fill("0.75")
    page.keyboard.press("Escape")
    page.set_viewport_size({"width": 1100, "height": 760})
    expect(page.get_by_role("group", name="Music").locator("canvas")).to_be_in_viewport(ratio=0.95)
    page.click("#open-export")
    page.get_by_label("Frames a second").first.fill("4")
    with page.expect_download() as download:
        page.get_by_role("button", name="MP4").click()
    with av.open(download.value.path()) as film:
        loud = abs(np.hstack([frame.to_ndarray()[0] for frame in film.decode(audio=0)]))
    click, quiet, music, both = (loud[round(48000 * at_s) :][:1500].max() for at_s in (0, 0.15, 0.35, 0.5))
    assert (click > 0.3, quiet < 0.02, 0.15 < music < 0.3, both > 0.45) == (True,) * 4


def test_the_librarys_categories_filter_and_a_preview_adds_or_replaces(page, address):
    visit(page, address)
    say(page, "bow", 1)
    page.click("#open-library")
    page.get_by_role("button", name="taught", exact=True).click()
    expect(page.locator(".cards")).to_contain_text("Nothing is taught")
    page.get_by_role("button", name="turn", exact=True).click()
    expect(page.locator(".cards button")).to_have_count(2)
    page.locator(".cards button").first.click()
    expect(page.locator("#staff [data-shape=turn]").first).to_be_visible()
    page.click("[data-tab=text]")
    expect(page.get_by_text("A preview has only its staff")).to_be_visible()
    page.get_by_role("button", name="Add to the end").click()
    joints(page, 2)
    expect(blocks(page, "Sections")).to_have_count(2)
    expect(page.get_by_label("The plan as text")).to_be_visible()


def test_an_event_has_the_level_that_its_hand_ends_at(made):
    take = made("jump three times")
    events = take_view(take)["tracks"]["right_hand"]
    assert any("relatively up" in sentence for _, _, sentence, *_ in events)
    for _, end_s, _, (_, level, _), *_ in events:
        at = take.motion.positions[min(round(end_s * take.motion.fps), len(take.motion) - 1)]
        below_m = at[JOINT["right_shoulder"], 1] - at[JOINT["right_wrist"], 1]
        assert level == -1 or below_m < 0.35
