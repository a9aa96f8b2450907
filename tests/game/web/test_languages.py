"""A party in another language: the host's choice, and the pages' text."""

import json
import re
import threading

import pytest
from web_helpers import PATIENCE, get, press, swipe, wait_until

from boggle import Board, Lexicon
from boggle.errors import WordListError
from boggle.game import Settings
from boggle.game.dealer import Dealer
from boggle.game.own_words import OwnLists
from boggle.game.party.language_menu import LanguageMenu
from boggle.game.party.lobby import Lobby
from boggle.language import language_with_code, languages

WORDS = {"de": "Bär Bären Rabe", "ru": "ёлка кол лак", "es": "año", "fr": "été"}


@pytest.fixture
def words_of(tmp_path):
    """A few words of a language, which load at once."""

    def load(code):
        (tmp_path / f"{code}.txt").write_text(WORDS[code].replace(" ", "\n"), "utf-8")
        return Lexicon.from_file(tmp_path / f"{code}.txt", language=code)

    return load


@pytest.fixture
def expect():
    return pytest.importorskip("playwright.sync_api", reason="Playwright is not installed").expect


def choose(host, code):
    host.send("language", code=code)
    return host.expect("roster", where=lambda roster: roster["language"] == code)


def play(served, host):
    host.send("start")
    host.expect("countdown")
    served.skip_countdown()
    return host.expect("playing")


def test_the_party_goes_on_while_a_language_loads(serve, phone, words_of):
    is_ready = threading.Event()
    served = serve(load=lambda code: is_ready.wait(PATIENCE) and words_of(code))
    host = phone(served.host, "Ann")
    host.send("language", code="ru")
    assert host.expect("roster", where=lambda roster: roster["loading"])["language"] == "en"
    guest = phone(served.guests, "Ben")
    assert "loading" in host.refusal("start")
    assert "host" in guest.refusal("language", code="de")
    assert "no language" in host.refusal("language", code="../de")
    is_ready.set()
    assert guest.expect("welcome")["catalogue"]["language"] == "ru"
    assert re.fullmatch("[а-я/]+", play(served, host)["board"]["text"])
    assert "running" in host.refusal("language", code="en")
    for page in "", "solver", "nowhere":
        assert '<html lang="ru">' in get(served.guests + page).body.decode()


def test_the_last_choice_counts(serve, phone, words_of):
    is_ready = threading.Event()
    served = serve(load=lambda code: is_ready.wait(PATIENCE) and words_of(code))
    host = phone(served.host, "Ann")
    for code in "ru", "de", "es":
        host.send("language", code=code)
    host.expect("roster", where=lambda roster: roster["loading"] == "es")
    is_ready.set()
    assert host.expect("welcome")["catalogue"]["language"] == "es"


def test_a_language_without_words_changes_nothing(serve, phone):
    def load(code):
        raise WordListError("install witalian")

    served = serve(load=load)
    host = phone(served.host, "Ann")
    host.send("language", code="it")
    notice = host.expect("notice")
    assert (notice["kind"], notice["facts"]) == ("no_word_list", {"language": "Italiano"})
    assert "install witalian" in served.log[-1]
    assert play(served, host)["board"]["text"].isascii()


def test_the_hosts_own_list_and_dice_are_a_choice_to_come_back_to(serve, phone, words_of):
    own = Lexicon(["zxq"])
    served = serve(lexicon=own, dice_source="classic", load=words_of)
    host = phone(served.host, "Ann")
    assert host.heard[0]["languages"][0][0] == "own"
    choose(host, "ru")
    assert re.fullmatch("[а-я/]+", play(served, host)["board"]["text"])
    host.send("finish")
    choose(host, "own")
    assert served.room.lobby.dealer.lexicon is own
    assert set(play(served, host)["board"]["text"]) - set("zxq/")  # not dice made for the list


def test_the_hosts_allowed_words_are_those_of_the_language(words_of, tmp_path):
    def own_lists_of(code):
        return OwnLists(tmp_path, code, language_with_code(code).spelling)

    own_lists_of("en").allow(["bare"])
    own_lists_of("de").allow(["aber"])
    english = Lexicon.default()
    dealer = Dealer(english, Settings(), first_board=Board("ba/re"), own_lists=own_lists_of("en"))
    lobby = Lobby(dealer, languages=LanguageMenu(english, False, own_lists_of, words_of))
    lobby.languages.ask_for("de")
    wait_until(lobby.take_up_language)
    round_ = lobby.deal([])
    round_.start()
    assert [round_.player().enter(word).points for word in ("aber", "bare")] == [1, 0]


def test_a_word_links_to_the_wiktionary_of_its_round(serve, words_of):
    served = serve(lexicon=words_of("fr"))

    def define(**query):
        return json.loads(get(served.guests + "define", word="chat", **query).body)

    assert (define()["url"], define()["headings"]) == ("https://fr.wiktionary.org/wiki/chat", [])
    assert define(language="en")["headings"]
    assert not define(language="")["headings"]


@pytest.mark.parametrize(
    ("code", "tiles", "typed", "path", "shown", "counts"),
    [
        ("de", "ba/re", "BÄR", [(1, 0), (0, 1), (0, 0), (1, 1)], ["Bär", "Rabe"], "2 Wörter"),
        ("ru", "ел/ак", "Ёлка", [(0, 1), (1, 0), (1, 1)], ["ёлка", "лак"], "2 слова"),
    ],
)
def test_a_round_is_played_in_the_language_that_the_host_chooses(
    serve, new_page, expect, words_of, code, tiles, typed, path, shown, counts
):
    say = language_with_code(code).catalogue.say
    served = serve(load=words_of, first_board=Board(tiles))
    host, solver = new_page(viewport={"width": 320, "height": 568}), new_page()
    solver.goto(served.guests + "solver")
    host.goto(served.host)
    host.get_by_label("Your name").fill("<b>{name}")
    press(host, "Join the party", "+ Easy")
    host.get_by_label("Language").select_option(code)
    expect(host.locator("html")).to_have_attribute("lang", code)
    expect(host.locator("#players .name")).to_have_text(["<b>{name}", say("bot.easy")])
    expect(host.locator("#lobby .translated")).to_have_text(say("page.translated"))
    assert host.evaluate("document.documentElement.scrollWidth") == 320

    solver.get_by_label("The board as text").fill(tiles)
    expect(solver.locator("html")).to_have_attribute("lang", code)
    expect(solver.locator("#tally")).to_contain_text(counts)
    expect(solver.locator("#words .word span").first).to_have_text(shown[0])

    host.get_by_label(say("terms.shared_cancel")).uncheck()
    press(host, say("lobby.start"))
    served.skip_countdown()
    field = host.get_by_label(say("round.word"), exact=True)
    for verdict in "+1", say("verdict.already_found"):
        field.fill(f"{typed} ")
        expect(host.locator("#verdict")).to_have_text(f"{shown[0]} {verdict}")
    swipe(host, path)
    expect(host.locator("#found .word").first).to_contain_text(shown[1])
    press(host, say("round.done"))
    host.locator("#yes").click()
    expect(host.locator("#standings .you")).to_contain_text(counts)
    host.locator("#lists .word", has_text=shown[0]).first.click()
    link = host.locator("#meaning").get_by_role("link", name=shown[0])
    expect(link).to_have_attribute("href", re.compile(f"^https://{code}.wiktionary.org/wiki/"))

    press(host, say("results.lobby"))
    host.get_by_label(say("terms.language")).select_option("en")
    press(host, "Results")
    expect(host.locator("#standings .you")).to_contain_text("2 words")
    expect(host.locator("#meaning a")).to_have_attribute("href", re.compile(f"//{code}"))


def test_the_worksheets_choose_plural_forms_as_browsers_do(new_page):
    page = new_page()
    forms = "(locale) => [...Array(1200).keys()].map((n) => new Intl.PluralRules(locale).select(n))"
    for catalogue in (language.catalogue for language in languages()):
        chosen = [form.replace("many", "other") for form in page.evaluate(forms, catalogue.locale)]
        assert chosen == list(map(catalogue.plural_form, range(1200))), catalogue.language
