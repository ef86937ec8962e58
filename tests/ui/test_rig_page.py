"""Rigs, imports and move sets in the page."""

import numpy as np
from playwright.sync_api import expect
from studio import say, shows, visit, wear

from lamogen.agent.exports import save_take
from lamogen.generator.formats.files import read_motion
from lamogen.generator.formats.imports import surveyed


def test_a_clip_is_chosen_a_plan_is_imported_and_a_bone_is_corrected(page, address, shared, made, tmp_path):
    visit(page, address)
    page.set_input_files("#import-file", knight := shared / "samples/rigs/kaykit_knight.glb")
    page.get_by_label("Animation").select_option("Jump_Full_Short")
    page.click("#import-clip")
    shows(page, 1)
    expect(page.locator("#turns article").last).to_contain_text("Jump_Full_Short")
    save_take(made("bow, then clap twice"), tmp_path / "plan.txt")
    page.set_input_files("#import-file", tmp_path / "plan.txt")
    shows(page, 2)
    expect(page.locator(".reply").last).to_contain_text("Bow, then clap twice")

    wear(page, knight)
    page.click("#open-rig")
    page.locator("#rig summary").click()
    expect(wrist := page.locator("#rig").get_by_label("left wrist")).to_have_value("wrist.l")
    wrist.select_option("hand.l")
    with page.expect_response("**/body.glb"):
        page.click("#map-rig")
    page.reload()
    shows(page, 2)
    page.click("#open-rig")
    expect(wrist).to_have_value("hand.l")
    expect(page.locator("#rig-state")).to_contain_text(knight.name)
    page.click("#drop-rig")
    expect(page.locator("#rig-state")).to_contain_text("The mannequin")


def test_a_move_set_is_collected_played_and_exported(page, address, tmp_path):
    visit(page, address)
    say(page, "stand idle for 3 seconds, and make it loop", 1)
    page.click("#open-move-set")
    page.get_by_label("Name of the move").fill("idle <b>")
    page.keyboard.press("Enter")
    expect(page.locator("#move-set li")).to_contain_text(["idle <b>"])
    page.keyboard.press("Escape")
    say(page, "new: punch", 3)
    page.get_by_label("Message").fill("add this to the move set as jab")
    page.keyboard.press("Enter")
    expect(page.locator(".reply")).to_have_count(4)
    page.click("#open-move-set")
    with page.expect_download() as download:
        page.get_by_role("button", name="Export FBX").click()
    download.value.save_as(path := tmp_path / "set.fbx")
    idle, jab = (read_motion(path, name) for name in surveyed(path).clips)
    assert (idle.loops, jab.loops) == (True, False)
    assert np.allclose(jab.rotations[[0, -1], 1:], idle.rotations[0, 1:], atol=0.02)
    page.click("#play-set")
    expect(page.locator("#timeline")).to_contain_text("jab")
