"""The party page, in Chromium at the size of a phone, against the real server."""

import re

import pytest
from web_helpers import DESKTOP, FIRST_BOARD, join, points_on, press, serve_command, swipe

from boggle import Board, Lexicon
from boggle.game.party.lobby import PARTY_SECONDS

expect = pytest.importorskip("playwright.sync_api", reason="Playwright is not installed").expect

# s e o s
# n u v f
# l y t u
# e n e p
SOFTEN = [(0, 3), (0, 2), (1, 3), (2, 2), (3, 2), (3, 1)]
PET = [(3, 3), (3, 2), (2, 2)]


def found(page):
    return page.get_by_label("Your words").get_by_role("listitem")


def lit_letters(page):
    cells = page.locator("main:not([hidden]) [data-step]").all()
    cells.sort(key=lambda cell: int(cell.get_attribute("data-step")))
    return "".join(cell.locator(".face").inner_text() for cell in cells)


def start(served, host, *others):
    host.get_by_role("button", name=re.compile("^(Start|Next round)")).click()
    served.skip_countdown()
    for page in host, *others:
        expect(page.locator("#playing")).to_be_visible()


@pytest.fixture
def playing(served, new_page):
    """The host's phone, in a round on the first board."""
    page = new_page()
    join(page, served.host, "Ann")
    start(served, page)
    return page


def test_a_party_of_three_with_the_command_itself(new_page):
    with serve_command("--seed", 4) as (_, host, guests):
        pages = ann, ben, other_ann = [new_page() for _ in range(3)]
        for page, url, name in (ann, host, "Ann"), (ben, guests, "Ben"), (other_ann, guests, "Ann"):
            join(page, url, name)
        expect(ann.locator("#players .name")).to_have_text(["Ann", "Ben", "Ann (2)"])
        expect(ben.get_by_role("button", name="Start")).to_be_hidden()
        ann.get_by_text("5", exact=True).click()
        expect(ben.locator("#summary")).to_contain_text("5 minutes")
        press(ann, "Start")
        for page in pages:
            faces = page.locator("#playing .face")
            expect(faces).to_have_text(list(FIRST_BOARD.replace("/", "").upper()))

        swipe(ann, SOFTEN)
        expect(ann.locator("#verdict")).to_have_text("soften +3")
        swipe(ann, PET)
        for point in points_on(ben, PET):
            ben.touchscreen.tap(**point)
        press(ben, "Enter the word")
        other_ann.get_by_label("Your word", exact=True).fill("sun cat ")
        expect(other_ann.locator("#verdict")).to_have_text("cat not on the board")
        expect(ben.locator("#rivals .count")).to_have_text(["2", "1", "1"])
        assert "soften" not in ben.content()

        ann.reload()
        expect(found(ann)).to_have_text(["pet 1", "soften 3"])
        expect(ann.get_by_role("button", name="End the round")).to_be_visible()
        for page in ann, ben:
            press(page, "I'm done")
        expect(other_ann.locator(".rival.done")).to_have_count(2)
        press(other_ann, "I'm done", "Finish")

        expect(ann.locator("#headline")).to_have_text("You win!")
        expect(ben.locator("#headline")).to_have_text("Ann wins!")
        expect(ben.locator(".standing .score b")).to_contain_text(["3", "1", "0"])
        expect(ben.locator(".word.cancelled")).to_contain_text(["pet", "pet"])
        expect(ben.locator(".highlight").first).to_contain_text("soften")
        ben.locator(".unfound").get_by_role("button", name="tunes").tap()
        expect(ben.locator("#meaning")).to_contain_text("succession of notes")
        assert lit_letters(ben) == "TUNES"


def test_a_finger_that_cuts_corners_picks_up_no_neighbour(playing):
    # Each diagonal bows well into the square of a neighbour, first to one side, then the other.
    for bow in 0.22, -0.22:
        diagonal = [(at / 2 + bow * (at % 2), at / 2 - bow * (at % 2)) for at in range(7)]
        lift = swipe(playing, diagonal, lift=False)
        expect(playing.locator("#word")).to_have_value("sutp")
        lift()


def test_swipes_that_are_quick_careless_or_taken_back(playing):
    for cells, strides, word in [
        ([(3, 3), (3, 0)], 1, "pene"),
        ([(3, 3), (2.55, 2), (3, 1)], 3, "pen"),
        ([(0, 3), (0, 2), (1, 2), (0, 2), (1, 3), (2, 2)], 3, "soft"),
    ]:
        swipe(playing, cells, strides=strides)
        expect(playing.locator("#verdict b")).to_have_text(word)


def test_taps_go_back_and_start_again(playing):
    def tap(*cells):
        for point in points_on(playing, cells):
            playing.touchscreen.tap(**point)
        return expect(playing.locator("#word"))

    tap((0, 0), (0, 1), (0, 2), (0, 1)).to_have_value("se")
    tap(*PET).to_have_value("pet")
    tap(PET[-1]).to_have_value("")
    expect(found(playing)).to_have_text(["pet 1"])


def test_no_word_of_a_long_pasted_list_is_lost(playing):
    playing.locator("#word").focus()
    playing.keyboard.insert_text(f"pet, {'z' * 1500}; soften;sun tun")
    expect(found(playing)).to_have_text(["sun 1", "soften 3", "pet 1"])
    expect(playing.locator("#word")).to_have_value("tun")


def test_a_word_made_without_a_network_counts_when_it_is_back(playing):
    playing.context.set_offline(True)
    expect(playing.get_by_text("Reconnecting")).to_be_visible()
    swipe(playing, SOFTEN)
    expect(playing.locator("#verdict")).to_have_text("soften waits for the network")
    playing.context.set_offline(False)
    expect(found(playing)).to_have_text(["soften 3"])
    expect(playing.get_by_text("Reconnecting")).to_be_hidden()


def test_a_connection_that_goes_silent_is_replaced(served, new_page):
    page, routes = new_page(), []
    page.clock.install()
    page.route_web_socket(re.compile("socket"), lambda r: routes.append((r, r.connect_to_server())))
    join(page, served.host, "Ann")
    start(served, page)
    for end in routes[0]:
        end.on_message(lambda _: None)
    swipe(page, PET)
    page.clock.run_for(12_000)
    expect(found(page)).to_have_text(["pet 1"])
    assert len(routes) > 1


def test_a_latecomer_watches_and_totals_carry_over(served, playing, new_page):
    ben = new_page()
    join(ben, served.guests, "Ben")
    expect(ben.get_by_text("You're in the next round.")).to_be_visible()
    expect(ben.locator("#word")).to_be_hidden()
    swipe(playing, SOFTEN)
    expect(ben.locator("#rivals .count")).to_have_text(["1"])
    press(playing, "End the round", "End it")
    start(served, playing, ben)
    expect(ben.locator("#word")).to_be_visible()
    expect(found(playing)).to_have_count(0)
    assert playing.locator("#verdict").evaluate("verdict => verdict.getAnimations().length") == 0
    served.clock.skip(PARTY_SECONDS)
    expect(ben.locator(".standing .score small")).to_have_text(["total 3", "total 0"])
    served.stop()
    expect(ben.get_by_text("ended the party")).to_be_visible()
    expect(ben.locator("#final-totals .total")).to_have_text(["3", "0"])


def test_a_round_by_keyboard_alone(served, new_page):
    page = new_page(**DESKTOP)

    def tab_to(target):
        for _ in range(40):
            if target.evaluate("element => element === document.activeElement"):
                return
            page.keyboard.press("Tab")
        pytest.fail(f"Tab never reaches {target}")

    page.goto(served.host)
    expect(page.get_by_label("Your name")).to_be_focused()
    page.keyboard.type("Ann\n")
    for name in "Easy", "Start":
        tab_to(page.get_by_role("button", name=re.compile(f"{name}$")))
        page.keyboard.press("Enter")
    served.skip_countdown()
    expect(page.locator("#word")).to_be_focused()
    page.keyboard.type("sof")
    expect(page.locator("#playing [data-step]")).to_have_count(3)
    page.keyboard.type("ten\n")
    tab_to(page.get_by_role("button", name="S, row 1, column 1"))
    for key in "Space ArrowRight ArrowDown Space ArrowLeft Space Space".split():  # noqa: SIM905
        page.keyboard.press(key)
    expect(found(page)).to_have_text(["sun 1", "soften 3"])
    tab_to(page.get_by_role("button", name="I'm done"))
    page.keyboard.press("Enter")
    expect(page.get_by_role("button", name="Finish")).to_be_enabled()
    tab_to(page.get_by_role("button", name="Finish"))
    page.keyboard.press("Enter")
    expect(page.locator("#headline")).to_be_focused()
    expect(page.locator(".standing .name")).to_have_count(2)
    tab_to(page.get_by_role("button", name="Best one missed"))
    page.keyboard.press("Enter")
    expect(page.locator("#meaning")).to_contain_text("no one found it")


def test_done_without_a_network_follows_the_words_when_it_is_back(playing):
    playing.context.set_offline(True)
    expect(playing.get_by_text("Reconnecting")).to_be_visible()
    playing.locator("#word").fill("soften pet sun ")
    press(playing, "I'm done", "Finish")
    expect(playing.locator("#done")).to_have_text("Keep looking")
    playing.context.set_offline(False)
    expect(playing.locator("#headline")).to_contain_text("5 points")


def test_a_tab_without_a_seat_does_not_cost_the_other_its_own(served, new_page):
    page = new_page()
    spare = page.context.new_page()
    spare.goto(served.guests)
    press(spare, "Just show the game on this screen")
    join(page, served.guests, "Ben")
    for is_offline in True, False:
        page.context.set_offline(is_offline)
        expect(spare.locator("#offline")).to_be_visible(visible=is_offline)
    page.reload()
    expect(page.locator(".player.you")).to_contain_text("Ben")
    page.close()
    page = spare.context.new_page()
    page.goto(served.guests)
    expect(page.locator(".player.you")).to_contain_text("Ben")


def test_a_server_that_stays_away_is_given_up_but_may_come_back(served, new_page):
    page = new_page()
    page.clock.install()
    join(page, served.guests, "Ben")
    page.context.set_offline(True)
    expect(page.get_by_text("Reconnecting")).to_be_visible()
    page.clock.run_for(40_000)
    expect(page.get_by_role("heading", name="does not answer")).to_be_visible()
    page.context.set_offline(False)
    expect(page.locator("#players .you")).to_be_visible()


def test_the_results_stay_put_under_late_typing_and_nothing_covers_them(served, new_page):
    page = new_page(**DESKTOP | {"viewport": {"width": 568, "height": 320}})
    join(page, served.host, "Ann")
    start(served, page)
    page.keyboard.type("soften pe")
    expect(found(page)).to_have_count(1)
    served.clock.skip(PARTY_SECONDS)
    expect(page.locator("#headline")).to_be_focused()
    page.evaluate("addEventListener('keydown', e => { window.scrolls = !e.defaultPrevented })")
    page.keyboard.type("t sun ")
    assert page.evaluate("[scrolls, scrollY]") == [False, 0]
    expect(page.locator("#results-note")).to_contain_text("Saved in your history")
    expect(page.locator("#toast")).to_be_empty()
    expect(page.locator("#meaning")).to_be_in_viewport(ratio=0.99)
    assert page.locator("#meaning").bounding_box()["height"] > 140


@pytest.mark.parametrize("together", [False, True])
def test_words_are_shown_as_their_language_writes_them(serve, new_page, together):
    served = serve(lexicon=Lexicon.default(language="fr"), first_board=Board("me/re"))
    page = new_page()
    join(page, served.host, "Ann", language="fr")
    page.get_by_role("switch", name="Ensemble").set_checked(together)
    page.locator("#start").click()
    served.skip_countdown()
    page.locator("#word").fill("mere ")
    for _ in range(2):
        expect(page.locator("#found")).to_contain_text("mère")
        page.reload()
    served.clock.skip(PARTY_SECONDS)
    expect(page.locator("#meaning h2")).to_contain_text("mère")
    expect(page.locator("#words-of-1")).to_contain_text("mère")


def test_a_word_with_two_spellings_is_brief_in_a_round_and_breaks_between_them(serve, new_page):
    served = serve(lexicon=Lexicon.default(language="es"), first_board=Board("aca/err/ayz"))
    page = new_page()
    join(page, served.host, "Ann", language="es")
    page.locator("#start").click()
    served.skip_countdown()
    page.locator("#word").fill("acarrea ")
    expect(page.locator("#found")).to_have_text("acarrea 5")
    served.clock.skip(PARTY_SECONDS)
    heading = page.locator("#meaning h2")
    expect(heading).to_have_text("acarrea/acarreá")
    lines_of_last = """(heading) => {
        const range = new Range();
        range.selectNode(heading.lastChild);
        return range.getClientRects().length;
    }"""
    assert heading.evaluate(lines_of_last) == 1


def test_names_and_words_stay_text(served, new_page):
    page, markup = new_page(), "<img src=x>&amp;"
    join(page, served.host, markup)
    expect(page.locator("#players .name")).to_have_text(markup)
    start(served, page)
    page.locator("#word").fill("<i>x</i> pet ")
    expect(found(page)).to_have_count(1)
    page.locator("#word").fill("<i>x</i> ")
    expect(page.locator("#verdict b")).to_have_text("<i>x</i>")
    served.clock.skip(PARTY_SECONDS)
    expect(page.locator("#meaning")).to_contain_text(markup)
    assert page.locator("img[src=x]").count() == 0


def test_every_screen_fits_from_the_smallest_phone_to_a_television(serve, new_page, phone):
    served = serve(size=(6, 6), rules="ruzzle", lan=("192.0.2.7",))
    page = new_page(is_mobile=False)
    for _ in range(12):
        phone(served.guests, "W" * 20)

    def check(screen, *whole):
        for width, height in (320, 480), (568, 320), (768, 1024), (1920, 1080):
            page.set_viewport_size({"width": width, "height": height})
            assert page.evaluate("document.documentElement.scrollWidth") <= width, (screen, width)
            for selector in whole:
                expect(page.locator(selector)).to_be_in_viewport(ratio=0.99)
        unnamed = re.findall(r"- (?:button|textbox|radio|combobox|img|link)(?! \").*", snapshot())
        assert unnamed == [], screen

    def snapshot():
        return page.locator("body").aria_snapshot()

    join(page, served.host, "W" * 20)
    check("lobby", "#start")
    start(served, page)
    check("round", "#playing .tray", "#word", "#clock", "#done", "#finish")
    board = served.room.party.round.board
    assert page.locator("#playing .value").count() == 36 - board.compact.count(".")
    assert page.locator("#playing .bonus").count() == len(board.bonuses) > 0
    served.clock.skip(PARTY_SECONDS)
    expect(page.locator("#results")).to_be_visible()
    check("results", "#next")
