"""Every search on lexicons whose rarer letters take two edges of the trie."""

import random

import pytest
from shared_files import shared_path

import boggle
from boggle import Lexicon
from boggle.puzzles import rack, wordbrain
from boggle.puzzles.rack import reference as rack_reference

pytestmark = pytest.mark.kernel

LETTERS = [chr(0x4E00 + number) for number in range(255)]


@pytest.mark.parametrize("count", [27, 64, 65, 129, 255])
def test_rack(count):
    rng = random.Random(count)
    hand = rng.sample(LETTERS[: count - 1], 5) + LETTERS[count - 1 : count]
    words = ["".join(rng.choices(hand * 60 + LETTERS[:count], k=3)) for _ in range(2000)]
    lexicon = Lexicon(words + LETTERS[:count])
    for tiles, board in ("".join(hand), {}), ("".join(hand[:3]) + "?", {"start": hand[-1]}):
        plays = rack.find_words(tiles, lexicon, **board)
        assert plays
        assert plays == rack_reference.find_words(tiles, lexicon, **board)


@pytest.mark.parametrize("side", [3, 6, 8])
def test_wordbrain(side):
    """Each word is a row of its own, and any row that is taken lets those above it fall whole."""
    tiles = random.Random(side).sample(LETTERS, side * side)
    rows = ["".join(tiles[at : at + side]) for at in range(0, len(tiles), side)]
    result = wordbrain.solve(rows, [side] * side, Lexicon(rows + LETTERS), any_order=True)
    assert [sorted(step.word for step in steps) for steps in result.solutions] == [sorted(rows)]


def test_kana():
    lexicon = Lexicon.from_file(shared_path("cases/kana.txt"))
    assert "かぞく" in boggle.solve("かぞ/く.", lexicon)
