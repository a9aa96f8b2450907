"""A round's board under real fingers, on small screens, and in browsers that lack things."""

import json
import re

import pytest
from web_helpers import get, join, swipe, wait_until

from boggle.game.party.lobby import PARTY_SECONDS

expect = pytest.importorskip("playwright.sync_api", reason="Playwright is not installed").expect

# s e o s
# n u v f
# l y t u
# e n e p


def width_of(page, selector):
    return page.locator(selector).evaluate("element => element.offsetWidth")


def play(served, page):
    join(page, served.host, "Ann")
    page.locator("#start").click()
    served.skip_countdown()
    wait_until(lambda: width_of(page, "#playing .tray") > 100)
    return page


def test_a_swipe_ends_on_the_tile_where_the_finger_is_lifted(served, new_page):
    page = play(served, new_page())
    for cells, word in [
        ([(3, 3), (3, 2), (2.42, 2)], "pet"),
        ([(0, 0), (1, 1), (1, 0.42)], "sun"),
        ([(2, 2), (3, 2), (3, 1), (2.4, 0.4)], "tenl"),  # just inside a corner
        ([(3, 3), (3, 2), (3, 0.5)], "pen"),  # too far, but not yet on the next die
        ([(0, 3), (0, 2.42)], "so"),
    ]:
        swipe(page, cells)
        expect(page.locator("#verdict b")).to_have_text(word)
    swipe(page, [(0, 0.4), (0, 0.6)])  # a tap that slides over the gap is still a tap
    expect(page.locator("#word")).to_have_value("s")


def test_a_tap_straight_after_a_quick_swipe_counts(served, new_page):
    page = play(served, new_page())
    done = page.locator("#done").bounding_box()
    swipe(page, [(3, 3), (3, 2), (2, 2)])
    page.touchscreen.tap(done["x"] + done["width"] / 2, done["y"] + done["height"] / 2)
    expect(page.locator("#yes")).to_be_visible()


def test_values_and_bonuses_can_be_read_on_the_smallest_phone(serve, new_page):
    page = play(serve(size=(6, 6), rules="ruzzle"), new_page())
    for width, height in (320, 480), (568, 320):
        page.set_viewport_size({"width": width, "height": height})
        expect(page.locator("#playing .tray")).to_be_in_viewport(ratio=0.99)
        for part in ".value", ".bonus":
            assert page.locator(f"#playing {part}").first.bounding_box()["height"] >= 11


def test_the_board_fills_its_room_without_the_newer_parts_of_css(served, new_page):
    def spoil(route):
        css = re.sub(r"cq[wh]|dvh|container-type|(?<=:)has\b", "unknown", route.fetch().text())
        route.fulfill(body=css, content_type="text/css")

    page = new_page()
    page.route("**/*.css", spoil)
    play(served, page)
    assert width_of(page, "#playing .tray") > 350
    swipe(page, [(3, 3), (3, 2), (2, 2)])
    expect(page.locator("#verdict")).to_contain_text("+1")
    served.clock.skip(PARTY_SECONDS)
    wait_until(lambda: width_of(page, "#results .tray") > 140)


def test_the_board_stays_above_a_keyboard_that_covers_the_page(served, new_page):
    page = play(served, new_page())
    # What an iPhone does: the page keeps its size, and only the visual viewport shrinks and moves.
    page.evaluate(
        """() => {
            Object.defineProperties(visualViewport, {height: {value: 380}, offsetTop: {value: 60}});
            visualViewport.dispatchEvent(new Event("resize"));
        }"""
    )
    wait_until(lambda: width_of(page, "#playing .tray") < 300)
    for part in "#clock", "#word", "#playing .tray":
        box = page.locator(part).bounding_box()
        assert 60 <= box["y"] < box["y"] + box["height"] <= 60 + 380
    assert box["height"] > 200


def test_every_missed_word_can_be_reached(serve, new_page):
    served = serve(size=(5, 5))
    page = play(served, new_page())
    assert json.loads(get(served.guests + "unfound").body) == {"words": []}
    served.clock.skip(PARTY_SECONDS)
    words = page.locator(".unfound .word span:first-child")
    expect(words).to_have_count(60)
    page.get_by_role("button", name="Show them all").click()
    missed = [listed.word for listed in served.room.party.last_result.result.unfound]
    expect(words).to_have_count(len(missed))
    assert sorted(words.all_text_contents()) == sorted(missed)
    page.keyboard.press("End")
    page.keyboard.press("Enter")
    expect(page.locator("#meaning h2")).to_have_text(words.last.text_content())
    expect(page.locator(".unfound .word[tabindex='0']")).to_have_count(1)
