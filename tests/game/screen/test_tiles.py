"""Dice on the screen: their sizes, their letters, and paths that the mouse builds."""

from string import ascii_uppercase

import pytest

from boggle import Board
from boggle.game.terminal.screen import font, palette
from boggle.game.terminal.screen.drag import extended
from boggle.game.terminal.screen.tiles import SIZES, draw_die, largest_fit
from boggle.language import languages

LABELS = [*ascii_uppercase, "Qu", "An", "Er", "He", "In", "Th"]


def picture(label, size):
    return tuple("".join(s.text for s in row) for row in draw_die(label, size, palette.IVORY_DIE))


def test_a_die_is_legible_without_colour():
    assert picture("T", largest_fit("T", 4, 4, 50, 21)) == (
        "  ▄▄▄▄▄  ",
        "    █    ",
        "    █    ",
        "▄▄▄▄▄▄▄▄▄",
    )


@pytest.mark.parametrize("size", SIZES)
def test_every_face_of_the_real_dice_looks_different(size):
    pictures = {picture(label, size) for label in LABELS}
    assert len(pictures) == len(LABELS)
    assert {len(row) for rows in pictures for row in rows} == {size.width}


@pytest.mark.parametrize(("glyphs", "height"), [(font.SHORT, 5), (font.TALL, 7)])
def test_capitals_share_one_box(glyphs, height):
    capitals = [*ascii_uppercase, *filter(str.isupper, glyphs)]
    assert {tuple(map(len, glyphs[letter])) for letter in capitals} == {(5,) * height}


@pytest.mark.parametrize("language", languages(), ids=repr)
def test_each_letter_of_a_language_has_a_large_form_of_its_own(language):
    alphabet = language.facts.get("alphabet", ascii_uppercase).upper()
    assert len({font.TALL[letter] for letter in alphabet}) == len(alphabet)


def test_other_alphabets_and_long_tiles_use_the_terminals_letters():
    assert largest_fit(["A", "Ω"], 4, 4, 200, 60).font_height == 0
    assert "Abcdefghijkl" in picture("Abcdefghijkl", largest_fit(["Abcdefghijkl"], 2, 2, 50, 21))
    assert largest_fit(["A"], 30, 30, 50, 21) is None


@pytest.mark.parametrize(
    ("path", "cell", "expected"),
    [
        ([], (1, 1), [(1, 1)]),
        ([(0, 0)], (2, 2), [(0, 0), (1, 1), (2, 2)]),
        ([(0, 0), (0, 1), (0, 2)], (0, 0), [(0, 0)]),
        ([(0, 0)], (1, 2), None),
        ([(0, 0)], (2, 0), None),
        ([(1, 1), (0, 1)], (2, 1), None),
    ],
)
def test_a_drag_takes_only_free_neighbours(path, cell, expected):
    assert extended(Board("abc/.ef/ghi"), path, cell) == expected
