"""The computer's levels."""

from itertools import islice
from statistics import fmean

import pytest
from game_helpers import CATS, FakeClock, started_round, words_of

from boggle import Lexicon
from boggle.dice import resolve_dice
from boggle.game.deal import seeded_boards

RICH = "pers/latg/sine/ters"


def computer_words(board=RICH, **options):
    return words_of(started_round(board, Lexicon.default(), **options).finish().computer)


@pytest.mark.parametrize(("level", "pace"), [("easy", 5), ("medium", 12), ("hard", 25)])
@pytest.mark.parametrize(("seconds", "minutes"), [(60, 1), (120, 2), (0, 3)])
def test_the_pace_follows_the_set_length(level, pace, seconds, minutes):
    words = computer_words(level=level, seconds=seconds)
    assert len(set(words)) == len(words) == pytest.approx(pace * minutes, rel=0.2)


@pytest.mark.parametrize("level", ["easy", "medium", "hard"])
def test_the_choice_ignores_the_humans_words_and_time(level):
    alone = computer_words(level=level)
    clock = FakeClock()
    round_ = started_round(RICH, Lexicon.default(), clock, level=level, entries=alone[:3])
    clock.now += 60
    assert words_of(round_.finish().computer) == alone


def test_perfect_takes_exactly_what_the_human_left():
    result = started_round(level="perfect", entries=["cat", "act"]).finish()
    assert set(words_of(result.computer)) == set(CATS) - {"cat", "act"}
    assert (result.human_score, result.computer_score) == (2, 7)


def test_lower_levels_favour_shorter_and_commoner_words():
    boards = list(islice(seeded_boards(resolve_dice(), 1), 200))
    common, paces, lengths, shares = Lexicon.default().common(), [], [], []
    for level in "easy", "medium", "hard", "perfect":
        words = [word for board in boards for word in computer_words(board, level=level)]
        paces.append(len(words) / len(boards))
        lengths.append(fmean(map(len, words)))
        shares.append(fmean(word in common for word in words))
    assert paces[:3] == pytest.approx([5, 12, 25], rel=0.05)
    assert lengths == sorted(lengths)
    assert shares == sorted(shares, reverse=True)
    assert shares[1] > 0.85 > 0.6 > shares[3]
