"""The hide list, and the parts of the game that must respect it."""

import re

import pytest
from game_helpers import result_of, started_round, words_of

from boggle import Lexicon, solve
from boggle.game.computer import LEVELS
from boggle.language import ENGLISH

BOARD, WORDS = "sh/ti", ["shit", "hits", "this"]
# Spelled like a form of a hidden word, but a form of another word, or only of its innocent sense.
LOOKALIKES = """assess assessed assesses assessing cocked cocking craped crapes craping
crappies cripes dickies donged donging japed japes japing less lesses mickies mings munting pricked
pricking raps spiced spices spicing spiked spikes spiking"""


@pytest.mark.parametrize("level", LEVELS)
def test_a_hidden_word_is_never_offered(level):
    round_ = started_round(BOARD, WORDS, level=level)
    assert round_.player().words_left_by_length() == {4: 2}
    assert set(round_.player().words_left_by_cell().values()) == {2}
    result = result_of(round_)
    assert set(words_of(result.computer.words)) <= {"hits", "this"}
    assert words_of(result.missed) == ["hits", "this"]


def test_hints_never_reach_a_hidden_word():
    you = started_round(BOARD, WORDS).player()
    hints = list(iter(you.hint, None))
    assert hints[0].message.endswith(": H 1, T 1.")
    assert sorted(you.revealed) == ["hits", "this"]


def test_a_hidden_word_counts_for_the_human_the_maximum_and_the_solver():
    round_ = started_round(BOARD, WORDS, entries=["shit"])
    assert round_.player().words_left_by_length() == {4: 2}
    assert (result_of(round_).you.score, round_.maximum) == (1, 3)
    assert "shit" in solve(BOARD).words


def test_everyday_words_stay_visible():
    innocent = "assess class cocktail title spice spike raccoon niggle snigger scrap shatter cocky"
    assert ENGLISH.hidden_words.isdisjoint(
        f"{innocent} grape drapes hoe parse butter honk hunk".split()
    )


@pytest.fixture(params=["bundled", "enable2k"])
def visible(request):
    is_bundled = request.param == "bundled"
    return set(
        ENGLISH.without_hidden(
            Lexicon.default() if is_bundled else request.getfixturevalue("enable2k")
        )
    )


def test_every_word_on_a_telltale_stem_is_hidden(visible):
    stems = re.compile(
        "fuck|cunt|bitch|slut|whore|jigab|dildo|faggot|^nigg[ae]|shit[thl]?(e[dr]|ing)$"
    )
    assert set(filter(stems.search, visible)) <= {"mishitting"}


def test_inflections_are_hidden_with_their_words(visible):
    forms = {
        stem + ending
        for word in ENGLISH.hidden_words
        for stem in (word, word + word[-1], word.removesuffix("e"), re.sub("y$", "i", word))
        for ending in ("s", "es", "ed", "ing")
    }
    assert sorted(forms & visible - set(LOOKALIKES.split())) == []


def test_entries_are_spelled_as_the_solver_spells_words():
    assert all(
        word.isascii() and word.isalpha() and word.islower() for word in ENGLISH.hidden_words
    )
