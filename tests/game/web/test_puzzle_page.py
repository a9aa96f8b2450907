"""The page of `publish`, played in Chromium from a file."""

import json
import threading
from datetime import date, datetime, timedelta
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest
from web_helpers import DESKTOP, PATIENCE, get, press, swipe

from boggle import Lexicon, solve
from boggle.game import Round, Settings, deal
from boggle.game.own_words import OwnLists
from boggle.language import language_with_code

expect = pytest.importorskip("playwright.sync_api", reason="Playwright is not installed").expect

BOARD = "cats/reni/oqhx/lsit"
WEEK = "ca/ts\ndo/gs\nte/am\n"
DATED = "--first-day", "2027-12-31"


@pytest.fixture
def publish(cli, tmp_path):
    def write(boards, *arguments, name="week.html"):
        result = cli("publish", tmp_path / name, "-f", "-", *arguments, stdin=f"{boards}\n")
        assert result.status == 0, result.stderr
        return (tmp_path / name).as_uri()

    return write


@pytest.fixture
def visit(new_page):
    def open_page(address, at=None, script="", **options):
        page = new_page(**options)
        page.add_init_script(script)
        if at:
            set_time(page, at)
        page.goto(address)
        return page

    return open_page


def set_time(page, moment):
    page.clock.set_fixed_time(datetime.fromisoformat(moment))


def enter(page, *words):
    """The verdict on the last."""
    for word in words:
        page.evaluate("document.getElementById('verdict').replaceChildren()")
        page.fill("#word", f"{word} ")
        verdict = page.locator("#verdict span").inner_text()
    return verdict


def listed(page):
    return page.locator("#lists .word:not(.missed) > span:not(.star)")


def counts(page, kind):
    """What the tiles show, row by row."""
    read = f"cells => cells.map(cell => Number(cell.querySelector('.{kind}')?.textContent ?? 0))"
    return page.locator("#round-board .cell").evaluate_all(read)


def faces(page):
    return "".join(page.locator("#round-board .face").all_text_contents())


def started(board, lexicon=None, **settings):
    round_ = Round(board, lexicon, Settings(seconds=0, goal="everyday", **settings))
    round_.start()
    return round_.player()


def test_play_begins_while_the_meanings_are_still_on_their_way(publish, new_page, tmp_path):
    publish(BOARD)
    html, may_finish = (tmp_path / "week.html").read_bytes(), threading.Event()
    cut = html.index(b'<div id="meanings"') + 200

    class SlowHost(BaseHTTPRequestHandler):
        def do_GET(self):
            self.wfile.write(b"HTTP/1.0 200 OK\r\nContent-Type: text/html\r\n\r\n" + html[:cut])
            may_finish.wait(PATIENCE)
            self.wfile.write(html[cut:])

    with HTTPServer(("127.0.0.1", 0), SlowHost) as host:
        threading.Thread(target=host.handle_request, daemon=True).start()
        page = new_page()
        page.goto(f"http://127.0.0.1:{host.server_port}/", wait_until="commit")
        page.fill("#word", "cat ")
        listed(page).click()
        assert page.evaluate("document.readyState") == "loading"
        may_finish.set()
        expect(page.locator("#meaning")).to_contain_text("feline")


def test_the_page_counts_what_a_round_does(publish, visit):
    page, player = visit(publish(BOARD)), started(BOARD)
    entries = """cat CAT Cats at zebra ctae quod ｒｅｎｔ hint cater ? ? ? tine stain ? reacts ? ?
        shit constructor cat's"""
    for entry in entries.split():
        if entry != "?":
            assert enter(page, entry) == player.enter(entry).message, entry
            continue
        hint = player.hint()
        page.click("#hint")
        told = page.inner_text("#hint-text").replace("\xa0", " ").replace("…", "...")
        assert told.rstrip(".") == hint.message.rstrip(".")
    assert enter(page, player.revealed[0]) == player.enter(player.revealed[0]).message

    progress = player.progress
    assert page.inner_text("#points") == f"{player.points} pts"
    assert page.inner_text("#goal-rank") == progress.rank
    assert f"{progress.word_count} of {progress.goal_word_count}" in page.inner_text("#goal-text")
    assert counts(page, "uses") == list(player.words_left_by_cell().values())
    for length, left in player.words_left_by_length().items():
        expect(page.get_by_role("heading", name=f"{length} letters {left} left")).to_be_visible()
    assert "shit" in player.found
    assert set(listed(page).all_inner_texts()) == set(player.found) - {"shit"}


def test_words_are_typed_as_their_language_writes_them(publish, visit):
    board, lexicon = "mas/ses/bra", Lexicon.default(language="de")
    page, player = visit(publish(board, "--language", "de")), started(board, lexicon)
    assert page.get_attribute("html", "lang") == "de"
    expect(page.locator("#rotate")).to_have_text("Drehen")
    for entry in "Maße", "MASSE", "Bär", "Mäss":
        enter(page, entry)
        player.enter(entry)
    assert list(player.found) == ["masse", "maess"]
    enter(page, "masse")
    assert page.inner_text("#verdict b") == "MASSE"  # and not twice, though Maße is that too
    expect(listed(page)).to_have_count(2)
    assert "Masse/Maße" in listed(page).all_inner_texts()
    page.click("#lists .word:has-text('Masse')")
    assert page.get_attribute("#meaning a", "href").endswith("de.wiktionary.org/wiki/Masse")


def test_the_tools_and_a_hint_show_on_a_small_screen(publish, visit):
    address = publish("иссп/взоа/нлмм/цеае", "--language", "ru")
    page = visit(address, viewport={"width": 320, "height": 520})
    assert len({tool.bounding_box()["y"] for tool in page.locator(".tools button").all()}) == 1
    page.tap("#hint")
    expect(page.locator("#hint-text")).to_be_in_viewport(ratio=1)


def test_tiles_count_every_path_fade_and_turn(publish, visit, tmp_path):
    (tmp_path / "words.txt").write_text("pop\npot\n")
    page = visit(publish("pop/.tx", "-d", tmp_path / "words.txt"))
    assert counts(page, "starts") == [2, 0, 2, 0, 0, 0]
    assert counts(page, "uses") == [2, 2, 2, 0, 1, 0]
    press(page, "Rotate")
    assert faces(page) == "PTOXP"
    swipe(page, [(2, 1), (1, 1), (1, 0)])
    expect(listed(page)).to_have_text(["pot"])
    assert counts(page, "uses") == [0, 1, 0, 1, 0, 1]
    expect(page.locator(".spent .face")).to_have_text(["T", "X"])
    page.get_by_role("switch").uncheck()
    page.reload()
    expect(listed(page)).to_have_text(["pot"])
    assert counts(page, "uses") == [0] * 6
    enter(page, "pop")
    expect(page.locator("#ending")).to_contain_text("found them all")


def test_a_refused_word_does_not_light_the_tiles_of_the_one_before(publish, visit):
    page = visit(publish("ca/ts"))
    page.clock.install()
    page.clock.pause_at(datetime.now() + timedelta(1))  # so that no flash ends
    swipe(page, [(0, 0), (0, 1), (1, 0)])
    expect(page.locator("#round-board [data-step]")).to_have_count(3)
    page.fill("#word", "zzz ")
    page.clock.run_for(100)
    expect(page.locator("#verdict")).to_contain_text("not on the board")
    assert page.locator("#round-board [data-step]").count() == 0


def test_a_swipe_over_a_blank_means_a_word_that_can_still_score(publish, visit, tmp_path):
    (tmp_path / "words.txt").write_text("cat\ncut\n")
    page = visit(publish("c?t/", "-d", tmp_path / "words.txt"))
    for words in ["cat"], ["cat", "cut"]:
        swipe(page, [(0, 0), (0, 1), (0, 2)])
        expect(listed(page)).to_have_text(words)


def test_a_letter_that_takes_alt_goes_to_the_word(publish, visit):
    page = visit(publish("qi/te"), **DESKTOP)
    for keys, focused in [
        ({"key": "ż", "altKey": True}, "word"),
        ({"key": "ż", "altKey": True, "ctrlKey": True}, "word"),  # AltGr, on Windows
        ({"key": "d", "altKey": True}, "rotate"),
        ({"key": "с", "ctrlKey": True}, "rotate"),
    ]:
        page.focus("#rotate")
        page.dispatch_event("#rotate", "keydown", keys)
        assert page.evaluate("document.activeElement.id") == focused


def test_the_keyboard_plays_and_a_word_has_its_meaning(publish, visit):
    page = visit(publish("qi/te"), **DESKTOP)
    page.keyboard.type("q")
    expect(page.locator("#round-board [data-step] .face")).to_have_text(["Qu"])
    page.keyboard.type("uit\n")
    expect(listed(page)).to_have_text(["quit"])
    page.get_by_role("button", name="T, row 2").focus()
    for key in "Enter", "ArrowUp", "ArrowRight", "Enter", "ArrowDown", "Enter", "Enter":
        page.keyboard.press(key)
    expect(listed(page)).to_have_text(["tie", "quit"])
    expect(page.get_by_role("button", name="Qu, row 1")).to_have_accessible_description(
        "Words left that start here: 2. Words left that use it: 2."
    )
    page.get_by_role("button", name="quit 1").press("Enter")
    expect(page.locator("#meaning")).to_contain_text("WordNet")


def test_the_answers_are_asked_for_and_end_the_puzzle(publish, visit):
    page = visit(publish("sh/ti"))
    enter(page, "his")
    press(page, "Show the answers", "Cancel")
    expect(page.locator(".missed")).to_have_count(0)
    press(page, "Show the answers")
    page.click("#yes")
    expect(page.locator("#ending-text")).to_be_focused()
    expect(page.get_by_role("heading", name="4 letters 0 / 2")).to_be_in_viewport()
    page.reload()
    expect(page.locator("#entry")).to_be_hidden()
    expect(listed(page)).to_have_text(["his"])
    assert "this" in page.inner_text("#lists")
    assert "shit" not in page.inner_text("#lists")


def test_two_tabs_share_their_words(publish, visit):
    one = visit(publish(WEEK))
    other = one.context.new_page()
    other.goto(one.url)
    enter(one, "cat")
    enter(other, "act")
    assert enter(one, "act") == "already found"
    # What a tab leaves that wrote in the same instant, and so had not seen the others' words.
    other.evaluate("""() => {
        const [key] = Object.keys(localStorage);
        localStorage[key] = JSON.stringify({ version: 1, found: ["cats"] });
    }""")
    expect(listed(one)).to_have_text(["act", "cat", "cats"])
    other.reload()
    expect(listed(other)).to_have_text(["act", "cat", "cats"])


def test_progress_outlasts_republishing_and_stays_with_its_collection(publish, visit):
    page = visit(publish(WEEK) + "#2")
    enter(page, "dog", "gods")
    publish(f"qi/te\n{WEEK}", "--title", "Renamed", "--exclude", "gods")
    page.reload()
    press_link(page, "All puzzles", "Puzzle 3")
    expect(listed(page)).to_have_text(["dog"])
    page.goto(publish(WEEK, name="other.html") + "#2")
    assert faces(page) == "DOGS"
    expect(listed(page)).to_have_count(0)
    page.goto(publish(WEEK) + "#2")
    expect(listed(page)).to_have_text(["dog", "gods"])


def press_link(page, *names):
    for name in names:
        page.get_by_role("link", name=name).click()


def test_progress_of_version_1_opens_whole_and_a_later_one_is_left_alone(publish, visit):
    page = visit(publish("ca/ts", *DATED), at="2027-12-31T12:00Z", timezone_id="UTC")
    key = "boggle-puzzle:" + page.evaluate("location.pathname")[: -len(".html")] + "#bc6275f8ee44"
    stored = {
        "version": 1,
        "found": ["cat"],
        "revealed": ["act"],
        "hints_used": 4,
        "hinted": "cast",
        "answers_shown": False,
        "streak_day": "2027-12-31",
    }

    def reopen_with(text):
        page.evaluate("([key, text]) => localStorage.setItem(key, text)", [key, text])
        page.reload()

    def kept():
        return json.loads(page.evaluate("key => localStorage[key]", key))

    reopen_with(json.dumps(stored))
    expect(page.locator("#hint-text")).to_contain_text("ca…")
    expect(page.get_by_label("Streak: 1 day")).to_be_visible()
    assert enter(page, "act") == "revealed by a hint"
    enter(page, "cats")
    assert kept() == stored | {"found": ["cat", "cats"]}

    reopen_with(json.dumps(stored | {"version": 2}))
    assert enter(page, "cats") == "+1"
    expect(page.locator("#unsaved")).to_be_visible()
    assert kept() == stored | {"version": 2}

    reopen_with('{"found": [')
    enter(page, "cats")
    assert kept()["found"] == ["cats"]


@pytest.mark.parametrize(
    "refusal",
    [
        "Object.defineProperty(window, 'localStorage', { get() { throw new Error('denied'); } })",
        "Storage.prototype.setItem = () => { throw new Error('full'); }",
    ],
)
def test_it_plays_on_without_storage_and_says_so(publish, visit, refusal):
    page = visit(publish(WEEK), script=refusal)
    expect(page.get_by_role("alert")).to_contain_text("not saving")
    enter(page, "cat")
    press_link(page, "All puzzles", "Puzzle 2", "All puzzles", "Puzzle 1")
    expect(listed(page)).to_have_text(["cat"])


def test_the_calendar_is_the_players_own(publish, visit):
    address = publish(WEEK, *DATED)
    page = visit(address, at="2027-12-30T23:59+13:00", timezone_id="Pacific/Auckland")

    def come_back(moment, link=""):
        set_time(page, f"{moment}+13:00")
        page.goto("about:blank")
        page.goto(address + link)

    expect(page.locator("#closed")).to_contain_text("first puzzle opens on December 31, 2027")
    assert faces(page) == ""
    come_back("2027-12-31T00:00")
    enter(page, "cat")
    for link in "#2028-01-01", "#2":
        come_back("2027-12-31T23:59", link)
        expect(page.locator("#closed")).to_contain_text("January 1, 2028")

    come_back("2027-12-31T23:59")
    set_time(page, "2028-01-01T00:00+13:00")
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    assert faces(page) == "CATS"  # midnight does not take the board away
    expect(page.get_by_label("Streak: 1 day")).to_be_visible()
    press_link(page, "today's puzzle")
    expect(page.locator("#heading")).to_contain_text("Jan 1, 2028")
    enter(page, "dogs")
    press(page, "Share")
    shared = page.input_value("#share-text")
    assert "Streak: 2 days" in shared
    assert "dog" not in shared.lower()

    come_back("2028-01-03T00:00")
    expect(page.locator("#notice")).to_contain_text("last puzzle came out on January 2, 2028")
    assert enter(page, "team") == "+1"
    expect(page.locator(".flame")).to_have_count(0)  # a late puzzle mends no streak
    press_link(page, "All puzzles")
    expect(page.locator("#shelf a")).to_have_count(3)


def test_text_stays_text_and_the_page_asks_for_nothing(publish, new_page):
    title = '</title></script><img src=x onerror="boom()">{{data}} & \\1 <!--'
    address = publish(BOARD, "--title", title, "--contains", "Cater")
    page, requests = new_page(viewport={"width": 320, "height": 568}), []
    page.on("request", lambda request: requests.append(request.url))
    page.goto(address)
    assert page.title() == page.locator("h1").text_content() == title
    enter(page, "cater")
    page.locator("#lists .word:has(.star)").first.click()
    expect(page.locator("#word-title")).to_contain_text("Cater")
    assert page.evaluate("document.documentElement.scrollWidth") == 320
    assert [url for url in requests if not url.startswith("data:")] == [address]


def test_a_party_offers_the_daily_boards_and_keeps_the_hosts_secret(served, visit):
    page = visit(served.host)
    press_link(page, "Daily puzzle")
    expect(page.locator("#puzzle")).to_be_visible()
    assert page.url.startswith(f"{served.guests}daily")
    for day in date.today(), date.today() - timedelta(31):
        page.goto(f"{served.guests}daily#{day}")
        tiles = [tile.capitalize() for row in deal(daily=day).board.tiles for tile in row]
        expect(page.locator("#round-board .face")).to_have_text(tiles)
    policy = get(f"{served.guests}daily").getheader("Content-Security-Policy")
    assert policy.startswith("default-src 'none';")
    assert get(served.guests[:-1] + "x/daily").status == 404


def test_no_word_of_a_long_pasted_list_is_lost(publish, visit):
    page = visit(publish("ca/ts"))
    page.locator("#word").focus()
    page.keyboard.insert_text(f"cat {'z' * 200} scat ")
    expect(listed(page)).to_have_text(["cat", "scat"])


def test_the_daily_puzzle_follows_the_hosts_own_words(serve, visit, tmp_path):
    lists = OwnLists(tmp_path, "en", language_with_code("en").spelling)
    address = f"{serve(own_lists=lists).guests}daily"
    word = max(solve(deal(daily=date.today()).board).words, key=len)
    page = visit(address)
    lists.ban([word])
    page.reload()
    assert enter(page, word) == "not in the word list"
    lists.forget([word])
    page.reload()
    assert enter(page, word).startswith("+")
