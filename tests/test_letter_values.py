"""Letter values, bonuses and special tiles: examples, and every kernel beside the reference."""

import pickle
import random
from itertools import pairwise, product

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st
from kernels import each_kernel
from shared_files import expected_rows

import boggle
from boggle import RULES, Board, BoardError, BoggleError, Lexicon, LimitError, Rules, reference
from boggle._text.tiles import readings
from boggle.rules import cell_values, resolve_rules, spelling_under
from boggle.solver import words_by_cell

pytestmark = pytest.mark.kernel

solvers = pytest.mark.parametrize("solve", [boggle.solve, reference.solve])
VALUED = [name for name, rules in RULES.items() if rules.letter_values]
OWN_RULES = Rules({1: 1, 4: 9}, letter_values={"a": 2, "b": 7, "ab": 1}, multipliers={3: 1.33})
SHAPES = [(1, 1), (2, 2), (3, 3), (4, 4), (4, 8), (3, 11), (1, 64), (8, 8), (5, 13), (9, 9)]
TILE_SETS = {
    "letters": [*"abcdez", "é", "."],
    "long tiles": ["a", "b", "ab", "q", "u", "qu", "."],
    "special tiles": [*"abcdabcd", "?", "a/b", "a/ab/z", "ab-", "-ba", "c/d-", "x\u0301", "."],
}


def tiles_of(text):
    """Rows of tiles, parted by spaces and |."""
    return [row.split() for row in text.split("|")]


@solvers
@pytest.mark.parametrize(
    ("rules", "points"),
    [
        ("letters", (1 + 1 + 1 + 3 + 1 + 2 * 3) * 2),
        ("ruzzle", (1 + 1 + 1 + 4 + 1 + 2 * 3) * 2 + 10),
        ("word-blitz", (1 + 1 + 1 + 3 + 1 + 2 * 3) * 2 + 11),
        ("with-friends", (1 + 1 + 1 + 4 + 1 + 2 * 3) * 2 + 6),
        ("wordament", (2 + 2 + 2 + 4 + 1 + 3 * 3) * 2 * 2),
    ],
)
def test_a_word_worked_by_hand(solve, kernel, rules, points):
    board = Board("sta/dep", bonuses="dw,.,./tl,.,.")
    assert solve(board, Lexicon(["staped"]), rules=rules).score == points


@solvers
def test_a_word_gets_its_best_path(solve, kernel):
    board = Board("cat/xxt/xxx", bonuses={(1, 2): "3W"})
    solution = solve(board, Lexicon(["cat"]), rules="letters")
    assert (solution.points("cat"), solution.cells("cat")) == (15, [(0, 0), (0, 1), (1, 2)])
    assert solve(board, Lexicon(["cat"]), rules="letters", through=(0, 2)).score == 5


@solvers
def test_values_of_tiles(solve, kernel):
    def points(text, word, rules="letters", **marks):
        return solve(Board(tiles_of(text), **marks), Lexicon([word]), rules=rules).points(word)

    assert points("th a t", "that") == 7
    assert points("z/c a t", "cat") == 5
    assert points("? a t", "cat") == 2
    assert points("? a|c t", "cat") == 5
    assert points("é t é", "été") == 3
    assert points("qu i t", "quit", "with-friends") == 12
    assert points("qu i t|u q .", "quit", "with-friends") == 14
    assert points("c a t", "cat", values={"C": 9}) == 11
    assert points("? a t", "cat", values={"c": 9, (0, 0): 20}, bonuses="2l . .") == 42
    assert points("b a t h s", "baths", "wordament") == 22  # 22.5, rounded down


@solvers
def test_tiles_with_a_place_in_the_word(solve):
    words = Lexicon(["red", "are", "reding", "inga", "ding", "ing", "rea"])
    solution = solve(Board(tiles_of("re- d|a -ing")), words)
    assert solution.words == ("ding", "ing", "rea", "red", "reding")


@solvers
def test_a_wild_tile_is_a_whole_letter(solve):
    words = Lexicon(["ax\u0301b", "axb", "axyb"])
    assert solve(Board([["a", "?", "b"]]), words).words == ("axb", "ax\u0301b")
    assert boggle.cells_for_word(Board([["a", "?", "b"]]), "a-b") == []


def test_published_bonuses(enable2k, kernel):
    for row in expected_rows("bonuses.tsv"):
        board = Board(
            row["board"], plain_q=spelling_under(row["rules"]).plain_q, bonuses=row["bonuses"]
        )
        solution = boggle.solve(board, enable2k, rules=row["rules"])
        best = sorted(solution, key=lambda word: -solution.points(word))[:4]
        assert (len(solution), solution.score) == (int(row["word_count"]), int(row["score"]))
        assert ", ".join(f"{word} {solution.points(word)}" for word in best) == row["best_words"]


def some_word(board, rng):
    path = [(rng.randrange(board.rows), rng.randrange(board.cols))]
    for _ in range(rng.randrange(8 if board.compact.count("?") < 2 else 5)):
        row, col = path[-1]
        near = product(range(max(row - 1, 0), row + 2), range(max(col - 1, 0), col + 2))
        near = [(r, c) for r, c in near if r < board.rows and c < board.cols]
        path.append(rng.choice([cell for cell in near if cell not in path] or near))
    word = "".join(rng.choice(readings(board[cell])) for cell in path)
    return word.replace("?", rng.choice("abz")).replace(".", "") or "a"


@st.composite
def puzzles(draw, tiles):
    (rows, cols), rng = draw(st.sampled_from(SHAPES)), random.Random(draw(st.integers(0, 2**32)))
    board = Board([rng.choices(tiles, k=cols) for _ in range(rows)])
    cells = [cell for cell in product(range(rows), range(cols)) if board[cell] != "."]
    share = draw(st.sampled_from([0, 0.2, 1]))
    marked = [[cell for cell in cells if rng.random() < share] for _ in range(2)]
    board = Board(
        board,
        bonuses={cell: rng.choice("234") + rng.choice("lw") for cell in marked[0]},
        values={key: rng.choice([0, 3, 100_000]) for key in [*marked[1][::3], rng.choice("aq")]},
    )
    return board, Lexicon(some_word(board, rng) for _ in range(20))


def points_along(board, word, cells, rules):
    """What the reference gives `word` on a board that has nothing but those cells, in a row."""
    row = Board(
        [[board[cell] for cell in cells]],
        bonuses={(0, at): board.bonuses.get(cell) for at, cell in enumerate(cells)},
        values={key: value for key, value in board.values.items() if isinstance(key, str)}
        | {(0, at): board.values[cell] for at, cell in enumerate(cells) if cell in board.values},
    )
    return reference.solve(row, Lexicon([word]), rules=rules, min_length=1).score


@pytest.mark.parametrize("tiles", TILE_SETS.values(), ids=TILE_SETS)
@settings(max_examples=35)
@given(data=st.data())
def test_solve_agrees_with_the_reference(tiles, data):
    board, lexicon = data.draw(puzzles(tiles))
    rules = data.draw(st.sampled_from([*VALUED, OWN_RULES]))
    cells = st.tuples(st.integers(0, board.rows - 1), st.integers(0, board.cols - 1))
    options = {"diagonals": data.draw(st.booleans()), "through": data.draw(st.none() | cells)}
    expected = reference.solve(board, lexicon, rules=rules, **options)
    whole = reference.solve(board, lexicon, rules=rules)
    paths = set()
    for _ in each_kernel():
        solution = boggle.solve(board, lexicon, rules=rules, **options)
        assert solution == expected
        assert [*map(solution.points, solution)] == [*map(expected.points, expected)]
        paths |= {(word, tuple(solution.cells(word))) for word in solution}
        tallies = boggle.tally_boards([board, board.rotated()], lexicon, rules=rules)
        assert [*map(list, tallies)] == [[whole.score] * 2, [len(whole)] * 2]
    for word, path in sorted(paths):
        assert expected.points(word) == points_along(board, word, path, rules)
        assert len(set(path)) == len(path)
        assert options["through"] in [None, *path]
        assert all(abs(a - c) < 2 > abs(b - d) for (a, b), (c, d) in pairwise(path))


@settings(max_examples=40)
@given(puzzles(TILE_SETS["special tiles"]))
def test_special_tiles_under_plain_rules(puzzle):
    board, lexicon = Board(puzzle[0].tiles), puzzle[1]
    solution = boggle.solve(board, lexicon, min_length=1)
    assert solution == reference.solve(board, lexicon, min_length=1)
    assert [word for word in lexicon if boggle.cells_for_word(board, word)] == list(solution)
    for cell, words in list(words_by_cell(board, lexicon, solution.rules).items())[:2]:
        assert words == set(reference.solve(board, lexicon, min_length=1, through=cell))


@settings(max_examples=12)
@given(puzzles(TILE_SETS["special tiles"]).filter(lambda puzzle: puzzle[0].cols >= 4))
def test_guards_change_no_answer(puzzle):
    """A block of ñ's with a word that is not in it makes the search costly before it gets going."""
    board, lexicon = Board(puzzle[0].tiles), puzzle[1]
    assume(board.compact.count("?") < 2)  # a trail to and fro between two would spell anything
    trapped = Board([*[["ñ"] * board.cols] * 6, ["."] * board.cols, *board.tiles])
    solution = boggle.solve(trapped, lexicon.edited(add=["ñ" * 20 + "y"]), rules="1:0,a=1,b=3")
    expected = reference.solve(board, lexicon, rules="1:0,a=1,b=3")
    assert (solution.words, solution.score) == (expected.words, expected.score)


def test_a_board_of_wild_tiles_gets_an_answer_or_a_refusal():
    board, lexicon = Board([["?"] * 4] * 4), Lexicon.default().common()
    assert list(boggle.solve(board, lexicon)) == [word for word in lexicon if 3 <= len(word) <= 16]
    with pytest.raises(LimitError, match="too many paths"):
        boggle.solve(Board(board, bonuses={(0, 0): "dw"}), rules="ruzzle", max_steps=1_000_000)


@pytest.mark.parametrize("cols", [30, 40, 70])
def test_no_score_overflows(kernel, cols):
    word = ("abcdefghijklmnoprstuvwxyz" * 3)[:cols]
    board = Board([list(word)], bonuses=[["4w"] * cols])
    assert boggle.solve(board, Lexicon([word[:20]]), rules="letters").score == 47 * 4**20
    with pytest.raises(LimitError, match="too many to count"):
        boggle.solve(board, Lexicon([word]), rules="letters")
    with pytest.raises(LimitError, match="too many to count"):
        boggle.score_boards([board], Lexicon([word]), rules="letters")


def test_no_sum_of_words_overflows(kernel):
    letters = [chr(0x4E00 + number) for number in range(20)]
    board = Board([letters[:10], letters[10:]], bonuses=[["4w"] * 10] * 2)
    words = [
        "".join(map(tuple.__getitem__, zip(*board.tiles, strict=True), rows))
        for rows in product((0, 1), repeat=10)
    ]
    rules = Rules({1: 0}, letter_values=dict.fromkeys(letters, 100_000), multipliers={1: 100})
    assert boggle.solve(board, Lexicon(words), rules=rules).score == 1024 * 10**8 * 4**10
    board = Board([[*"abcd", *row] for row in board.tiles], bonuses=[["4w"] * 14] * 2)
    with pytest.raises(LimitError, match="too many to count"):
        boggle.solve(board, Lexicon("abcd" + word for word in words), rules=rules)


def test_marks_survive_rotation_and_pickling():
    board = Board("abc/def", bonuses=[["2l", ".", "-"], "., ., 4W"], values={"Z": 8, (0, 1): 5})
    assert (board.bonuses, board.values) == ({(0, 0): "dl", (1, 2): "4w"}, {"z": 8, (0, 1): 5})
    turned = board.rotated()
    assert (turned.bonuses, turned.values) == ({(0, 1): "dl", (2, 0): "4w"}, {"z": 8, (1, 1): 5})
    assert turned.rotated(3) == pickle.loads(pickle.dumps(board)) == Board(board) == board
    assert eval(repr(board)) == board != Board("abc/def") == Board(board, bonuses={}, values={})


@pytest.mark.parametrize(
    ("marks", "cause"),
    [
        ({"bonuses": "dw,./.,./.,."}, "3 rows, but the board is 2x2"),
        ({"bonuses": "dw,./."}, "row 2 of the bonuses has 1 mark"),
        ({"bonuses": {(0, 0): "5w"}}, "'5w' is no bonus"),
        ({"bonuses": {(0, 0): 2}}, "2 is no bonus"),
        ({"bonuses": {(2, 0): "dw"}}, "2,0 is off the board"),
        ({"bonuses": {"a": "dw"}}, "belongs on a cell"),
        ({"bonuses": {(1, 1): "dw"}}, "1,1 is on a hole"),
        ({"bonuses": 7}, "bonuses must map"),
        ({"values": {(1, 1): 3}}, "1,1 is on a hole"),
        ({"values": {(0, -1): 3}}, "off the board"),
        ({"values": {"a": -1}}, "from 0 to 100,000"),
        ({"values": {(0, 0): 10**30}}, "from 0 to 100,000"),
        ({"values": {"?": 1}}, "no letter"),
        ({"values": [1]}, "values must map"),
    ],
)
def test_bad_marks_are_named(marks, cause):
    with pytest.raises(BoggleError, match=cause):
        Board("ab/c.", **marks)


@solvers
def test_marks_need_letter_values(solve):
    with pytest.raises(BoggleError, match=r"has bonuses, but these rules have no letter.*ruzzle"):
        solve(Board("xx/xx", bonuses={(0, 0): "dw"}))


@pytest.mark.parametrize("tile", ["-", "-a-", "a--", "a-b", "a/", "/", "a?", "?/a", "-?"])
def test_bad_special_tiles(tile):
    with pytest.raises(BoardError, match=r"no tile|not a letter"):
        Board([[tile]])


def test_rules_of_ones_own():
    assert OWN_RULES.name == "1:1,4:9,a=2,ab=1,b=7,3x1.33"
    copies = (
        resolve_rules(OWN_RULES.name),
        eval(repr(OWN_RULES)),
        pickle.loads(pickle.dumps(OWN_RULES)),
    )
    assert copies == (OWN_RULES,) * 3
    assert resolve_rules("wordament", 5).name == "wordament"
    assert [name for name in RULES if not spelling_under(name).plain_q] == [
        "standard",
        "big",
        "super-big",
        "with-friends",
    ]


@pytest.mark.parametrize(
    "options",
    [
        {"letter_values": {}},
        {"letter_values": {"1": 1}},
        {"letter_values": {"a": 1.5}},
        {"multipliers": {5: 2}},
        *(
            {"letter_values": {"a": 1}, "multipliers": {5: bad}}
            for bad in (-1, 1.001, "2", float("nan"))
        ),
    ],
)
def test_bad_rules_are_refused(options):
    with pytest.raises(BoggleError):
        Rules({3: 0}, **options)


def test_the_values_that_tiles_show():
    board = Board(tiles_of("z ? a/o|th . a/c"), values={(0, 0): 4})
    shown = {(0, 0): (4,), (0, 1): (0,), (0, 2): (1,), (1, 0): (5,), (1, 2): (1, 3)}
    assert cell_values(board, RULES["letters"]) == shown
    assert cell_values(Board("ab/cd"), RULES["standard"]) is None


@pytest.mark.parametrize(("cols", "factor"), [(14, 1), (21, 1), (22, 0.37), (22, 1), (40, 0)])
def test_a_score_is_exact_up_to_64_bits(kernel, cols, factor):
    board = Board([["a"] * cols], bonuses=[["4w"] * cols], values={"a": 100_000 if factor else 0})
    rules = Rules({1: 3}, letter_values={"a": 1}, multipliers={1: factor or 1})
    score = cols * 100_000 * 4**cols * round(100 * factor) // 100 + 3
    if score < 2**63:
        assert boggle.solve(board, Lexicon(["a" * cols]), rules=rules).score == score
    else:
        with pytest.raises(LimitError):
            boggle.solve(board, Lexicon(["a" * cols]), rules=rules)
