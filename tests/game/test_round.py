"""The rules of a round, against a fake clock."""

import pickle

import pytest
from game_helpers import CATS, FINDS_ALL, FakeClock, new_round, result_of, started_round, words_of
from hypothesis import given
from hypothesis import strategies as st

from boggle import Board, Lexicon, reference, solve
from boggle.dice import resolve_dice
from boggle.game import Verdict
from boggle.language import ENGLISH
from boggle.rules import resolve_rules


@pytest.mark.parametrize(
    ("entry", "message"),
    [
        ("cast", "+1"),
        (" CaSt ", "+1"),
        ("CAT", "already found"),
        ("at", "too short"),
        ("", "too short"),
        ("dog", "not on the board"),
        ("tact", "not on the board"),
        ("c4t", "not on the board"),
        ("c.t", "not on the board"),
        ("cat" * 1000, "not on the board"),
        ("tsa", "not in the word list"),
    ],
)
def test_every_entry_gets_an_answer(entry, message):
    assert started_round(entries=["cat"]).player().enter(entry).message == message


@given(st.text())
def test_any_text_is_safe_to_enter_and_to_trace(text):
    round_ = started_round()
    assert len(round_.trace(text)) <= 4
    assert round_.player().enter(text).points == round_.player().points


def test_the_maximum_does_not_shrink_as_words_are_found():
    round_ = started_round(entries=["cat", "cat"])
    assert (round_.player().points, round_.maximum) == (1, 9)
    result = result_of(round_)
    assert (len(result.missed), result.maximum, round_.maximum) == (8, 9, 9)


def test_a_shared_word_scores_for_neither():
    result = result_of(started_round(words=["cat", "act"], entries=["cat"], pace=FINDS_ALL))
    assert [(w.word, w.shared) for w in result.computer.words] == [("act", False), ("cat", True)]
    assert (result.you.score, result.computer.score, result.outcome) == (0, 1, "loss")


def test_two_words_beat_one_of_them():
    result = result_of(started_round(words=["cat", "act"], entries=["cat", "act"], pace=30))
    assert len(result.computer.words) == 1
    assert (result.you.score, result.computer.score, result.outcome) == (1, 0, "win")


def test_a_verdict_that_release_1_1_0_pickled_opens():
    pickled = b"cboggle.game.answer_key\nVerdict\n(Vtoo short\ntR."
    assert pickle.loads(pickled) is Verdict.TOO_SHORT


def test_an_empty_board_is_a_draw():
    result = result_of(started_round("zz/zz"))
    assert (result.outcome, result.maximum, result.missed) == ("draw", 0, ())


def test_nothing_counts_from_the_deadline_on():
    clock = FakeClock()
    round_ = started_round(clock=clock)
    clock.now += 59.5
    assert (round_.remaining, round_.player().enter("cat").points) == (0.5, 1)
    clock.now += 0.5
    assert round_.is_over
    assert round_.player().enter("act").verdict is Verdict.TOO_LATE
    round_.pause()
    round_.start()
    assert round_.player().enter("act").verdict is Verdict.TOO_LATE
    assert words_of(result_of(round_).you.words) == ["cat"]


def test_the_clock_runs_only_between_start_and_pause():
    clock = FakeClock()
    round_ = new_round(clock=clock)
    for step, seconds in (None, 500), ("start", 4), ("start", 6), ("pause", 500), ("pause", 1):
        if step:
            getattr(round_, step)()
        clock.now += seconds
    assert (round_.remaining, round_.player().enter("cat").verdict) == (50, Verdict.PAUSED)
    round_.start()
    clock.now += 5
    assert (round_.remaining, round_.player().enter("cat").points) == (45, 1)


def test_an_untimed_round_ends_only_when_it_is_finished():
    clock = FakeClock()
    round_ = started_round(clock=clock, seconds=0)
    clock.now += 1e6
    assert (round_.remaining, round_.player().enter("cat").points) == (None, 1)
    assert round_.finish() is round_.finish()
    assert round_.player().enter("act").verdict is Verdict.TOO_LATE


def test_rules_and_minimum():
    round_ = started_round(rules=resolve_rules("word-hunt", 4))
    assert [round_.player().enter(word).message for word in ("cat", "cats")] == [
        "too short",
        "+400",
    ]


def test_entries_are_folded_if_the_words_were():
    assert started_round("me/er", ["mere"], fold_accents=True).player().enter("Mère").points == 1
    assert started_round("mè/er", ["mère"]).player().enter("ME\u0300RE").points == 1


def test_a_prefix_may_stop_inside_a_tile():
    round_ = started_round("qu,i/t,e", ["quit"])
    assert round_.trace("q") == round_.trace("QU") == [(0, 0)]
    assert round_.trace("eq") == [(1, 1), (0, 0)]
    assert round_.trace("qi") == round_.trace("u") == round_.trace("") == []


def test_a_path_is_in_the_order_of_the_word():
    assert started_round("cat/xxs").path("cast") == [(0, 0), (0, 1), (1, 2), (0, 2)]


def test_words_with_many_paths_count_once_and_clear_every_hint():
    round_ = started_round("ebe/efe", ["bee", "beef", "fee"])
    assert round_.player().words_left_by_length() == {3: 2, 4: 1}
    assert list(round_.player().words_left_by_cell().values()) == [3, 2, 3, 3, 2, 3]
    for word in ["bee", "beef", "fee"] * 2:
        round_.player().enter(word)
    assert round_.player().points == 3
    assert round_.player().words_left_by_length() == {3: 0, 4: 0}
    assert list(round_.player().words_left_by_cell().values()) == [0] * 6


def test_hints_match_the_reference_on_a_board_with_holes():
    board = Board("te.s/a[th]er/n.io")
    words = ENGLISH.without_hidden(solve(board).words)
    lexicon = Lexicon(words)
    round_ = started_round(board, lexicon, entries=words[::3])
    left = set(words) - set(words[::3])
    hints = round_.player().words_left_by_cell()
    assert len(hints) == 10
    for cell, count in hints.items():
        assert count == len(left.intersection(reference.solve(board, lexicon, through=cell).words))


def test_a_huge_board_has_hints_by_length_alone():
    round_ = started_round(["cat" * 10] * 30, ["act", "cat"])
    assert (round_.player().words_left_by_length()[3], round_.player().words_left_by_cell()) == (
        2,
        {},
    )


def test_english_commonness_does_not_rank_another_language():
    words = ["chat", "achat", "tacha", "hacht", "tuch", "chta", "hact", "chien", "oiseau"]
    missed = result_of(started_round("ch/ta", words)).missed
    assert len(missed) > 1
    assert all(listed.common for listed in missed)


def test_missed_words_come_common_first_then_best_first():
    missed = result_of(started_round(resolve_dice(size=5).board(3), Lexicon.default())).missed
    assert {listed.common for listed in missed} == {True, False}
    assert all(listed.common == (listed.word in Lexicon.default().common()) for listed in missed)
    order = [(not listed.common, -listed.points) for listed in missed]
    assert order == sorted(order)


@pytest.mark.parametrize(
    ("board", "words", "maximum"),
    [
        ("qu,i/t,e", ["quiet", "quit", "quite", "tie"], 6),
        ("ca/ts", CATS, 9),
        ("ebe/efe", ["bee", "beef", "fee"], 3),
    ],
)
def test_small_boards_with_enable2k(enable2k, board, words, maximum):
    result = result_of(started_round(board, enable2k))
    assert (sorted(words_of(result.missed)), result.maximum) == (words, maximum)


@pytest.mark.parametrize(
    ("board", "maximum"), [("pers/latg/sine/ters", 3625), ("ligdr/manes/ietil/dsrac/sepes", 10406)]
)
def test_the_record_boards_finish(enable2k, board, maximum):
    result = result_of(started_round(board, enable2k, level="perfect"))
    assert result.maximum == maximum
    assert words_of(result.computer.words) != []
    assert set(words_of(result.computer.words)) == set(
        ENGLISH.without_hidden(solve(board, enable2k).words)
    )


@pytest.mark.parametrize(
    ("board", "word", "entries"),
    [
        ("של/ומ", "שלום", ["שלומ", "שלום"]),
        ("φω/σα", "φως", ["ΦΩΣ", "φωσ", "φως"]),
        ("kı/zi", "kız", ["KIZ", "kız"]),
        ("ik/ıi", "iki", ["İKİ", "iki"]),
    ],
)
def test_a_word_is_one_word_however_its_letters_are_typed(board, word, entries):
    round_ = started_round(board, [word])
    answers = [round_.player().enter(entry) for entry in entries]
    assert [answer.verdict for answer in answers[:2]] == [Verdict.ACCEPTED, Verdict.ALREADY_FOUND]
    assert {answer.word for answer in answers} == set(solve(board, Lexicon([word])).words)
    assert {len(round_.trace(entry)) for entry in entries} == {len(word)}
    assert set(round_.player().words_left_by_cell().values()) == {0}
