"""The computer's levels."""

import runpy
from itertools import islice
from pathlib import Path
from statistics import fmean

import pytest
from game_helpers import CATS, FakeClock, result_of, started_round, words_of

from boggle import BoggleError, Lexicon, solve
from boggle.dice import resolve_dice
from boggle.game import Computer
from boggle.game.computer import adapted_pace
from boggle.game.dealer import seeded_boards

RICH = "pers/latg/sine/ters"


def computer_words(board=RICH, **options):
    return words_of(result_of(started_round(board, Lexicon.default(), **options)).computer.words)


@pytest.mark.parametrize("level", ["easy", "medium", "hard"])
def test_more_time_brings_more_words(level):
    counts = [len(set(computer_words(level=level, seconds=n))) for n in (30, 60, 120, 180, 0)]
    assert counts[0] < counts[1] < counts[2] < counts[3] == counts[4]
    assert counts[2] == pytest.approx(2 * counts[1], rel=0.15)


@pytest.mark.parametrize(("level", "most"), [("easy", 0.12), ("medium", 0.25), ("hard", 0.5)])
@pytest.mark.parametrize("seconds", [60, 0, 3600])
def test_no_level_takes_most_of_a_poor_board(level, most, seconds):
    boards = sorted(
        islice(seeded_boards(resolve_dice(), 2), 100), key=lambda b: len(solve(b).words)
    )
    poor, rich = (
        [(len(computer_words(b, level=level, seconds=seconds)), len(solve(b).words)) for b in some]
        for some in (boards[:10], boards[-10:])
    )
    assert all(taken <= most * there + 0.5 for taken, there in poor)
    assert 2 * sum(taken for taken, _ in poor) < sum(taken for taken, _ in rich)


@pytest.mark.parametrize("level", ["easy", "medium", "hard"])
def test_the_choice_ignores_the_humans_words_and_time(level):
    alone = computer_words(level=level)
    clock = FakeClock()
    round_ = started_round(RICH, Lexicon.default(), clock, level=level, entries=alone[:3])
    clock.now += 60
    assert words_of(result_of(round_).computer.words) == alone


def test_perfect_takes_exactly_what_the_human_left():
    result = result_of(started_round(level="perfect", entries=["cat", "act"]))
    assert set(words_of(result.computer.words)) == set(CATS) - {"cat", "act"}
    assert (result.you.score, result.computer.score) == (2, 7)


def test_lower_levels_favour_shorter_and_commoner_words():
    boards = list(islice(seeded_boards(resolve_dice(), 1), 200))
    common, paces, lengths, shares = Lexicon.default().common(), [], [], []
    for level in "easy", "medium", "hard", "perfect":
        words = [word for board in boards for word in computer_words(board, level=level)]
        paces.append(len(words) / len(boards))
        lengths.append(fmean(map(len, words)))
        shares.append(fmean(word in common for word in words))
    assert paces[:3] == pytest.approx([5, 12, 25], rel=0.15)
    assert lengths == sorted(lengths)
    assert shares == sorted(shares, reverse=True)
    assert shares[1] > 0.85 > 0.6 > shares[3]


@pytest.mark.parametrize("skill", [0.08, 0.3, 0.9])
def test_the_adaptive_level_is_beaten_about_half_the_time(skill):
    simulate = runpy.run_path(Path(__file__).parents[2] / "scripts/level_figures.py")["simulate"]
    _, outcomes = simulate(skill, "adaptive", list(islice(seeded_boards(resolve_dice(), 9), 120)))
    assert 0.4 < outcomes["win"] / (outcomes["win"] + outcomes["loss"]) < 0.6


def test_the_adaptive_pace_forgets_old_rounds_and_ignores_a_freak_one():
    assert adapted_pace([]) is None
    assert adapted_pace([3.0] * 50 + [20.0] * 4) == adapted_pace([20.0] * 6 + [0.5]) == 20


@pytest.mark.parametrize(
    "options", [{"level": "god"}, {"name": 1}, {"pace": 0}, {"pace": float("nan")}, {"pace": "9"}]
)
def test_a_senseless_computer_is_refused(options):
    with pytest.raises(BoggleError, match=next(iter(options))):
        Computer(**options)
