import pickle
import random
from concurrent.futures import ThreadPoolExecutor

import pytest
from wordbrain_puzzles import SIX_BY_SIX, SIX_BY_SIX_LENGTHS, clears, published, words_of

from boggle import Board, BoggleError, Lexicon
from boggle.errors import BoggleNote
from boggle.puzzles.wordbrain import Step, reference, search, solve

pytestmark = pytest.mark.kernel

ALL_A = "/".join(["a" * 8] * 8)


def lines(*arguments, **options):
    result = solve(*arguments, time_limit=None, **options)
    assert result.complete
    return [" ".join(words_of(solution)) for solution in result.solutions]


@pytest.mark.parametrize("side", [2, 3, 4, 5])
def test_published_answers_are_among_the_solutions(enable2k, side):
    for puzzle in published(side):
        solutions, _ = solve(puzzle.grid, puzzle.lengths, enable2k, add=puzzle.missing, top=None)
        assert puzzle.words in map(words_of, solutions)
        assert all(clears(puzzle.grid, solution) for solution in solutions)


@pytest.mark.parametrize("side", [5, 6, 8])
def test_published_answers_rank_first_given_their_first_letters(enable2k, side):
    for puzzle in published(side):
        clues = puzzle.first_letters
        [best], _ = solve(puzzle.grid, clues, enable2k, add=puzzle.missing, top=1, time_limit=None)
        assert words_of(best) == puzzle.words
        assert clears(puzzle.grid, best)


def test_the_right_word_on_the_wrong_tiles_is_a_dead_end():
    table = Step("table", ((0, 2), (0, 1), (1, 2), (1, 1), (1, 0)))
    foot = Step("foot", ((2, 2), (2, 1), (2, 0), (1, 0)))
    assert solve("tat/elb/oof", [5, 4], Lexicon(["table", "foot"])) == ([(table, foot)], True)


@pytest.mark.parametrize(
    ("clues", "expected"),
    [
        ([5, 4], ["table foot", "bleat foot"]),
        ("5, 4", ["table foot", "bleat foot"]),
        (["B5", "4"], ["bleat foot"]),
        ("ta5 f...", ["table foot"]),
        ("?_e.. 4", ["bleat foot"]),
        (".a5 4", ["table foot"]),
        ("ablet 4", []),
        ("batle 4", ["batle foot"]),  # a whole word need not be in the lexicon
        ("z5 4", []),
        ("é5 4", []),
        ("4 5", []),
    ],
)
def test_clues(clues, expected):
    words = ["bleat", "foot", "table"]
    found = lines("tat/elb/oof", clues, Lexicon(words))
    assert found == expected


def test_any_order_merges_the_orders():
    lexicon = Lexicon(["table", "foot", "cat", "dog"])
    assert lines("tat/elb/oof", [4, 5], lexicon) == []
    assert lines("tat/elb/oof", [4, 5], lexicon, any_order=True) == ["table foot"]
    assert lines("cat/dog", [3, 3], lexicon) == ["cat dog", "dog cat"]
    assert lines("cat/dog", [3, "d3"], lexicon, any_order=True) == ["cat dog"]


def test_commoner_words_rank_first_in_any_lexicon():
    lexicon = Lexicon(["altz", "last", "lats", "salt", "slat", "tlas"])
    assert lines("ts/la", [4], lexicon) == ["last", "salt", "slat", "lats", "tlas"]
    assert lines("ts/la", [4], lexicon, add=["Atls"], top=2) == ["atls", "last"]


def test_holes_and_a_plain_q():
    assert lines("..../q.../at..", [3], Lexicon(["qat"])) == ["qat"]
    assert lines(Board("qu/ti", plain_q=True), [4]) == ["quit"]
    with pytest.warns(BoggleNote, match=r"fallen, to give \.\.\./cat"):
        [[step]], _ = solve("c.t/.a.", ["cat"])
    assert step.cells == ((1, 0), (1, 1), (1, 2))


def test_words_keep_their_final_letters():
    assert lines(".φ/σω", [3], Lexicon(["φως"])) == ["φως"]
    assert lines("של/ומ", ["שלום"], Lexicon(["שלום"])) == ["שלום"]
    assert lines("αγ/ησ", [4], Lexicon(["αγησ", "γηασ", "σαγη"]), add=["γαης"])[0] == "γαης"


def test_a_word_of_sixty_four_different_letters():
    word = "".join(chr(0x4E00 + number) for number in range(64))
    rows = [word[at : at + 8][:: -1 if at % 16 else 1] for at in range(0, 64, 8)]
    assert lines(rows, [64], Lexicon([word, word[::-1]])) == [word, word[::-1]]
    pairs = [word[at : at + 2] for at in range(0, 64, 2)]
    assert lines(rows, pairs) == [" ".join(pairs)]


def test_no_step_wraps_round_an_edge():
    column = ["a.", *["x."] * 6, "xb"]
    assert lines(column, ["ab", "x" * 7]) == lines(column, ["ba", "x" * 7]) == []
    assert lines(["axxxxxxb"], ["ab", "x" * 6]) == lines(["axxxxxxb"], ["ba", "x" * 6]) == []


def test_the_many_paths_of_the_same_words_are_not_multiplied():
    assert lines("aaaa/aaaa/aaaa/aaaa/aaaa/aaaa", [3] * 8, Lexicon(["aaa"])) == ["aaa " * 7 + "aaa"]


def random_puzzle(rng):
    """A grid of few letters, clues that add up to it, and words of which many are on it."""
    letters = rng.choice(["abc", "aest", "abcdeq"])
    rows, cols = rng.choice([(3, 3), (2, 4), (4, 2), (1, 8), (8, 1), (3, 4), (2, 8), (8, 2)])
    cells = [(row, col) for row in range(rows) for col in range(cols)]
    grid = ["".join(rng.choices(letters, k=cols)) for _ in range(rows)]
    grid = reference.fall(grid, rng.sample(cells, max(len(cells) - 9, rng.randrange(2))))
    patterns, left = [], sum(tile != "." for tile in "".join(grid))
    while left:
        length = min(rng.randint(2, 4), left)
        patterns.append("".join(rng.choices([".", *letters], [40, *[1] * len(letters)], k=length)))
        left -= length
    words = {"".join(rng.choices(letters, k=rng.choice([1, 2, 3, 3, 4, 4]))) for _ in range(70)}
    return grid, patterns, words | {pattern for pattern in patterns if "." not in pattern}


@pytest.mark.parametrize("any_order", [False, True])
@pytest.mark.parametrize("memo_bytes", [0, search.MEMO_BYTES])
def test_agrees_with_the_reference(monkeypatch, any_order, memo_bytes):
    monkeypatch.setattr(search, "MEMO_BYTES", memo_bytes)
    rng, solvable = random.Random(memo_bytes + any_order), 0
    merged = sorted if any_order else list

    for _ in range(40 if any_order else 120):
        grid, patterns, words = random_puzzle(rng)
        lexicon = Lexicon(words)
        solutions = reference.solve(grid, patterns, words, any_order=any_order)
        ranked = sorted(
            {tuple(merged(solution)) for solution in solutions},
            key=lambda words: (sum(lexicon.commonness(word) or 100 for word in words), words),
        )
        solvable += bool(ranked)
        for top in (None, 1, 5):
            found, complete = solve(
                list(map(list, grid)), patterns, lexicon, any_order=any_order, top=top
            )
            assert complete
            assert [tuple(merged(words_of(solution))) for solution in found] == ranked[:top]
            assert all(tuple(words_of(solution)) in solutions for solution in found)
        assert all(clears("/".join(grid), solution) for solution in found)
    assert solvable >= 15


def test_a_memo_that_forgets_loses_nothing(monkeypatch):
    roomy = lines(SIX_BY_SIX, "u8 4 4 6 3 4 4 3", top=300)
    monkeypatch.setattr(search, "MEMO_BYTES", 1 << 16)
    assert lines(SIX_BY_SIX, "u8 4 4 6 3 4 4 3", top=300) == roomy
    assert len(roomy) == 300


def test_the_time_limit_gives_what_was_found():
    solutions, complete = solve(SIX_BY_SIX, "u8 4 4 6 3 4 4 3", top=None, time_limit=1e-9)
    assert not complete
    assert solutions
    assert clears(SIX_BY_SIX, solutions[0])


def test_the_time_limit_holds_within_one_word():
    grid = "b" + ALL_A[1:-8] + "caaaaaaa"  # b and c never meet
    assert solve(grid, ["a" * 62 + "bc"], time_limit=0.01) == ([], False)


def test_a_clue_that_no_word_fits_ends_the_search_at_once():
    assert solve(ALL_A, [20, 20, 20, "b4"], Lexicon(["a" * 20]), time_limit=1e-9) == ([], True)


def test_a_full_ranking_is_not_complete(monkeypatch):
    monkeypatch.setattr(search, "MAX_SOLUTIONS", 3)
    solutions, complete = solve("ts/la", [4], top=None)
    assert (len(solutions), complete) == (3, False)


def test_progress_may_stop_the_search():
    def stop(share):
        assert 0 <= share <= 1
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        solve(SIX_BY_SIX, SIX_BY_SIX_LENGTHS, top=None, progress=stop)


def test_solutions_are_a_sequence():
    result = solve("ts/la", [4], top=3)
    first, second, third = result.solutions
    assert result.solutions[-1] == third
    assert result.solutions[:2] == [first, second]
    assert repr(result.solutions) == repr([first, second, third])
    assert pickle.loads(pickle.dumps(result)) == result
    with pytest.raises(IndexError):
        result.solutions[3]


def test_threads_share_a_lexicon():
    with ThreadPoolExecutor(3) as pool:
        results = list(pool.map(lambda _: solve(SIX_BY_SIX, "u8 4 4 6 3 4 4 3"), range(3)))
    assert results[0].solutions
    assert results[0] == results[1] == results[2]


@pytest.mark.parametrize(
    ("grid", "clues", "options", "message"),
    [
        ("ts/la", [3, 2], {}, "add up to 5, but the grid has 4 tiles"),
        (".s/la", [4], {}, "add up to 4, but the grid has 3 tiles"),
        ("ts/la", [], {}, "lengths are missing"),
        ("ts/la", 4, {}, "clues must be a list"),
        ("ts/la", [4, 0], {}, "from 1 to 64, not 0"),
        ("ts/la", [4.0], {}, "whole number"),
        ("ts/la", ["65"], {}, "from 1 to 64, not 65"),
        ("ts/la", ["4s"], {}, "'4s' is no clue"),
        ("ts/la", ["s!4"], {}, "is no clue"),
        ("ts/la", [""], {}, "is no clue"),
        ("ts/la", ["salts4"], {}, "reveals more than its 4 letters"),
        (ALL_A, [1] * 64, {}, "more than 32 words"),
        ("abcdefghi/", [9], {}, "at most 8 rows and 8 columns"),
        ("[th]e/ab", [4], {}, "'th' is more than one letter"),
        (Board("qi/te"), [4], {}, "plain_q=True"),
        ("ts/la", [4], {"top": 0}, "top must be"),
        ("ts/la", [4], {"time_limit": -1}, "time limit"),
        ("ts/la", [4], {"time_limit": float("nan")}, "time limit"),
        ("ts/la", [4], {"add": "salt"}, "add must be an iterable"),
        ("ts/la", [4], {"progress": 1}, "progress must be"),
    ],
)
def test_bad_arguments(grid, clues, options, message):
    with pytest.raises(BoggleError, match=message):
        solve(grid, clues, **options)
