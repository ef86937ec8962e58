"""The studio in real Chromium."""

import io
import re
import threading

import numpy as np
from PIL import Image
from playwright.sync_api import expect
from servers import free_port, lamogen_server, scripted_model
from studio import say, shows, tell, visit, wear

from lamogen.generator.formats.files import read_motion, write_motion


def test_a_message_that_is_sent_while_the_page_loads_is_run(page, address):
    held = []
    page.route("**/compose.js*", lambda route: held.append(route))
    page.goto(address, wait_until="commit")
    page.get_by_label("Message").fill("jump twice")
    page.keyboard.press("Enter")
    held[0].continue_()
    expect(page.locator(".turn .request").last).to_have_text("jump twice")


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
    page.locator("#inspector").get_by_role("button", name="Apply").click()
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
    wear(page, tmp_path / "mine.glb")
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
    page.locator(".cards").get_by_role("button", name="cartwheel", exact=True).click()
    page.get_by_role("button", name="Use it").click()
    shows(page, 1)


def test_every_turn_of_a_long_mixed_conversation_shows_and_every_example_is_right(page, address):
    visit(page, address)
    expect(page.locator("#guest")).to_contain_text("#key=")
    examples = page.locator("#examples button").all_inner_texts()
    replies = [
        r"Walk 5 steps, then jump twice. Measured: 5 steps, 2 jumps",
        r"Walk in a full circle to the right sneakily.*turned 3[56]\d° right",
        r"March 8 steps while waving with the left arm.*Measured: 8 steps",
        r"Punch twice with the right arm, then kick with the left leg, then bow. Measured: .*1 kick",
        r"Sit on the chair, then check the watch .*, then stand up",
    ]
    for example, reply in zip(examples, replies, strict=True):
        expect(entry := tell(page, example)).to_contain_text(re.compile(reply))
        expect(entry).to_have_class(re.compile("done"))
    tell(page, "walk two steps, turn left, walk two steps")
    expect(page.locator("#staff [data-shape=turn]").first).to_be_attached()
    texts = ["slower", "how long is it?", "flibber", "undo", "spin", "call that zorp", "zorp twice", "mirror it"] * 2
    for text in texts:
        expect(tell(page, text).locator(".request")).to_have_text(text)
    expect(page.locator("#turns .request")).to_have_count(len(examples) + 1 + len(texts))


def test_a_message_acts_on_the_stage_and_the_conversation_that_it_was_sent_from(page, address):
    visit(page, address)
    say(page, "jump twice", 1)
    say(page, "walk 3 steps", 2)
    page.get_by_label("Replay turn 1").click()
    shows(page, 1)
    expect(tell(page, "how many jumps?")).to_contain_text("2 jumps")
    expect(page.locator("#banner")).to_contain_text("Turn 1")
    held = []
    page.route("**/turns", lambda route: held.append(route), times=1)
    for text in ("one more", "one more"):
        page.get_by_label("Message").fill(text)
        page.keyboard.press("Enter")
    page.click("#new")
    expect(page.locator("#turns article")).to_have_count(0)
    say(page, "bow", 1)
    with page.expect_response(lambda response: response.url.endswith("/turns") and response.request != held[0].request):
        held[0].continue_()
    page.click("#open-conversations")
    page.locator("#conversations").get_by_role("button", name="jump twice").click()
    expect(page.locator("#turns article[data-number='5']")).to_contain_text("4 jumps")
    page.click("#open-conversations")
    page.locator("#conversations").get_by_role("button", name="bow").click()
    expect(page.locator("#turns article")).to_have_count(1)


def test_nothing_that_was_typed_is_lost_and_nothing_half_typed_is_kept(page, address, made, tmp_path):
    visit(page, address)
    say(page, "jump", 1)
    say(page, "higher", 2)
    page.click("[data-tab=text]")
    expect(text := page.get_by_label("The plan as text")).not_to_have_value("")
    text.fill(typed := text.input_value().replace('"jump":', '"jump": count 3,'))
    page.click("[data-tab=curves]")
    page.reload()
    shows(page, 2)
    page.click("[data-tab=text]")
    expect(text).to_have_value(typed)

    tell(page, "flibber jabber")
    expect(box := page.get_by_label("Message")).to_have_value("flibber jabber")
    box.fill("")
    page.keyboard.press("Control+z")
    expect(tell(page, "how high is it?")).to_have_attribute("data-number", "4")
    page.route("**/turns", lambda route: route.fulfill(json={"error": "Busy."}, headers={"x-refused": "yes"}), times=1)
    box.fill("bow")
    page.keyboard.press("Enter")
    expect(box).to_have_value("bow")
    page.get_by_role("button", name="Send again").click()
    shows(page, 5)
    expect(text).to_have_value(typed)
    page.click("#apply-text")
    expect(page.locator(".reply").last).to_contain_text("3 jumps")
    expect(page.locator("#discard-text")).to_be_hidden()

    page.click("#open-conversations")
    page.get_by_role("button", name="Rename").click()
    page.keyboard.type("Act o")
    for _ in range(2):
        page.keyboard.press("Escape")
    page.reload()
    shows(page, 6)
    expect(page.locator("#title")).to_have_text("jump")


def test_a_second_server_with_a_model_works_in_the_same_tab(page, address, tmp_path):
    visit(page, address)
    with (
        scripted_model() as model,
        lamogen_server(tmp_path, model="mock", more={"OPENAI_BASE_URL": model.address}) as other,
    ):
        model.replies += [["Here goes.", ("add", {"action": "jump"}), ("finish", {})], "It is a notation.", "hang"]
        visit(page, f"{other}/#key={(tmp_path / 'key').read_text()}")
        expect(page.locator("#guest")).to_be_hidden()
        expect(tell(page, "jump").locator(".said")).to_have_text("Here goes.")
        expect(tell(page, "what is Labanotation?")).to_have_class(re.compile("answered"))
        page.get_by_label("Message").fill("higher")
        page.keyboard.press("Enter")
        while len(model.requests) < 3:
            page.wait_for_timeout(50)
        page.get_by_role("button", name="Stop").click()
        expect(page.locator("#turns article[data-number='3']")).to_contain_text("Stopped")
        expect(page.get_by_label("Message")).to_have_value("higher")
        page.goto("about:blank")


def test_a_turn_under_way_survives_a_reload(page, tmp_path):
    release = threading.Event()
    with (
        scripted_model() as model,
        lamogen_server(tmp_path, model="mock", more={"OPENAI_BASE_URL": model.address}) as other,
    ):
        model.replies += [lambda _: release.wait(120) and [("add", {"action": "jump"}), ("finish", {})], "hang"]
        visit(page, other)
        stop = page.get_by_role("button", name="Stop")
        for number, (text, end, reply) in enumerate(
            [("jump", release.set, "Jump"), ("higher", stop.click, "Stopped")], 1
        ):
            page.get_by_label("Message").fill(text)
            page.keyboard.press("Enter")
            while len(model.requests) < number:
                page.wait_for_timeout(50)
            page.reload()
            expect(page.locator(".pending .request")).to_have_text(text)
            end()
            expect(page.locator(f"#turns article[data-number='{number}']")).to_contain_text(reply)
            expect(page.locator(".pending")).to_have_count(0)
            shows(page, 1)
        page.goto("about:blank")


def test_a_rig_is_framed_whole_and_a_broken_one_is_explained(page, address, shared, tmp_path):
    page.set_viewport_size({"width": 1300, "height": 640})
    visit(page, address)
    say(page, "wait 2 seconds", 1)
    expect(page.locator("#undo")).to_be_disabled()
    assert page.locator("#inspector").evaluate("row => row.scrollWidth <= row.clientWidth")
    for rig in sorted((shared / "samples" / "rigs").glob("*.glb")):
        (tmp_path / "cut.glb").write_bytes(rig.read_bytes()[:5000])
        page.set_input_files("#rig-file", tmp_path / "cut.glb")
        expect(page.locator("#rig #toast")).to_contain_text("truncated")
        wear(page, rig)
        picture = np.array(Image.open(io.BytesIO(page.locator("#scene canvas").screenshot())).convert("RGB"), int)
        sky = picture[2:7]
        assert np.abs(sky - sky[0, 0]).max() < 12, rig.name


def test_offers_are_buttons_under_the_last_reply_until_another_turn(page, address):
    offers = page.get_by_role("group", name="Offers").get_by_role("button")
    visit(page, address)
    say(page, "jump twice", 1)
    say(page, "squat twice", 2)
    expect(offers).to_have_text(["Add it to the last motion instead"])
    page.reload()
    shows(page, 2)
    offers.press("Enter")
    shows(page, 3)
    expect(offers).to_have_count(0)
    expect(page.locator(".block.part")).to_have_count(2)

    page.set_viewport_size({"width": 360, "height": 700})
    say(page, "walk two steps", 4)
    expect(offers).to_be_in_viewport(ratio=1)
    page.get_by_label("Message").fill("add(jump, where=new, count=2); add(squat, count=2)")
    page.keyboard.press("Enter")
    shows(page, 5)
    page.get_by_label("Message").fill("one more")
    page.keyboard.press("Enter")
    expect(offers).to_have_text(["The jump", "The squat"])
    offers.last.click()
    shows(page, 7)
    expect(offers).to_have_count(0)
