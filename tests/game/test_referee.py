import pytest

from boggle import Board, BoggleError, Lexicon, solve
from boggle.game import JudgedWord, Round, Settings, Verdict, judge_lists

BOARD = "pers/latg/sine/ters"


def places(ruling):
    return [(player.place, player.name, player.score) for player in ruling.players]


def test_shared_words_cancel_and_ties_share_a_place():
    lists = {"Cy": [], "Ann": ["late", "sting"], "Ben": "LATE, strange", "Di": ["plate", "late"]}
    ruling = judge_lists(BOARD, lists)
    assert places(ruling) == [(1, "Ben", 5), (2, "Ann", 2), (2, "Di", 2), (4, "Cy", 0)]
    assert ruling.players[0].words == (
        JudgedWord("late", 1, True, ()),
        JudgedWord("strange", 5, False, ()),
    )
    assert [p.score for p in judge_lists(BOARD, lists, cancel_shared=False).players] == [6, 3, 3, 0]


def test_a_word_written_twice_counts_once_and_does_not_cancel_itself():
    [ann] = judge_lists(BOARD, {"Ann": "sting Sting zebra zebra"}).players
    assert (ann.score, [judged.word for judged in ann.words]) == (2, ["sting", "zebra"])


def test_every_reason_is_given_and_rejected_words_are_never_shared():
    written = ["at", "zebra", "tgs", "zq", "don't"]
    ann, _ = judge_lists(BOARD, {"Ann": written, "Ben": written}).players
    short, off, unlisted = Verdict.TOO_SHORT, Verdict.NOT_ON_BOARD, Verdict.NOT_IN_LIST
    reasons = (short,), (off,), (unlisted,), (short, off, unlisted), (off, unlisted)
    assert ann.words == tuple(map(JudgedWord, written, [0] * 5, [False] * 5, reasons))


def test_a_hidden_word_scores_but_is_never_offered():
    lexicon = Lexicon(["ass", "sat", "tass"])
    assert [w.word for w in judge_lists("as/st", {"Ann": "sat"}, lexicon).unfound] == ["tass"]
    assert places(judge_lists("as/st", {"Ann": "ass"}, lexicon)) == [(1, "Ann", 1)]


def test_points_are_the_solvers_with_bonuses_too():
    board = Board(BOARD, bonuses={(0, 0): "tw"})
    solution = solve(board, rules="ruzzle")
    ruling = judge_lists(board, {"Ann": solution.words}, rules="ruzzle")
    assert (ruling.players[0].score, ruling.unfound) == (solution.score, ())


def test_without_diagonals():
    lexicon = Lexicon(["cat", "act", "cats"])
    [ann] = judge_lists("ca/st", {"Ann": "cats act"}, lexicon, diagonals=False).players
    assert [judged.reasons for judged in ann.words] == [(), (Verdict.NOT_ON_BOARD,)]
    # With diagonals, "cat" could end on either T.
    round_ = Round("cax/ttx", Lexicon(["cat"]), Settings(diagonals=False))
    left = round_.player().words_left_by_cell()
    assert (left[1, 0], left[1, 1]) == (0, 1)


@pytest.mark.parametrize("lists", [["cat"], {"Ann": 3}, {"Ann": [3]}, {3: "cat"}])
def test_bad_lists(lists):
    with pytest.raises(BoggleError):
        judge_lists(BOARD, lists)
