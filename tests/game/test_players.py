"""Rounds of many players, through the public interface."""

from datetime import date

import pytest
from game_helpers import CATS, FakeClock, words_of
from hypothesis import given
from hypothesis import strategies as st

from boggle import Board, BoggleError, Lexicon, solve
from boggle.dice import resolve_dice
from boggle.game import Computer, Round, Settings, Verdict, deal, judge_lists


def played(lists, computers=(), **settings):
    round_ = Round(
        "ca/ts", Lexicon([*CATS, "at", "dog"]), Settings(**settings), computers=computers
    )
    round_.start()
    for name, words in lists.items():
        player = round_.player(name)
        for word in words:
            player.enter(word)
    return round_


@given(
    st.dictionaries(st.text(max_size=2), st.lists(st.sampled_from([*CATS, "dog"])), max_size=6),
    st.booleans(),
)
def test_scores_and_places_follow_the_rules_of_the_box(lists, cancel_shared):
    result = played(lists, cancel_shared=cancel_shared).finish()
    assert {standing.name for standing in result.players} == set(lists)
    scores = [standing.score for standing in result.players]
    assert scores == sorted(scores, reverse=True)
    for standing in result.players:
        own = set(lists[standing.name]) - {"dog"}
        others = {word for name in lists if name != standing.name for word in lists[name]}
        assert standing.score == len(own - others if cancel_shared else own)
        assert {listed.word for listed in standing.words if listed.shared} == own & others
        assert standing.place == 1 + scores.index(standing.score)
    assert set(words_of(result.missed)) == set(CATS).difference(*lists.values())


def test_each_computer_finds_words_of_its_own():
    computers = [Computer("hard", name="Hal"), Computer("hard", name="Eve")]
    result = Round("pers/latg/sine/ters", computers=computers).finish()
    one, other = (set(words_of(standing.words)) for standing in result.players)
    assert all((one - other, other - one, one & other))
    assert set(words_of(result.unfound)) == set(words_of(result.missed)) - one - other
    points = [listed.points for listed in result.unfound]
    assert points == sorted(points, reverse=True)


def test_perfect_leaves_alone_what_anyone_found():
    result = played({"Ann": ["cat"], "Ben": ["act"]}, [Computer("perfect")]).finish()
    assert [(p.name, p.level, p.place, p.score) for p in result.players] == [
        ("computer", "perfect", 1, 7),
        ("Ann", None, 2, 1),
        ("Ben", None, 2, 1),
    ]


@pytest.mark.parametrize(
    ("word", "reasons"),
    [
        ("cat", []),
        ("at", ["too short"]),
        ("dog", ["not on the board"]),
        ("ta", ["too short", "not in the word list"]),
        ("c4t", ["not on the board", "not in the word list"]),
        ("zz", ["too short", "not on the board", "not in the word list"]),
    ],
)
def test_an_answer_has_every_reason(word, reasons):
    assert [reason.value for reason in played({}).player().enter(word).reasons] == reasons


def test_folding_accents_never_puts_a_word_of_the_board_out_of_reach():
    lexicon = Lexicon(["mère", "mer"])
    ruling = judge_lists("mè/re", {"Ann": "MÈRE mér"}, lexicon, fold_accents=True)
    assert [(w.word, w.points) for w in ruling.players[0].words] == [("mère", 1), ("mer", 1)]


def test_one_clock_rules_everyone():
    clock = FakeClock()
    round_ = Round("ca/ts", clock=clock)
    round_.start()
    assert round_.player("Ann").enter("cat").points == 1
    clock.now += 100
    late = round_.player("Ben")
    assert (late.enter("act").verdict, late.hint(), round_.elapsed) == (Verdict.TOO_LATE, None, 60)


def test_a_word_scores_by_its_best_path():
    board = Board("cat/xax", bonuses={(1, 1): "tw"})
    round_ = Round(board, Lexicon(["cat"]), Settings("letters"))
    round_.start()
    assert round_.player().enter("cat").points == 3 * (3 + 1 + 1)
    assert (round_.finish().players[0].score, round_.path("CAT")) == (15, [(0, 0), (1, 1), (0, 2)])


def test_deal_rolls_the_boards_of_the_command():
    assert deal(seed=7, size=5).board == resolve_dice(size=5).board(7)
    assert deal(daily=date(2026, 1, 1)).board.compact == "siwe/ldyo/euev/febh"
    fresh = deal()
    assert len(solve(fresh.board).words) >= 40
    assert not fresh.is_paused


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: Settings(goal="rare"), "all or everyday"),
        (lambda: Settings(seconds=-1), "seconds"),
        (lambda: Round("ca/ts", settings={"seconds": 5}), "must be a Settings"),
        (lambda: Round("ca/ts", computers=Computer()), "list of Computer"),
        (lambda: Round("ca/ts", computers=["easy"]), "list of Computer"),
        (lambda: Round("ca/ts", computers=[Computer(), Computer()]), "same name"),
        (lambda: Round("ca/ts", computers=[Computer()]).player("computer"), "another name"),
        (lambda: Round("ca/ts").player(1), "must be a string"),
        (lambda: Round("ca/ts").player().enter(None), "must be a string"),
        (lambda: deal(daily="today"), "must be a date"),
        (lambda: deal(daily=date.today(), seed=1), "leave one out"),
    ],
)
def test_bad_arguments_name_the_cause(call, cause):
    with pytest.raises(BoggleError, match=cause):
        call()
