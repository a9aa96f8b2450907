"""Folding, Q and Turkish case, each decided by a Spelling."""

import pytest

from boggle._text.spelling import Spelling
from boggle.rules import spelling_under


@pytest.mark.parametrize(
    ("spelling", "text", "word", "on_tiles"),
    [
        (Spelling(), "MÈRE", "mère", "mère"),
        (Spelling(fold_accents=True), "Œuvré", "oeuvre", "oeuvre"),
        (Spelling(), "ΛΟΓΟΣ", "λογος", "λογοσ"),
        (Spelling(), "IRMAK", "irmak", "irmak"),
        (Spelling(), "İKI", "ikı", "ikı"),
        (Spelling(), "I\u0307KI", "ikı", "ikı"),
        (Spelling().for_words_on("kız"), "KIZ", "kız", "kız"),
    ],
)
def test_words_and_tiles(spelling, text, word, on_tiles):
    assert (spelling.word(text), spelling.on_tiles(text)) == (word, on_tiles)


def test_one_name_does_not_make_a_list_turkish():
    assert Spelling().for_word_list(["İZMİR\nIRMAK"]).lower("I") == "ı"
    assert Spelling().for_word_list(["İzmir\n", "Iceland\n" * 11]).lower("I") == "i"


@pytest.mark.parametrize(
    ("rules", "tile"), [("standard", "qu"), ("with-friends", "qu"), ("ruzzle", "q")]
)
def test_a_bare_q_follows_the_rules_unless_it_is_asked_to_be_plain(rules, tile):
    assert spelling_under(rules).tile_for("q") == tile
    assert spelling_under(rules, Spelling(plain_q=True)).tile_for("q") == "q"
