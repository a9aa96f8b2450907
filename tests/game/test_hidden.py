"""The hide list, and the parts of the game that must respect it."""

import pytest
from game_helpers import started_round, words_of

from boggle import Lexicon, solve
from boggle.game.computer import LEVELS
from boggle.game.hidden import hidden_words

BOARD, WORDS = "sh/ti", ["shit", "hits", "this"]


@pytest.mark.parametrize("level", LEVELS)
def test_a_hidden_word_is_never_offered(level):
    round_ = started_round(BOARD, WORDS, level=level)
    assert round_.words_left_by_length() == {4: 2}
    assert set(round_.words_left_by_cell().values()) == {2}
    result = round_.finish()
    assert words_of(result.computer) == words_of(result.missed) == ["hits", "this"]


def test_a_hidden_word_counts_for_the_human_the_maximum_and_the_solver():
    round_ = started_round(BOARD, WORDS, entries=["shit"])
    assert round_.words_left_by_length() == {4: 2}
    assert (round_.finish().human_score, round_.maximum) == (1, 3)
    assert "shit" in solve(BOARD).words


def test_everyday_words_stay_visible():
    innocent = "assess class cocktail title spice spike raccoon niggle snigger scrap shatter cocky"
    assert hidden_words().isdisjoint(f"{innocent} grape drapes hoe parse butter honk hunk".split())


@pytest.mark.parametrize("stem", ["fuck", "cunt", "bitch", "slut", "whore", "jigab", "dildo"])
def test_every_word_on_a_telltale_stem_is_hidden(stem):
    assert [w for w in Lexicon.default() if stem in w and w not in hidden_words()] == []


def test_plurals_are_hidden_with_their_words():
    plurals = {word + "s" for word in hidden_words()} - {"assess", "less"}
    assert sorted(w for w in plurals - hidden_words() if w in Lexicon.default()) == []


def test_entries_are_spelled_as_the_solver_spells_words():
    assert all(word.isascii() and word.isalpha() and word.islower() for word in hidden_words())
