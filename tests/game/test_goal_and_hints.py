"""The everyday goal, ranks, and hints in steps."""

import pytest
from game_helpers import FINDS_ALL, result_of, started_round, words_of

from boggle import Lexicon, solve
from boggle.game import Verdict
from boggle.game.player import percent_of, rank_of
from boggle.language import ENGLISH

EVERYDAY = ["act", "cast", "cat"]
WORDS = [*EVERYDAY, "tas"]


def everyday_round(*entries, level=None, words=WORDS, board="ca/ts", pace=None):
    return started_round(board, words, goal="everyday", level=level, pace=pace, entries=entries)


def test_the_maximum_the_hints_and_the_missed_list_count_everyday_words():
    board = "pers/latg/sine/ters"
    solution = solve(board, Lexicon.default().common())
    goal = ENGLISH.without_hidden(solution.words)
    round_ = everyday_round(board=board, words=Lexicon.default())
    you = round_.player()
    assert round_.maximum == sum(map(solution.points, goal))
    assert sum(you.words_left_by_length().values()) == len(goal)
    assert sum(you.words_left_by_letter().values()) == len(goal)
    through = solve(board, Lexicon.default().common(), through=(0, 0)).words
    assert you.words_left_by_cell()[0, 0] == len(ENGLISH.without_hidden(through))
    assert sorted(words_of(round_.finish().missed)) == goal


def test_a_rare_word_scores_as_an_extra():
    round_ = everyday_round("cat")
    assert round_.player().enter("tas").message == "+1 extra"
    result = result_of(round_)
    assert (result.you.score, result.you.progress.share, result.outcome) == (2, 1 / 3, None)


@pytest.mark.parametrize("level", [None, "perfect"])
def test_the_last_everyday_word_ends_the_round_as_a_win(level):
    round_ = everyday_round("cat", "act", level=level)
    assert not round_.is_over
    round_.player().enter("cast")
    assert round_.is_over
    result = result_of(round_)
    assert (result.outcome, result.you.progress.rank) == ("win", "Flawless")


def test_a_complete_goal_beats_a_higher_score():
    result = result_of(everyday_round(*EVERYDAY, level="hard", pace=FINDS_ALL))
    assert (result.you.score, result.computer.score, result.outcome) == (0, 1, "win")


def test_to_have_the_goal_revealed_ends_the_round_and_is_no_win():
    round_ = everyday_round()
    assert len(list(iter(round_.player().hint, None))) == 7
    assert round_.is_over
    assert (result_of(round_).outcome, result_of(round_).you.score) == (None, 0)


@pytest.mark.parametrize(("board", "words"), [("ко/тр", ["кот", "рот"]), ("ca/ts", ["tas", "dog"])])
def test_without_everyday_words_every_word_counts(board, words):
    round_ = everyday_round(board=board, words=words)
    assert (round_.goal, round_.maximum) == ("all", solve(board, Lexicon(words)).score)
    assert not round_.is_over


def test_an_empty_board_is_not_won():
    round_ = everyday_round(board="zz/zz")
    assert not round_.is_over
    assert (result_of(round_).outcome, result_of(round_).you.progress.share) == (None, 0)


def test_percentages_round_down_and_ranks_follow_them():
    shares = 0, 0.049, 0.05, 0.29, 7 / 20, 0.999, 1
    assert list(map(percent_of, shares)) == [0, 4, 5, 29, 35, 99, 100]
    ranks = "Beginner Beginner Learner Skilled Expert Genius Flawless"
    assert list(map(rank_of, shares)) == ranks.split()


def test_hints_come_in_three_steps():
    round_ = started_round("qu,i/t,e", ["quiet", "tie"], level=None)
    you = round_.player()
    hints = [you.hint() for _ in range(3)]
    assert [(hint.kind, hint.letters, hint.length) for hint in hints] == [
        ("counts", "", 0),
        ("start", "qui", 5),
        ("word", "quiet", 5),
    ]
    facts = "Q 1, T 1", "qui...", "5 letters", "quiet", "scores nothing"
    assert all(fact in " ".join(hint.message for hint in hints) for fact in facts)
    assert (you.enter("quiet").verdict, you.points) == (Verdict.REVEALED, 0)
    assert you.words_left_by_letter() == {"t": 1}
    result = result_of(round_)
    assert (result.you.hints_used, result.you.revealed, result.you.words) == (3, ("quiet",), ())


def test_a_word_that_is_found_from_its_start_scores_and_the_hints_move_on():
    you = started_round("qu,i/t,e", ["quiet", "tie"]).player()
    assert [you.hint().kind, you.hint()] == ["counts", you.open_hint]
    assert (you.enter("quiet").points, you.open_hint) == (2, None)
    assert (you.hint().letters, you.revealed) == ("ti", ())


def test_a_revealed_word_cancels_nothing_and_is_one_players_business():
    round_ = started_round(words=["cat"], level=None)
    list(iter(round_.player().hint, None))
    assert round_.player("Ann").enter("cat").points == 1
    assert [(p.name, p.score) for p in round_.finish().players] == [("Ann", 1), ("you", 0)]


def test_a_start_keeps_marks_with_their_letters():
    you = started_round([["कि", "ता"], ["ब", "म"]], ["किताब"]).player()
    you.hint()
    hint = you.hint()
    assert (hint.letters, hint.length) == ("किता", 3)
