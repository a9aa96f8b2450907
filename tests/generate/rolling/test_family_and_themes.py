from collections import Counter
from itertools import islice

import pytest

from boggle import Board, BoggleError, BoggleNote, Lexicon, LimitError, cells_for_word, solve
from boggle.dice import resolve_dice
from boggle.generate import roll_boards
from boggle.generate.draws import Draws
from boggle.generate.rolling.boards import family_boards
from boggle.generate.rolling.family import Avoidance, is_family_board
from boggle.generate.rolling.packing import pack, reflected
from boggle.language import ENGLISH

HIDDEN = Lexicon(ENGLISH.words_off_family_boards)
WEEK = ["answer", "because", "enough", "friend", "island", "people", "school", "thought"]


def hidden_on(board):
    return set(solve(board, HIDDEN, min_length=1).words)


def theme_on(board, theme=WEEK):
    return [word for word in theme if cells_for_word(board, word)]


def test_family_boards_are_the_seeds_clean_rolls():
    rolls = roll_boards(200, seed=5)
    clean = [board for board in rolls if not hidden_on(board)]
    assert 60 < len(clean) < 140
    assert clean == [board for board in rolls if is_family_board(board, ENGLISH)]
    assert roll_boards(len(clean), seed=5, family=True) == clean
    assert list(islice(family_boards(resolve_dice(), 5, ENGLISH), len(clean))) == clean


@pytest.mark.parametrize(
    "options",
    [
        {"lexicon": Lexicon(["cat", "tea"]), "min_words": 1},
        {"rules": "big", "size": 6},
        {"size": 30},
        {"density": "high", "workers": 2},
        {"min_words": 520},  # too rare for the filter
        {"contains": ["stars", "time"], "use_all_tiles": True},
        {"theme": WEEK, "size": 7},
    ],
    ids=str,
)
def test_no_hidden_word_whatever_else_is_asked(options):
    boards = roll_boards(3, seed=1, family=True, **options)
    assert list(map(hidden_on, boards)) == [set()] * 3
    for board in boards:
        assert len(solve(board, options.get("lexicon"))) >= options.get("min_words", 0)


def test_dice_that_always_spell_a_hidden_word():
    with pytest.raises(LimitError, match="no board without a hidden word"):
        roll_boards(dice=["aa", "ss", "ss", "ss"], size=2, family=True)


@pytest.mark.parametrize(
    ("word", "brought"), [("class", "ass"), ("traffic", "fart"), ("canal", "anal")]
)
def test_a_word_that_brings_a_hidden_one(word, brought):
    with pytest.raises(LimitError, match=f"'{word}'.*'{brought}'.*trust_theme"):
        roll_boards(theme=[word, "cat"], family=True)
    boards = roll_boards(10, seed=1, theme=[word, "cat"], family=True, trust_theme=True)
    assert list(map(hidden_on, boards)) == [{brought}] * 10


def test_an_obscure_word_passes_on_the_boards_of_the_word_that_brings_it():
    boards = roll_boards(40, seed=1, theme=["telescope", "seal"], per_board=1, family=True)
    assert [hidden_on(b) for b in boards] == [
        {"les"} if theme_on(b, ["telescope"]) else set() for b in boards
    ]


def test_trust_holds_only_for_the_board_that_has_the_word():
    options = {"theme": ["grapefruit", "airplane"], "per_board": 1, "family": True}
    for board in roll_boards(30, seed=1, trust_theme=True, **options):
        assert hidden_on(board) == ({"rape"} if theme_on(board, ["grapefruit"]) else set())


def test_few_everyday_words_are_refused():
    words, refused = list(Lexicon.default().common())[::40], 0
    for word in words:
        try:
            Avoidance(ENGLISH).check([word])
        except LimitError:
            refused += 1
    assert 0 < refused < 0.04 * len(words)


@pytest.mark.parametrize("word", ["anal", "penis", "nazi"])
def test_what_no_teacher_would_print_is_off_family_boards_only(word):
    assert not is_family_board(Board(f"{word}/"), ENGLISH)
    assert ENGLISH.without_hidden([word]) == [word]


AVOIDING = [
    {},
    {"family": True},
    {"contains": "heart", "family": True},
    {"theme": WEEK, "per_board": 2, "size": 5},
    {"min_words": 520},
]


@pytest.mark.parametrize("options", AVOIDING, ids=str)
def test_a_word_to_avoid_changes_only_the_boards_that_had_it(options):
    before = roll_boards(8, seed=3, **options)
    avoid = [
        next(w for w in solve(before[1]) if len(w) == 4 and w not in "hear heart " + " ".join(WEEK))
    ]
    after = roll_boards(8, seed=3, avoid=avoid[0].upper(), **options)
    kept = [board for board in before if not theme_on(board, avoid)]
    assert not any(theme_on(board, avoid) for board in after)
    assert [board for board in after if board in before] == kept


def test_a_word_that_hardly_any_roll_avoids(cli):
    status, stdout, _ = cli("roll", "--size", 12, "--seed", 1, "--avoid", "e,T", "--avoid", "on")
    assert (status, theme_on(Board(stdout), ["e", "t", "on"])) == (0, [])


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"contains": "stare", "avoid": "rat"}, "'rat' in 'stare'"),
        ({"theme": ["crate"], "avoid": "rat", "family": True, "trust_theme": True}, "'crate'"),
        ({"avoid": "don't"}, "only letters"),
        ({"avoid": 3}, "avoid must be"),
        ({"avoid": "a", "dice": ["aa"]}, "to avoid"),
    ],
)
def test_what_cannot_be_avoided(options, message):
    with pytest.raises(BoggleError, match=message):
        roll_boards(seed=1, **options)


def test_every_board_has_every_theme_word_and_all_differ():
    boards = roll_boards(10, seed=1, size=7, theme=WEEK, contains="cat")
    assert len(set(boards)) == 10
    assert all(theme_on(board) == WEEK and cells_for_word(board, "cat") for board in boards)


@pytest.mark.parametrize(("count", "per_board"), [(30, 3), (8, 1), (5, 2)])
def test_theme_words_are_used_evenly(count, per_board):
    boards = roll_boards(count, seed=2, size=5, theme=WEEK, per_board=per_board, family=True)
    assert {len(theme_on(board)) for board in boards} == {per_board}
    uses = Counter(word for board in boards for word in theme_on(board))
    assert len(uses) == len(WEEK)
    assert max(uses.values()) - min(uses.values()) <= 1


def test_a_seed_gives_these_boards_whatever_the_count_and_order():
    options = {"seed": 1, "per_board": 2, "family": True}
    boards = roll_boards(4, theme=WEEK, **options)
    assert roll_boards(2, theme=[w.upper() for w in WEEK[::-1]], **options) == boards[:2]
    assert [board.compact for board in boards[:2]] == ["enre/ogrs/ubhu/seca", "tjri/hefe/ugna/ohtd"]


def test_a_theme_word_counts_though_the_lexicon_lacks_it():
    [board] = roll_boards(1, Lexicon(["the"]), seed=1, theme=["zorblax"], min_score=5, common=True)
    assert cells_for_word(board, "zorblax")


def test_words_that_fit_no_board_together_are_kept_apart():
    theme = ["abcdef", "ghijkl", "mn", "op"]
    boards = roll_boards(4, seed=1, size=3, theme=theme, per_board=2)
    assert Counter(w for b in boards for w in theme_on(b, theme)) == dict.fromkeys(theme, 2)


def test_uneven_use_and_repeats_are_told():
    with pytest.warns(BoggleNote, match="on 3 to 6 boards each"):
        roll_boards(6, seed=1, size=3, theme=["abcdef", "ghijkl", "mn"], per_board=2)
    with pytest.warns(BoggleNote, match="only 2 of the boards differ"):
        roll_boards(3, seed=1, size=(1, 2), theme=["ab"])


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (
            {"theme": WEEK},
            r"'answer', .* and 'thought' on one 4x4 board: try size=\d or per_board=",
        ),
        ({"theme": ["cat", "watermelon"], "size": 3, "per_board": 1}, "fit 'watermelon' .*size=4"),
        ({"theme": ["cat"], "per_board": 2}, "the theme has 1 word"),
        ({"theme": ["cat"], "per_board": 0}, "per_board"),
        ({"theme": ["don't"]}, "only letters"),
        ({"theme": 3}, "theme must be a word or a list"),
    ],
)
def test_refusals(options, message):
    with pytest.raises(BoggleError, match=message):
        roll_boards(seed=1, **options)


@pytest.mark.parametrize("shape", [(1, 9), (9, 1), (2, 4), (3, 3), (20, 20)])
def test_packed_words_can_be_traced(shape):
    words = ["banana", "nab", "an"]
    for seed in range(5):
        placement = pack(list(map(tuple, words)), shape, Draws(seed, 0), 400)
        placement = reflected(placement, shape, Draws(seed, 1))
        tiles = [placement.get(cell, ".") for cell in range(shape[0] * shape[1])]
        assert theme_on(Board("".join(tiles), size=shape), words) == words
