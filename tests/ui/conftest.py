"""A served studio, and Chromium. A test of the page also fails on a console error or an outside request."""

import pytest
from playwright.sync_api import expect, sync_playwright
from servers import lamogen_server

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
def page(browser, request):
    """A test that is marked `phone` gets one, with touch."""
    phone = bool(request.node.get_closest_marker("phone"))
    size = {"width": 390, "height": 760} if phone else {"width": 1100, "height": 640}
    page, faults = browser.new_page(viewport=size, has_touch=phone), []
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
