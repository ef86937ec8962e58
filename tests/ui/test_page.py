"""The studio in real Chromium. Every test also fails on a console error or an outside request."""

import re

import pytest
from playwright.sync_api import expect, sync_playwright
from servers import free_port, lamogen_server

from lamogen.generator.formats.files import read_motion, write_motion

expect.set_options(timeout=60_000)


@pytest.fixture(scope="module")
def browser(chromium):
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(
            executable_path=chromium, args=["--use-angle=swiftshader", "--enable-unsafe-swiftshader"]
        )


@pytest.fixture(scope="module")
def address(tmp_path_factory):
    with lamogen_server(tmp_path_factory.mktemp("served")) as address:
        yield address


@pytest.fixture
def page(browser):
    page, faults = browser.new_page(viewport={"width": 1100, "height": 640}), []
    page.set_default_timeout(60_000)
    page.on("console", lambda message: message.type == "error" and faults.append(message.text))
    page.on("pageerror", faults.append)
    page.on(
        "request",
        lambda request: request.url.startswith(("http://127.0.0.1", "blob:", "data:")) or faults.append(request.url),
    )
    yield page
    page.close()
    assert not faults


def visit(page, address):
    page.goto(address)
    page.wait_for_selector("#studio.ready")


def shows(page, take):
    expect(page.locator("#scene canvas")).to_have_attribute("data-take", str(take))
    page.get_by_label("Time", exact=True).fill("0.5")


def say(page, text, take):
    page.get_by_label("Message").fill(text)
    page.keyboard.press("Enter")
    shows(page, take)


def test_two_messages_play_and_survive_a_reload_and_a_restart(page, tmp_path):
    port, canvas = free_port(), page.locator("#scene canvas")

    def exported():
        page.click("#open-export")
        with page.expect_download() as download:
            page.get_by_role("button", name="BVH").click()
        page.keyboard.press("Escape")
        return download.value.path().read_bytes()

    with lamogen_server(tmp_path, port) as address:
        visit(page, address)
        for take, text in enumerate(["walk forward six steps", "slower, and raise the left arm"], 1):
            say(page, text, take)
            expect(canvas).to_have_attribute("data-time", "0.50")
            still = canvas.screenshot()
            page.click("#play")
            page.wait_for_function("document.querySelector('#scene canvas').dataset.time > 1.2")
            page.click("#play")
            assert canvas.screenshot() != still
        expect(page.locator(".block.part.changed")).to_have_count(2)
        before = exported()
        page.reload()
        shows(page, 2)
        page.wait_for_load_state("networkidle")
        page.goto("about:blank")
    with lamogen_server(tmp_path, port):
        visit(page, address)
        shows(page, 2)
        expect(page.locator(".turn")).to_have_count(2)
        assert exported() == before
        page.goto("about:blank")


def test_hand_edits_are_turns(page, address):
    visit(page, address)
    say(page, "clap twice, then jump", 1)
    page.get_by_role("group", name="Left hand").get_by_role("button").first.click()
    page.get_by_label("Level").select_option("high")
    shows(page, 2)
    expect(page.get_by_role("group", name="Left hand").get_by_role("button").first).to_have_accessible_name(
        re.compile("rises")
    )

    edge = page.get_by_role("group", name="Sections").locator(".edge").first.bounding_box()
    page.mouse.move(edge["x"] + 3, edge["y"] + 8)
    page.mouse.down()
    page.mouse.move(edge["x"] + 70, edge["y"] + 8)
    page.mouse.up()
    shows(page, 3)
    page.get_by_role("group", name="Sections").get_by_role("button").last.click()
    page.get_by_role("button", name="Earlier").click()
    shows(page, 4)
    expect(page.get_by_role("group", name="Sections").get_by_role("button").first).to_contain_text("jump")
    page.click("#undo")
    shows(page, 3)

    page.click("[data-tab=text]")
    text = page.get_by_label("The plan as text")
    expect(text).not_to_have_value("")
    good = text.input_value()
    text.fill("LaMoGen plan\nleft foot teleports in 1 second")
    page.click("#apply-text")
    expect(page.locator("#text-error")).to_contain_text("Line 2")
    text.fill(good.replace('"jump":', '"jump": count 3,'))
    page.click("#apply-text")
    shows(page, 6)
    say(page, "one more jump", 7)
    expect(page.locator(".reply").last).to_contain_text("4 jumps")

    page.get_by_label("Replay turn 1").click()
    page.get_by_role("button", name="Branch from here").click()
    expect(page.locator(".turn")).to_have_count(8)
    shows(page, 1)


def test_panels_library_import_rig_and_markup(page, address, made, tmp_path):
    visit(page, address)
    markup = "<img src=x onerror=alert(1)><b>"
    say(page, "jump", 1)
    page.get_by_label("Message").fill(f"call that {markup}")
    page.keyboard.press("Enter")
    say(page, f"{markup} twice", 3)
    expect(page.locator(".request").nth(1)).to_have_text(f"call that {markup}")
    expect(page.locator("#staff .sign").first).to_be_attached()
    for tab, selector in (("curves", "#curves canvas"), ("details", "#details meter")):
        page.click(f"[data-tab={tab}]")
        expect(page.locator(selector).first).to_be_visible()
    for name in ("Skeleton", "Ghost", "Top"):
        page.get_by_role("button", name=name, exact=True).click()
    assert page.locator("#studio img[src=x]").count() == 0

    write_motion(made("walk 3 steps").motion, tmp_path / "mine.glb")
    page.set_input_files("#import-file", tmp_path / "mine.glb")
    shows(page, 4)
    expect(page.locator(".reply").last).to_contain_text("walk (3 steps")
    page.click("#open-export")
    page.set_input_files("#rig-file", tmp_path / "mine.glb")
    expect(page.locator("#export")).to_be_hidden()
    page.click("#open-export")
    with page.expect_download() as download:
        page.get_by_role("button", name="GLB Skinned").click()
    download.value.save_as(tmp_path / "rigged.glb")
    assert len(read_motion(tmp_path / "rigged.glb")) == len(made("walk 3 steps").motion)
    page.keyboard.press("Escape")

    page.click("#open-conversations")
    page.get_by_role("button", name="Rename").click()
    page.keyboard.type("Act one\n")
    expect(page.locator("#title")).to_have_text("Act one")
    page.once("dialog", lambda dialog: dialog.accept())
    page.locator("#conversations").get_by_role("button", name="Delete").click()
    expect(page.locator("#welcome")).to_be_attached()
    expect(page.locator(".turn")).to_have_count(0)
    page.keyboard.press("Escape")

    page.click("#open-library")
    page.get_by_label("Search the actions").fill("cartwheel")
    page.locator(".cards").get_by_role("button", name="cartwheel").click()
    page.get_by_role("button", name="Use it").click()
    shows(page, 1)
