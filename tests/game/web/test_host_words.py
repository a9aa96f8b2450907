"""The host allows and bans words from the results."""

import pytest
from web_helpers import FIRST_BOARD, join, swipe, wait_until

from boggle import Board
from boggle.game.own_words import OwnLists
from boggle.language import language_with_code


def lists_in(folder, code="en"):
    return OwnLists(folder, code, language_with_code(code).spelling)


def play(served, host, guest, *entries):
    """What the guest is told of each entry, and the results of both."""
    host.send("start")
    host.expect("countdown")
    served.skip_countdown()
    guest.expect("playing")
    said = list(map(guest.enter, entries))
    host.send("finish")
    return said, host.expect("results"), guest.expect("results")


def test_only_the_host_decides_and_from_the_next_round_on(serve, phone, tmp_path):
    served = serve(own_lists=lists_in(tmp_path), first_board=Board(FIRST_BOARD), seed=None)
    ann, ben = phone(served.host, "Ann"), phone(served.guests, "Ben")
    _, hosts, guests = play(served, ann, ben, "seo", "pet", "zzz")
    assert [each["word"] for each in hosts["appeals"]["refused"]] == ["seo"]
    assert guests["appeals"] is None
    ben.send("overrule", word="seo", counts=True)
    assert ben.expect("refusal")["kind"] == "not_host"
    ann.send("overrule", word="zzz", counts=True)
    assert "zzz" in ann.expect("refusal")["text"]
    for word, counts in ("seo", True), ("pet", False), ("pet", False):
        ann.send("overrule", word=word, counts=counts)
    after = ann.expect("results", where=lambda told: told["appeals"]["overruled"] == ["pet", "seo"])
    assert after["standings"] == hosts["standings"]
    ann.send("terms")  # which deals the first board again
    assert play(served, ann, ben, "seo", "pet")[0] == ["+1", "not in the word list"]
    assert lists_in(tmp_path).in_force() == (("seo",), ("pet",))


def test_a_word_goes_to_the_lists_of_its_rounds_language(serve, phone, tmp_path):
    english, dutch = lists_in(tmp_path), lists_in(tmp_path, "nl")
    served = serve(own_lists=english, own_lists_of={"nl": dutch}.get)
    ann, ben = phone(served.host, "Ann"), phone(served.guests, "Ben")
    play(served, ann, ben)
    ann.send("language", code="nl")
    ann.expect("roster", where=lambda roster: roster["language"] == "nl")
    ann.send("overrule", word="pet", counts=False)
    word = play(served, ann, ben)[1]["unfound"][0]
    ann.send("overrule", word=word, counts=False)
    wait_until(lambda: dutch.in_force().banned == (word,))
    assert english.in_force().banned == ("pet",)


def test_by_touch(serve, new_page, tmp_path):
    expect = pytest.importorskip("playwright.sync_api").expect
    lists = lists_in(tmp_path)
    served, page = serve(own_lists=lists), new_page()
    join(page, served.host, "Ann")
    page.click("#start")
    served.skip_countdown()
    expect(page.locator("#playing")).to_be_visible()
    swipe(page, [(0, 0), (0, 1), (0, 2)])
    swipe(page, [(3, 3), (3, 2), (2, 2)])
    expect(page.get_by_label("Your words").get_by_role("listitem")).to_have_count(1)
    served.clock.skip(1000)
    page.get_by_role("button", name="Ban this word").tap()
    expect(page.get_by_role("button", name="Undo")).to_be_visible()
    assert lists.in_force() == ((), ("pet",))
    page.get_by_role("button", name="Undo").tap()
    expect(page.get_by_role("button", name="Ban this word")).to_be_visible()
    page.locator("#refused-words summary").tap()
    page.get_by_role("button", name="seo").tap()
    page.get_by_role("button", name="Allow this word").tap()
    expect(page.get_by_role("button", name="Undo")).to_be_visible()
    assert lists.in_force() == (("seo",), ())
