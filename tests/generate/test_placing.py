"""Placing dice, beside a trial of every order of the dice."""

import math
from itertools import chain

import pytest
from hypothesis import given
from hypothesis import strategies as st
from plain_dice import can_show

from boggle import Board, BoggleError, Lexicon
from boggle.dice import resolve_dice, set_names
from boggle.generate import place_dice, roll_boards
from boggle.generate.placing import Shortage, placed_dice

pytestmark = pytest.mark.kernel

TILES = st.sampled_from(["a", "b", "c", "d", "qu", "th", "é", "."])
DICE = st.lists(st.lists(TILES, min_size=1, max_size=4), min_size=1, max_size=6).filter(
    lambda dice: set(chain(*dice)) != {"."}
)


def assert_shown(board, faces, numbers):
    tiles = list(chain(*board.tiles))
    for tile, number in zip(tiles, numbers, strict=True):
        assert tile == "." if number is None else tile in faces[number]
    copies = math.ceil(len(tiles) / len(faces))
    assert all(numbers.count(number) <= copies for number in range(len(faces)))


@given(DICE, st.data())
def test_dice_are_placed_whenever_some_order_shows_the_board(faces, data):
    tile = st.sampled_from(sorted({*chain(*faces), "a"}))
    tiles = data.draw(st.lists(tile, min_size=1, max_size=6).filter(lambda row: set(row) != {"."}))
    board, box = Board([tiles]), faces * math.ceil(len(tiles) / len(faces))
    numbers = place_dice(board, faces)
    assert (numbers is not None) == can_show(box, [tile for tile in tiles if tile != "."])
    if numbers is not None:
        assert_shown(board, faces, numbers)
        assert (None not in numbers) == can_show(box, tiles)
    else:
        scarce, cell_count, die_count = placed_dice(board, resolve_dice(faces, (1, len(tiles))))
        assert cell_count == sum(tile in scarce for tile in tiles)
        assert cell_count > die_count == sum(bool({*die} & {*scarce}) for die in box)


@pytest.mark.parametrize("name", set_names())
def test_every_roll_can_be_shown(name):
    for size in None, 9:
        for board in roll_boards(5, dice=name, size=size, seed=1):
            assert_shown(board, resolve_dice(name).faces, place_dice(board, name))


def test_the_new_dice_show_the_record_but_never_b_with_j():
    assert sorted(place_dice("segs/rntr/eiae/slps", "new")) == list(range(16))
    assert placed_dice(Board("bj/ae"), resolve_dice("new")) == Shortage(["b", "j"], 2, 1)


def test_tiles_are_spelled_as_the_board_and_the_language_do():
    assert place_dice(Board("q/", plain_q=True), "new") == place_dice("q/", "new") == [14]
    assert place_dice("qé/", "french", Lexicon.default(language="fr"))
    assert place_dice("a?/", "new") is None


def test_unknown_dice_are_refused():
    with pytest.raises(BoggleError, match="no dice set"):
        place_dice("ca/ts", "loaded")
