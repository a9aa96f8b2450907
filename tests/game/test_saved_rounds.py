"""No word of an untimed round is lost: to other terms, a second terminal or a damaged file."""

import random
import sqlite3
from contextlib import closing, suppress
from dataclasses import replace
from datetime import date

import pytest

from boggle import Lexicon
from boggle.game import Round, Settings
from boggle.game.history.database import HistoryError, history_path
from boggle.game.history.stats import summarise
from boggle.game.history.store import load_rounds, load_unfinished, save_round
from boggle.game.single_game import SingleGame
from boggle.game.terminal.stats_report import summary_lines

DAY = date(2026, 1, 1)
WORDS = "act", "cast", "cat", "cats", "sat"


def opened(*entries, words=WORDS, min_length=3, daily=DAY, resumes=None):
    """An untimed game, as a front end opens one and enters words."""
    settings = Settings(seconds=0, min_length=min_length)
    arguments = ["--board", "ca/ts", "--seconds", "0", "--solo", "--min-length", str(min_length)]
    game = SingleGame(Round("ca/ts", Lexicon(words), settings), daily=daily, arguments=arguments)
    if resumes:
        game.resume(resumes)
    game.keep()
    game.round.start()
    return enter(game, *entries)


def enter(game, *entries):
    for entry in entries:
        game.you.enter(entry)
        game.keep()
    return game


def stored_words():
    return [unfinished.moves.found for unfinished in load_unfinished()]


def test_a_daily_round_is_resumed_only_on_its_own_terms():
    opened("cat", "act", "sat")
    other = opened("cast", min_length=4)
    assert (list(other.you.found), "other terms" in other.warnings[0]) == (["cast"], True)
    assert list(opened().you.found) == ["cat", "act", "sat"]
    assert list(opened(min_length=4).you.found) == ["cast"]


def test_a_word_that_does_not_count_just_now_stays_stored():
    opened("cat", "act")
    lacking = opened("sat", words=["cat", "sat"])
    assert list(lacking.you.found) == ["cat", "sat"]
    opened(words=["cats"]).abandon()
    assert list(opened().you.found) == ["cat", "act", "sat"]


def test_two_terminals_keep_all_words_and_one_round():
    one, two = opened("cat"), opened("act")
    enter(one, "sat")
    enter(two, "cats")
    assert stored_words() == [["cat", "act", "sat", "cats"]]
    assert one.finish().you.score == 4
    result = enter(two, "cast").finish()
    assert (result.you.score, result.daily.is_first) == (5, True)
    assert [(past.words, past.daily) for past in load_rounds()] == [(WORDS, DAY)]
    assert load_unfinished() == []


def test_words_entered_after_the_other_terminal_finished_can_be_resumed():
    one = opened("cat", daily=None)
    two = opened(daily=None, resumes=load_unfinished()[0])
    enter(one, "act").finish()
    enter(two, "sat")
    opened(daily=None, resumes=load_unfinished()[0]).finish()
    assert [past.words for past in load_rounds()] == [("act", "cat", "sat")]


def test_a_new_board_in_one_terminal_leaves_the_words_of_the_other():
    idle = opened()
    opened("cat")
    idle.abandon()
    assert stored_words() == [["cat"]]


def test_hints_of_either_terminal_count():
    one, two = opened(), opened()
    revealed = [one.you.hint() for _ in range(3)][-1].letters
    one.keep()
    you = two.finish().you
    assert (you.hints_used, you.revealed) == (3, (revealed,))


def test_resume_goes_on_to_the_next_round_if_a_word_list_is_gone(cli, tmp_path):
    opened("cat", daily=None)
    arguments = ["--board", "do/gs", "--seconds", "0", "-d", str(tmp_path / "gone.txt")]
    SingleGame(Round("do/gs", None, Settings(seconds=0)), arguments=arguments).keep()
    status, stdout, stderr = cli("play", "--resume")
    assert (status, "Resumed with 1 word" in stdout, "gone.txt" in stderr) == (0, True, True)
    assert [unfinished.board for unfinished in load_unfinished()] == ["do/gs"]


def test_the_work_of_a_save_does_not_grow_with_the_history(monkeypatch):
    steps, connect = [], sqlite3.connect

    def counting(*arguments, **options):
        database = connect(*arguments, **options)
        database.set_progress_handler(lambda: steps.append(1), 1)
        return database

    def steps_of_a_save():
        game = opened()
        steps.clear()
        game.keep()
        return len(steps)

    opened("cat").finish()
    monkeypatch.setattr(sqlite3, "connect", counting)
    short = steps_of_a_save()
    with closing(connect(history_path())) as database, database:
        rows = ((1, f"word{number}") for number in range(5_000))
        database.executemany("INSERT INTO human_words VALUES (?, ?, 1, 0)", rows)
    assert 0 < steps_of_a_save() <= short * 1.2


@pytest.mark.parametrize("seed", range(2))
def test_damage_anywhere_in_the_file_gives_a_message_at_worst(cli, seed):
    opened("cat").finish()
    opened("act")
    sound, chance, refusals = history_path().read_bytes(), random.Random(seed), 0
    in_use = [at for at, byte in enumerate(sound) if byte]
    for trial in range(60):
        damaged = bytearray(sound)
        for at in chance.sample(in_use, chance.choice([1, 1, 3])):
            damaged[at] ^= chance.choice([0x80, 1 << chance.randrange(7)])
        history_path().write_bytes(damaged)
        with suppress(HistoryError):
            list(summary_lines(summarise(load_rounds(), DAY)))
        if trial % 10 == 0:
            assert cli("play", "--resume").status in (0, 2)
        game = opened("sat")
        assert "sat" in [listed.word for listed in game.finish().you.words]
        refusals += bool(game.warnings)
    assert refusals > 5


def test_streaks_and_best_scores_go_by_language():
    english = opened("cat").finish()
    assert save_round(replace(english, language="de"), daily=DAY)
    assert not save_round(replace(english, language="de"), daily=DAY)
    assert save_round(replace(english, language="de"), daily=date(2026, 1, 2))
    summary = summarise(load_rounds(), date(2026, 1, 2))
    dailies = summary["daily"], *summary["other_dailies"]
    assert [(d.get("language"), d["current_streak"]) for d in dailies] == [("de", 2), (None, 1)]
    assert [best.get("language") for best in summary["best"]] == ["de", None]
    assert "Daily streak (de): 2 days" in "\n".join(summary_lines(summary))
