"""The page's work is bounded by what is in view, however long the conversation or the take."""

from playwright.sync_api import expect
from studio import shows, tell, visit

from lamogen.ui.bench.scenes import scene_message

_CONVERSE = """async (texts) => {
  const options = (body) => ({ method: "POST", headers: { "content-type": "application/json" }, body: JSON.stringify(body) });
  const { id } = await (await fetch("/api/conversations", options({}))).json();
  for (const text of texts) await fetch(`/api/conversations/${id}/turns`, options({ text }));
  return id;
}"""  # noqa: E501


def open_after(page, address, texts):
    visit(page, address)
    id = page.evaluate(_CONVERSE, texts)
    page.goto("about:blank")
    visit(page, f"{address}/#c={id}")
    shows(page, len(texts))


def test_of_a_hundred_turns_only_the_latest_are_listed_and_pictured(page, address):
    stills, turns = set(), page.locator("#turns article")
    page.on("request", lambda request: "still.png" in request.url and stills.add(request.url))
    open_after(page, address, ["add(nod, where=new)", "add(clap, where=new)"] * 50)
    expect(page.get_by_text("Turn 100")).to_be_in_viewport()
    assert (turns.count(), 0 < len(stills) <= 30) == (30, True)
    page.get_by_role("button", name="Show earlier turns").click()
    expect(page.locator("[data-number='71']")).to_be_in_viewport()
    page.get_by_label("Replay turn 41").click()
    shows(page, 41)
    tell(page, "faster")
    assert turns.evaluate_all("all => all.map((each) => Number(each.dataset.number))") == [*range(72, 102)]


def test_of_a_five_minute_scene_only_what_is_near_the_playhead_is_drawn(page, address):
    open_after(page, address, [scene_message(2, 10)])
    for time_s in (0.5, 150, 290):
        page.get_by_label("Time", exact=True).fill(str(time_s))
        expect(page.locator("#staff").get_by_text(str(int(time_s) + 1), exact=True).first).to_be_attached()
        expect(page.locator(".ruler").get_by_text(f"{int(time_s)} s", exact=True)).to_be_attached()
        assert (page.locator("#staff *").count() < 1000, page.locator("#sheet *").count() < 700) == (True, True)
    for _ in range(8):
        page.keyboard.press("-")
        assert page.locator("#sheet *").count() < 1600
