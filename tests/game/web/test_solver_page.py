"""The solver page, in Chromium at the size of a phone, against the real server."""

import pytest
from web_helpers import FIRST_BOARD, points_on

import boggle

expect = pytest.importorskip("playwright.sync_api", reason="Playwright is not installed").expect

BOARD = "pers/latg/sine/ters"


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


def expect_solution(page, board, rules="standard"):
    solution = boggle.solve(board, rules=rules)
    expect(page.locator("#tally")).to_contain_text(f"{len(solution):,} words · {solution.score:,}")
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
    expect(page.locator("#best b")).to_have_text(page.locator("#words span").nth(40).inner_text())


def test_bonuses_are_tapped_in_and_the_address_holds_it_all(page, new_page):
    page.get_by_label("Rules").select_option("ruzzle")
    paste(page, "P E R S\nL A T G\nS I N E\nT E R S\n")
    expect_solution(page, BOARD, "ruzzle")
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
