"""A tempo on the page, in real Chromium."""

import pytest
from playwright.sync_api import expect, sync_playwright
from servers import lamogen_server

from lamogen.generator.labanlite.text.files import to_json
from lamogen.knowledge_base.library import Library
from lamogen.tools.draft import Draft
from lamogen.tools.toolbox import run_tool

_APPLY = "(text) => import('/studio/js/turns.js').then((turns) => turns.edit('A plan', { text }))"


@pytest.fixture
def page(chromium, tmp_path):
    with sync_playwright() as playwright, lamogen_server(tmp_path) as address:
        flags = ["--use-angle=swiftshader", "--enable-unsafe-swiftshader"]
        page = playwright.chromium.launch(executable_path=chromium, args=flags).new_page()
        page.set_viewport_size({"width": 1400, "height": 800})
        page.set_default_timeout(90_000)
        page.goto(address)
        page.wait_for_selector("#studio.ready")
        yield page


def test_a_tempo_brings_counts_and_bar_lines_and_a_part_is_dragged_by_counts(page):
    draft = run_tool(Draft(Library("")), "add", {"action": "march", "beats": 8})
    draft = run_tool(run_tool(draft, "add", {"action": "jumping jack", "beats": 4}), "tempo", {"bpm": 96})
    page.evaluate(_APPLY, to_json(draft.current))
    page.wait_for_selector('#scene canvas[data-take="1"]')
    page.get_by_label("Time", exact=True).fill("2.5")
    expect(page.get_by_role("group", name="96 bpm")).to_have_text("123456781234")
    expect(page.locator("#staff .bar")).to_have_count(3, timeout=60_000)
    expect(page.locator("#clock")).to_contain_text("count 4")
    eight, march = page.locator(".count").nth(7).bounding_box(), page.locator(".part").first.bounding_box()
    edge = march["x"] + march["width"]
    assert edge == pytest.approx(eight["x"] + eight["width"], abs=2)

    page.mouse.move(edge - 2, march["y"] + 9)
    page.mouse.down()
    page.mouse.move(edge - 2.2 * eight["width"], march["y"] + 9)
    page.mouse.up()
    expect(page.locator(".part").first).to_contain_text("6 counts", timeout=60_000)
