"""The solver page, in Chromium at the size of a phone, against the real server."""

import re

import pytest
from web_helpers import FIRST_BOARD, points_on

import boggle

expect = pytest.importorskip("playwright.sync_api", reason="Playwright is not installed").expect

BOARD = "pers/latg/sine/ters"
QUESTIONS = re.compile(r"/solve\?")


@pytest.fixture
def page(served, new_page):
    page = new_page(viewport={"width": 320, "height": 480})
    page.goto(served.guests + "solver")
    expect(page.get_by_text("Type the letters")).to_be_visible()
    return page


def tap(page, *cells):
    for point in points_on(page, cells):
        page.touchscreen.tap(**point)


def paste(page, text):
    page.evaluate(
        """text => {
            const clipboardData = new DataTransfer();
            clipboardData.setData("text", text);
            document.activeElement.dispatchEvent(
                new ClipboardEvent("paste", {clipboardData, bubbles: true}));
        }""",
        text,
    )


def press(page, name):
    page.get_by_role("button", name=name).click()


def expect_solution(page, board, rules="standard"):
    solution = boggle.solve(board, rules=rules)
    expect(page.locator("#tally")).to_contain_text(f"{len(solution):,} words · {solution.score:,}")
    expect(page.locator("#answers")).to_have_attribute("aria-busy", "false")
    best = page.locator("#best b").text_content()
    assert solution.points(best) == max(map(solution.points, solution))
    steps = page.locator(".cell").evaluate_all("cells => cells.map(cell => cell.dataset.step)")
    lit = sorted(
        (int(step), divmod(at, solution.board.cols)) for at, step in enumerate(steps) if step
    )
    assert [cell for _, cell in lit] == solution.cells(best)


def test_words_come_as_the_board_is_typed_and_stay_in_view_with_it(page):
    tap(page, (0, 0))
    page.keyboard.type("PERSla")
    expect_solution(page, "pers/la../..../....")
    page.keyboard.type("x")
    page.keyboard.press("Backspace")
    page.keyboard.type("tgsineters")
    expect_solution(page, BOARD)
    for scroll in 0, 10_000:
        page.evaluate("top => scrollTo(0, top)", scroll)
        for part in ".tray", "#best":
            expect(page.locator(part)).to_be_in_viewport(ratio=0.99)
    page.locator("#words button").nth(40).click()
    expect(page.locator("#best b")).to_have_text(
        page.locator("#words .word > span").nth(40).inner_text()
    )


def test_bonuses_are_tapped_in_and_the_address_holds_it_all(page, new_page):
    page.get_by_label("Rules").select_option("ruzzle")
    paste(page, "P E R S\nL A T G\nS I N E\nT E R S\n")
    expect_solution(page, BOARD, "ruzzle")
    page.get_by_text("Bonuses", exact=True).click()
    tap(page, (0, 0), *[(1, 3)] * 4, *[(2, 2)] * 5)
    board = boggle.Board(BOARD, bonuses={(0, 0): "dl", (1, 3): "tw"})
    expect_solution(page, board, "ruzzle")

    friend = new_page()
    friend.goto(page.url)
    expect_solution(friend, board, "ruzzle")
    expect(friend.get_by_label("G, worth 3, triple word, row 2, column 4")).to_be_visible()
    friend.get_by_label("Rules").select_option("big")
    expect_solution(friend, BOARD, "big")


def test_the_u_of_a_qu_tile_may_be_typed_or_left_out(page):
    page.get_by_label("Size").select_option("3×3")
    for typed in "quitesnap.", "qitesnap ":
        page.get_by_role("button", name="Clear").click()
        for letter in typed:
            page.keyboard.type(letter)
        expect_solution(page, "qit/esn/ap.")


def test_text_sets_the_size_and_special_tiles(page):
    text = "[re-]a?d[-ing]/[a/o]stle"
    page.get_by_label("The board as text").fill(text)
    expect_solution(page, text)
    expect(page.get_by_label("Size")).to_have_value("2×5")
    page.get_by_label("Rules").select_option("wordament")
    expect_solution(page, text, "wordament")
    page.get_by_label("The board as text").fill("<b>/cd")
    expect(page.locator("#best")).to_contain_text("'<' is not a letter")


def test_the_board_in_play_is_refused(served, page, phone):
    ann = phone(served.host, "Ann")
    ann.send("start")
    served.skip_countdown()
    ann.expect("playing")
    paste(page, boggle.Board(FIRST_BOARD).rotated().compact)
    expect(page.locator("#best")).to_contain_text("being played")
    expect(page.locator("#words li")).to_have_count(0)


def test_no_edit_and_no_reload_loses_tiles_or_bonuses(page):
    marked = boggle.Board(BOARD, bonuses={(0, 1): "dw", (3, 3): "tl"})
    page.get_by_label("Rules").select_option("ruzzle")
    tap(page, (0, 0))
    page.keyboard.type("pe3rs latg sine ters2")
    expect_solution(page, marked, "ruzzle")
    tap(page, (2, 2))  # on a full board too, a tap only moves the cursor
    for text in "pers", "pers/la", BOARD:
        page.get_by_label("The board as text").fill(text)
        expect(page.locator("#answers")).to_have_attribute("aria-busy", "false")
    expect_solution(page, marked, "ruzzle")

    page.get_by_label("Rules").select_option("standard")
    page.get_by_label("Size").select_option("3×3")
    page.reload()
    expect_solution(page, "per/lat/sin")
    page.get_by_label("Size").select_option("4×4")
    page.get_by_label("Rules").select_option("ruzzle")
    expect_solution(page, marked, "ruzzle")

    press(page, "Clear")
    paste(page, "ca/ts")
    expect_solution(page, "ca/ts", "ruzzle")
    page.reload()
    press(page, "Undo")
    page.keyboard.press("Control+z")
    expect_solution(page, marked, "ruzzle")
    press(page, "Redo")
    expect(page.get_by_label("The board as text")).to_have_value("")


def test_the_address_is_written_at_once_and_survives_a_chat_app(page):
    page.route(QUESTIONS, lambda route: route.abort())
    page.get_by_label("Rules").select_option("ruzzle")
    tap(page, (0, 0))
    page.keyboard.type("c4ats")
    page.get_by_label("Rules").select_option("standard")
    expect(page.locator("#best")).to_contain_text("does not answer")
    address = page.evaluate("location.href")
    page.unroute(QUESTIONS)
    expect_solution(page, "cats/..../..../....")  # it asks again by itself

    board = boggle.Board("cats/..../..../....", bonuses={(0, 0): "tw"})
    older = address.partition("?")[0] + f"?board={board.compact}&rules=ruzzle&bonus=3W,.,.,./.,"
    for sent in address, older:
        page.goto("about:blank")
        page.goto(sent.rstrip(".,"))
        page.get_by_label("Rules").select_option("ruzzle")
        expect_solution(page, board, "ruzzle")


def test_a_q_follows_the_rules_whether_it_is_pasted_or_typed(page):
    paste(page, "Q A T S\nI N E R\nD O L P\nM U C H")
    expect(page.locator("#words [data-word=quainter]")).to_be_attached()
    page.get_by_label("Rules").select_option("ruzzle")
    expect(page.locator("#best")).to_have_text("Best preludio 33 pts")
    expect(page.locator("#tally")).to_contain_text("321 words")

    page.get_by_label("Rules").select_option("standard")
    tap(page, (0, 0))
    for key in "q", "ArrowDown", "u":
        page.keyboard.press(key)
    expect_solution(page, "qats/iuer/dolp/much")


def test_every_word_is_reached_through_one_tab_stop(page):
    paste(page, BOARD)
    expect_solution(page, BOARD)
    solution, words = boggle.solve(BOARD), page.locator("#words button")
    page.get_by_label("Everyday only").focus()
    page.keyboard.press("Tab")
    page.keyboard.press("ArrowRight")
    expect(words.nth(1)).to_be_focused()
    while (count := words.count()) < len(solution):
        page.keyboard.press("End")
        expect(words.nth(count)).to_be_attached()
    assert sorted(words.evaluate_all("all => all.map(w => w.dataset.word)")) == sorted(solution)
    page.keyboard.press("Home")
    page.keyboard.press("Tab")
    expect(page.locator("#meaning")).to_be_focused()

    everyday = boggle.solve(BOARD, boggle.Lexicon.default().common())
    expect(page.locator("#words .rare")).to_have_count(len(solution) - len(everyday))
    page.get_by_label("Everyday only").check()
    expect(page.locator("#tally")).to_contain_text(f"{len(everyday)} words")
    expect(page.locator("#words .rare")).to_have_count(0)


def test_refused_text_stays_in_its_field_and_the_field_in_its_place(page):
    field = page.get_by_label("The board as text")
    for width, height in (320, 480), (568, 320):
        page.set_viewport_size({"width": width, "height": height})
        press(page, "Clear")
        place = field.evaluate("field => field.offsetTop")
        field.fill(BOARD)
        expect_solution(page, BOARD)
        assert field.evaluate("field => field.offsetTop") == place
        assert page.evaluate("document.documentElement.scrollWidth") <= width

    column = "\n".join(BOARD.replace("/", "")[:12])
    paste(page, column)
    page.reload()
    expect(page.locator("#best")).to_contain_text("12 tiles")
    expect(field).to_have_value(column)
    page.get_by_label("Size").select_option("3×4")
    expect_solution(page, "pers/latg/sine")
    paste(page, "Monday:\nca\nts")
    expect(page.locator("#notes")).to_contain_text("'Monday:'")
