"""What a user does on the studio's page."""

from playwright.sync_api import expect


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


def tell(page, text):
    """Send a message, and return its turn's entry."""
    count = page.locator("#turns article[data-number]").evaluate_all("all => Number(all.at(-1)?.dataset.number ?? 0)")
    page.get_by_label("Message").fill(text)
    page.keyboard.press("Enter")
    expect(entry := page.locator(f"#turns article[data-number='{count + 1}']")).to_be_visible()
    return entry


def wear(page, rig):
    with page.expect_response("**/turns/*/view"):
        page.set_input_files("#rig-file", rig)
    expect(page.locator("#progress")).to_be_hidden()
    page.keyboard.press("Escape")
