"""The words worth learning, in `boggle study` and after a round; and earlier days' boards."""

import json
from datetime import date, timedelta

import pytest

from boggle import Lexicon, count_words
from boggle.game.history.database import history_path
from boggle.generate import roll_array
from boggle.language import ENGLISH


@pytest.fixture
def ask(cli):
    def run(*arguments, stdin=""):
        status, stdout, stderr = cli(*arguments, "--format", "json", stdin=stdin)
        assert status == 0, stderr
        return json.loads(stdout)

    return run


def by_word(entries):
    return {entry["word"]: entry for entry in entries}


@pytest.mark.parametrize("size", [4, 5])
def test_without_a_history_it_is_the_plain_ranking(ask, size):
    words = ask("study", "--top", 10, "--size", size)["words"]
    counts = count_words(roll_array(10_000, size=size, seed=77))
    shares = [entry["share"] for entry in words]
    assert shares == sorted(shares, reverse=True)
    assert shares == pytest.approx([counts[entry["word"]] / 10_000 for entry in words], abs=0.025)
    assert {*list(counts)[:2]} <= {*by_word(words)}
    assert {entry["times_missed"] for entry in words} == {0}
    assert any(entry["senses"] for entry in words)


def test_it_shows_no_hidden_word_and_may_keep_to_everyday_ones(ask):
    words = by_word(ask("study", "--top", 3000)["words"])
    assert len(words) == 3000
    assert ENGLISH.hidden_words.isdisjoint(words)
    everyday = Lexicon.default().common()
    assert not all(word in everyday for word in words)
    assert all(word in everyday for word in by_word(ask("study", "--common")["words"]))


def test_found_words_leave_the_list_and_missed_ones_are_counted(ask):
    ask("play", "--board", "te/ae", stdin="tea")
    ask("play", "--board", "te/eo")
    ask("play", "--board", "te/eo", "--min-length", 4)  # on which tee was not there to be found
    ask("play", "--board", "te/eo", "--language", "fr", stdin="tee")
    words = by_word(ask("study", "--top", 50)["words"])
    assert "tea" not in words
    assert [words[word]["times_missed"] for word in ("tee", "toe", "ten")] == [2, 1, 0]


def test_a_word_without_a_definition_has_its_link(cli):
    lines = cli("study", "--language", "fr", "--common", "--top", 2).stdout.splitlines()
    assert lines[-2].startswith("âne")
    assert lines[-1].strip() == "https://fr.wiktionary.org/wiki/%C3%A2ne"


def test_a_damaged_history_gives_the_plain_ranking_and_a_warning(cli):
    plain = cli("study").stdout
    history_path().parent.mkdir(exist_ok=True)
    history_path().write_text("no database " * 99, "utf-8")
    status, stdout, stderr = cli("study")
    assert (status, stdout, "damaged" in stderr) == (0, plain, True)


def test_a_result_has_the_best_words_to_learn_and_those_found_at_last(ask, cli):
    board = "--board", "atru/sean/niot/bden"
    ranking = [entry["word"] for entry in ask("study", "--top", 100)["words"]]
    first = ask("play", *board, stdin="tea")
    missed = [word for word in ranking if word in by_word(first["missed"])]
    assert (list(by_word(first["to_learn"])), first["learnt"]) == (missed[:3], [])
    second = ask("play", *board, stdin=f"tea {missed[0]}")
    assert [(w["word"], w["times_missed"]) for w in second["learnt"]] == [(missed[0], 1)]
    assert list(by_word(second["to_learn"])) == missed[1:4]
    assert f"{missed[1]} (2x)" in cli("play", *board, stdin=missed[1]).stdout


def test_an_earlier_day_has_its_own_board_and_is_no_part_of_the_streak(ask):
    assert ask("play", "--daily", "--date", "2026-01-01")["board"][0] == list("siwe")
    today = date.today()
    yesterday = (today - timedelta(1)).isoformat()
    assert ask("play", "--daily", "--date", yesterday)["daily"] is None
    assert ask("play", "--daily", "--date", today)["daily"]["streak"] == 1
    stats = ask("stats")
    assert (stats["daily"]["current_streak"], stats["daily"]["day_count"]) == (1, 1)
    assert [day["played"] for day in stats["calendar"][-3:]] == [None, "later", "on_the_day"]
    assert date.fromisoformat(stats["calendar"][0]["date"]).weekday() == 0


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("--daily --date 9999-01-01", "still to come"),
        ("--daily --date 1/2/2026", "--date"),
        ("--date 2026-01-01", "add --daily"),
    ],
)
def test_a_day_that_cannot_be_played(cli, arguments, cause):
    status, _, stderr = cli("play", *arguments.split())
    assert (status, cause in stderr) == (2, True)
