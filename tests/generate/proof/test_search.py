"""One class at a time: the compiled tree and search against the plain reference."""

import math
import random
from itertools import permutations

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from shared_files import expected_rows

from boggle import RULES, Board, Lexicon, Rules, score_boards
from boggle._text.spelling import Spelling
from boggle.generate.proof import reference
from boggle.generate.proof.claim import Claim, counted_tiles
from boggle.generate.proof.classes import members, symmetries
from boggle.generate.proof.prover import Job, Prover, in_units, new_search

pytestmark = pytest.mark.kernel

SHAPES = [(1, 1), (1, 5), (4, 1), (2, 2), (2, 3), (3, 2), (2, 4), (3, 3), (3, 4), (4, 4), (2, 8)]
SOME_RULES = [RULES["standard"], RULES["word-hunt"], Rules({1: 1, 2: 0, 3: 7}, per_extra_letter=3)]
MANY_LETTERS = [*map(chr, range(0x4E00, 0x4E40))]
ARENA = np.empty(1 << 24, np.uint8)


def claim_for(lexicon, shape, at_least, rules=RULES["standard"], plain_q=False):
    tiles = counted_tiles(lexicon, Spelling(plain_q=plain_q))
    return Claim(shape, tuple(tiles), tuple(tiles.values()), rules, "points", at_least)


@st.composite
def small_classes(draw):
    """A lexicon, a claim without its threshold, and a class of at most 100 boards."""
    rng = random.Random(draw(st.integers(0, 1 << 32)))
    letters = rng.choice(["ab", "abc", "aqu", "abcde", "βλοσ", ["a", "qu", "u", "q"]])
    words = ["".join(rng.choices(letters, k=rng.randint(1, 5))) for _ in range(25)]
    if rng.random() < 0.3:  # so common that the trie spells the others with two edges each
        words += [letter * 200 for letter in MANY_LETTERS[: rng.randint(25, 57)]]
    lexicon = Lexicon(words)
    shape = rng.choice(SHAPES)
    claim = claim_for(lexicon, shape, 1, rng.choice(SOME_RULES), rng.random() < 0.3)
    tiles = [1 << at for at, tile in enumerate(claim.tiles) if tile[0] in "".join(letters)]
    sets = rng.choices(tiles, k=math.prod(shape))
    for cell in rng.sample(range(len(sets)), len(sets)):
        if math.prod(tiles.bit_count() for tiles in sets) <= 20:
            sets[cell] |= rng.getrandbits(len(claim.tiles)) & sum(tiles)
    return lexicon, claim, tuple(sets)


def tiles_of(claim, board_class):
    return [[claim.tiles[tile] for tile in members(tiles)] for tiles in board_class]


def first_form(spelling, shape):
    return min("".join(spelling[cell] for cell in cells) for cells in symmetries(shape))


def spelled(board):
    return first_form([tile[0] for row in board.tiles for tile in row], (board.rows, board.cols))


@settings(max_examples=60)
@given(small_classes(), st.randoms(use_true_random=False))
def test_the_bound_is_the_references_and_no_board_beats_it(case, rng):
    lexicon, claim, board_class = case
    unit = 100 if claim.rules == RULES["word-hunt"] else 1
    claim = claim._replace(at_least=4096 * unit)  # so that no weight is rounded or capped
    plain = tiles_of(claim, board_class), claim.shape, lexicon, claim.rules
    order = rng.sample(range(len(board_class)), len(board_class))
    bound = new_search(claim, lexicon, ARENA, None, lambda *_: order).bound(board_class)
    exact = reference.bound(*plain, order)
    assert exact >= max(ranked.score for ranked in reference.every_board(*plain))
    assert bound == min(exact // unit, 8191)


@settings(max_examples=60)
@given(small_classes(), st.floats(0, 1), st.sampled_from([8, 40_000, 150_000, 400_000, 1 << 24]))
def test_a_class_gives_the_boards_of_brute_force_in_any_arena(case, place, arena_bytes):
    lexicon, claim, board_class = case
    boards = reference.every_board(tiles_of(claim, board_class), claim.shape, lexicon, claim.rules)
    scores = sorted(ranked.score for ranked in boards)
    score = scores[int(place * (len(scores) - 1))]
    for at_least in max(score, 1), score + 1:
        prover = Prover(claim._replace(at_least=at_least), arena_bytes)
        expected = {spelled(ranked.board) for ranked in boards if ranked.score >= at_least}
        assert prover(lexicon, Job(0, board_class), None).spellings == sorted(expected)


@pytest.mark.parametrize(
    ("shape", "letters", "rules"),
    [
        ((3, 3), "aest", RULES["standard"]),
        ((2, 3), "aeilprst", Rules({3: 9_999_991, 5: 10_000_000, 6: 17})),  # weights are rounded
        ((2, 5), "aet", RULES["standard"]),
        ((3, 4), "es", RULES["big"]),
    ],
)
def test_real_words_give_the_boards_of_brute_force(shape, letters, rules):
    lexicon = Lexicon(word for word in Lexicon.default() if set(word) <= set(letters))
    cells = math.prod(shape)
    codes = np.array([ord(letter) - ord("a") for letter in letters], np.uint8)
    grids = codes[np.indices([len(letters)] * cells, np.uint8).reshape(cells, -1).T]
    scores = score_boards(grids.reshape(-1, *shape), lexicon, rules=rules, workers=1)
    at_least = int(np.sort(scores)[-200])
    expected = {first_form(bytes(g + ord("a")).decode(), shape) for g in grids[scores >= at_least]}
    everything = Job(0, ((1 << len(letters)) - 1,) * cells)
    for arena_bytes in 1 << 20, 1 << 26:
        prover = Prover(claim_for(lexicon, shape, at_least, rules), arena_bytes)
        assert prover(lexicon, everything, None).spellings == sorted(expected)


@settings(max_examples=20)
@given(st.randoms(use_true_random=False))
def test_wide_classes_give_the_boards_of_brute_force_in_any_order(rng):
    """Each has thousands of boards, and terms enough for merges at every depth."""
    lexicon, shape = Lexicon.default().common(), rng.choice([(2, 4), (3, 3), (3, 4), (4, 4)])
    rules = rng.choice([RULES["standard"], Rules({3: 97, 5: 211})])  # whose bounds are too high
    claim, cells = claim_for(lexicon, shape, 1, rules), range(math.prod(shape))
    sets = [rng.sample(range(10), 1) for _ in cells]
    for cell in rng.sample(cells, len(cells)):
        if math.prod(map(len, sets)) < 4000:
            sets[cell] = rng.sample(range(12), rng.choice([2, 2, 3, 4, 9]))
    boards = np.array(np.meshgrid(*sets), np.uint8).reshape(len(cells), -1).T
    codes = np.array([ord(letter) - ord("a") for letter in claim.letters], np.uint8)
    scores = score_boards(codes[boards].reshape(-1, *shape), lexicon, rules=rules, workers=1)
    claim = claim._replace(at_least=max(int(np.sort(scores)[-rng.choice([1, 30])]), 1))
    order, found = rng.sample(cells, len(cells)), []
    search = new_search(claim, lexicon, ARENA, None, lambda *_: order)
    assert search.run([sum(1 << tile for tile in tiles) for tiles in sets], found.append) is None
    assert sorted(found) == sorted(boards[scores >= claim.at_least].tolist())


def test_a_search_that_runs_out_of_memory_says_what_is_left():
    lexicon = Lexicon(["rat", "rats", "star", "tears", "sea", "rest", "treats"])
    claim, everything = claim_for(lexicon, (2, 3), 7), (31,) * 6
    whole, endings = [], set()
    assert new_search(claim, lexicon, ARENA, None).run(everything, whole.append) is None
    for size in range(8_000, 400_000, 2_000):
        found = []
        left = new_search(claim, lexicon, ARENA[:size], None).run(everything, found.append)
        assert found == (whole[: len(found)] if left else whole)
        for board in whole[len(found) :]:
            assert all(tiles >> tile & 1 for tiles, tile in zip(left, board, strict=True))
        endings.add(left and left == everything)
    assert whole
    assert endings >= {True, None}


def test_a_bound_too_high_to_hold_loses_no_board():
    lexicon, board_class = Lexicon(["a", "bb"]), (*(2,) * 15, 3)
    claim = claim_for(lexicon, (4, 4), 4096, Rules({1: 4096, 2: 1}))
    assert claim.tiles == ("b", "a")
    assert new_search(claim, lexicon, ARENA, None).bound(board_class) == 8191
    found = Prover(claim)(lexicon, Job(0, board_class), None).spellings
    assert found == ["a" * 16, "a" * 15 + "b"]


def test_more_anagrams_than_there_are_marks_all_count():
    lexicon = Lexicon(map("".join, permutations("aabcde")))
    claim = claim_for(lexicon, (2, 3), 1)
    board_class = tuple(1 << claim.letters.index(letter) | 1 for letter in "abcdea")
    boards = reference.every_board(tiles_of(claim, board_class), claim.shape, lexicon, claim.rules)
    best = max(boards, key=lambda ranked: ranked.score)
    assert best.word_count > 64
    prover = Prover(claim._replace(at_least=best.score))
    assert prover(lexicon, Job(0, board_class), None).spellings == [spelled(best.board)]


def test_a_class_whose_words_cannot_reach_the_threshold_is_not_split():
    lexicon, everything = Lexicon(["abcdefghijklm", "nopqrstuvwxyz"]), ((1 << 26) - 1,) * 16
    claim = claim_for(lexicon, (1, 16), 23, plain_q=True)
    assert new_search(claim, lexicon, ARENA, None).run(everything, print) is None
    claim = claim._replace(at_least=22)
    assert new_search(claim, lexicon, ARENA, None).run(everything, print) == everything


def test_a_term_past_64_bits_is_split():
    lexicon = Lexicon(["abcdefghijklmnop"])
    claim, everything = claim_for(lexicon, (1, 16), 11), ((1 << 16) - 1,) * 16
    assert new_search(claim, lexicon, ARENA, None).bound(everything) is None
    some = (*everything[:11], *(1 << tile for tile in range(11, 16)))
    assert Prover(claim)(lexicon, Job(0, some), None).spellings == ["abcdefghijklmnop"]


def test_sixteen_qu_tiles_make_a_word_of_32_letters():
    lexicon = Lexicon(["qu" * 16, "qu" * 15 + "u"])
    claim = claim_for(lexicon, (1, 16), 63, Rules({1: 1}, per_extra_letter=1))
    assert Prover(claim)(lexicon, Job(0, (3,) * 16), None).spellings == []
    found = Prover(claim._replace(at_least=31))(lexicon, Job(0, (3,) * 16), None).spellings
    assert found == ["q" * 16, "q" * 15 + "u"]


@given(st.lists(st.integers(0, 10**7), min_size=1, max_size=40), st.integers(0, 10**6))
def test_points_that_reach_the_threshold_reach_the_goal(points, less):
    weights, goal = in_units(points, max(sum(points) - less, 1))
    assert max(weights) <= goal <= 4096
    assert sum(weights) >= goal or not any(points)


def test_the_published_3x4_boards_near_the_best_are_found(enable2k):
    claim = claim_for(enable2k, (3, 4), 1500)
    cells = ["bcdg", "ain", "ain", "dlprs", "el", "ant", "ait", "elp", "ps", "er", "er", "ps"]
    board_class = tuple(sum(1 << claim.letters.index(each) for each in cell) for cell in cells)
    expected = {
        spelled(Board(row["board"]))
        for row in expected_rows("proofs.tsv")
        if row["size"] == "3x4"
        for form in symmetries((3, 4))
        if all(row["board"].replace("/", "")[at] in cells[i] for i, at in enumerate(form))
    }
    assert len(expected) == 10
    assert Prover(claim)(enable2k, Job(0, board_class), None).spellings == sorted(expected)
