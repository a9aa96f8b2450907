import math
from collections import Counter
from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from boggle import RULES, Lexicon
from boggle._text.spelling import Spelling
from boggle.generate.proof.claim import Claim, classes_of, counted_tiles
from boggle.generate.proof.classes import Classes, members, split, symmetries


def forms(cells, shape):
    return {tuple(cells[cell] for cell in form) for form in symmetries(shape)}


def size_of(board_class):
    return math.prod(tiles.bit_count() for tiles in board_class)


@pytest.mark.parametrize("shape", [(1, 1), (1, 7), (2, 2), (3, 2), (3, 3), (3, 4), (2, 7)])
@pytest.mark.parametrize("vowels", [0, 0b100101])
def test_the_classes_and_their_forms_have_as_many_boards_as_there_are(shape, vowels):
    classes = Classes(shape, range(26, 0, -1), vowels)
    every_form = [form for at in range(len(classes)) for form in forms(classes[at], shape)]
    assert len(set(every_form)) == len(every_form)
    assert sum(map(size_of, every_form)) == 26 ** math.prod(shape)


def families(shape, set_counts):
    """How many classes differ under the symmetries, by Burnside's lemma."""
    fixed = 0
    for form in symmetries(shape):
        cycles = set()
        for cell in range(len(form)):
            cycles.add(frozenset({cell, form[cell], form[form[cell]], form[form[form[cell]]]}))
        fixed += math.prod(set_counts[min(cycle)] for cycle in cycles)
    return fixed // len(symmetries(shape))


@pytest.mark.parametrize(("shape", "corners"), [((4, 4), {0, 3, 12, 15}), ((5, 3), {0, 2, 12, 14})])
def test_large_boards_have_one_class_of_each_family_with_three_sets(shape, corners):
    assert len(Classes(shape, range(26, 0, -1), 0b100101)) == families(shape, [2] * 16)
    classes = Classes(shape, range(26_000, 0, -1000), 0b100101)
    set_counts = [2 if cell in corners else 3 for cell in range(math.prod(shape))]
    assert len(classes) == families(shape, set_counts)
    sample = [classes[at] for at in range(2000)]
    assert len({min(forms(each, shape)) for each in sample}) == len(sample)
    every_form = [form for each in sample for form in forms(each, shape)]
    for cell, count in enumerate(set_counts):
        sets = {each[cell] for each in every_form}
        assert len(sets) == count
        assert sorted(tile for tiles in sets for tile in members(tiles)) == list(range(26))


@pytest.mark.parametrize("shape", [(2, 2), (2, 3), (1, 4)])
def test_each_board_is_in_a_class_in_some_form(shape):
    classes = Classes(shape, [5, 4, 3, 2], 0b0110)
    boards = [board for at in range(len(classes)) for board in product(*map(members, classes[at]))]
    assert max(Counter(boards).values()) == 1
    assert len({form for board in boards for form in forms(board, shape)}) == 4 ** math.prod(shape)


@given(
    st.lists(st.integers(1, 31), min_size=4, max_size=4).filter(lambda sets: size_of(sets) > 1),
    st.lists(st.integers(1, 1000), min_size=5, max_size=5),
)
def test_a_split_keeps_each_board_once(board_class, counts):
    halves = split(tuple(board_class), (2, 2), counts)
    boards = [board for half in halves for board in product(*map(members, half))]
    assert sorted(boards) == sorted(product(*map(members, board_class)))
    assert all(map(size_of, halves))


@pytest.mark.parametrize(
    ("words", "vowels"),
    [(None, "aeiouy"), (["καλα", "λογο", "γαλα", "κολο", "λακογα"], "αο")],
    ids=["English", "Greek letters"],
)
def test_the_sets_part_vowels_from_consonants(words, vowels):
    lexicon = Lexicon(words) if words else Lexicon.default()
    tiles = counted_tiles(lexicon, Spelling())
    claim = Claim((1, 1), tuple(tiles), tuple(tiles.values()), RULES["standard"], "points", 1)
    classes = classes_of(claim, lexicon)
    sets = [{claim.letters[tile] for tile in members(classes[at][0])} for at in range(2)]
    assert set(vowels) in sets
