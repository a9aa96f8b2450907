import statistics
from itertools import product

import pytest

from boggle import RULES, Board, BoggleError, BoggleNote, Lexicon, LimitError, reference, solve
from boggle._parallel.workers import Workers
from boggle.dice import resolve_dice
from boggle.generate import roll_array, roll_boards
from boggle.generate.rolling.constraints import Constraints, Range
from boggle.generate.rolling.methods import rolled_grids
from boggle.generate.rolling.roller import Roller

# A fixed list, so that the pinned boards do not depend on the bundled words.
TRIPLES = Lexicon(map("".join, product("bdlnrst", "aeiou", "dglmnpst")))


def compacts(boards):
    return [board.compact for board in boards]


def can_be_rolled(board, dice):
    """Whether every tile can have a die of its own."""
    tile_of_die = {}
    tiles = [tile for row in board.tiles for tile in row]

    def serve(cell, tried):
        for die, faces in enumerate(dice.faces):
            if tiles[cell] in faces and die not in tried:
                tried.add(die)
                if die not in tile_of_die or serve(tile_of_die[die], tried):
                    tile_of_die[die] = cell
                    return True
        return False

    return all(serve(cell, set()) for cell in range(len(tiles)))


@pytest.mark.parametrize(
    ("options", "expected"),
    [
        ({}, ["nesy/vtts/ceek/riuj", "nlsc/rrto/oikQu/elae"]),
        ({"size": (2, 3)}, ["nes/yvt", "nls/crr"]),
        ({"min_words": 25}, ["dmkr/onit/asli/xwgb", "gndr/fber/dalt/svha"]),
        ({"min_words": 85}, ["utes/slis/adon/ntgr", "nadt/pelu/tisa/nodr"]),
        ({"contains": ["stone", "quiet"]}, ["odfe/beon/attQu/seie", "oiQue/gses/rmtn/nwoc"]),
        ({"density": "high"}, ["cmoa/nlpe/etuy/ttrs", "ltQuo/oreb/tnsk/xsgo"]),
        ({"use_all_tiles": True}, ["isob/ertu/etua/alst", "iute/blpd/ingt/stut"]),
    ],
)
def test_a_seed_gives_these_boards_for_ever(options, expected):
    assert compacts(roll_boards(2, TRIPLES, dice="new", seed=1, **options)) == expected


@pytest.mark.filterwarnings("ignore::boggle.BoggleNote")
@pytest.mark.parametrize(
    ("count", "options", "first_rows"),
    [
        (8, {"min_words": 46}, "ntjr/nesh/pido/tano"),
        (8, {"size": 6, "min_words": 74}, "nsynsg/pediex/ftnetl/uduaea"),
        (6, {"size": 9, "min_words": 130}, "nQuwmetesl/temyhjrif/istucvlhr/rtcrytire"),
        (2, {"size": 5, "use_all_tiles": True}, "silal/soers/tntnb/rsrod"),
        (2, {"size": 5, "use_all_tiles": True, "min_words": 100}, "sblpd/tieas/ptnmt/ooedi"),
        (6, {"size": 3, "use_all_tiles": True}, "ert/uma/tal"),
        (4, {"contains": "stone", "min_words": 42}, "tmlg/siou/engr/stoe"),
        (2, {"size": 9, "density": "low"}, "ktolplone/eewxhrhed/nekesmixa/msvniseot"),
        (2, {"contains": "café", "min_words": 40}, "tnct/oeda/slfl/jéem"),
        (2, {"min_score": 70, "max_score": 70, "plain_q": True}, "rddg/pelo/tisn/nora"),
    ],
)
def test_the_counting_of_work_stays_as_in_release_1_0_0(count, options, first_rows):
    """Most of these are rare enough for the work to decide when filtering turns to climbing."""
    last = roll_boards(count, TRIPLES, seed=1, **options)[-1]
    assert last.compact.split("/")[:4] == first_rows.split("/")


def test_without_constraints_the_boards_are_the_rolls_of_the_dice():
    dice = resolve_dice(None, 5)
    expected = [dice.board(7, number) for number in range(40)]
    assert roll_boards(40, size=5, seed=7) == expected
    assert list(map(Board.from_array, roll_array(40, size=5, seed=7))) == expected


def test_no_seed_gives_new_boards():
    assert roll_boards(2) != roll_boards(2)


def test_an_easy_order_takes_just_those_rolls_that_meet_it():
    rolls = [solve(board) for board in roll_boards(400, seed=3)]
    meeting = [each.board for each in rolls if 100 <= len(each.words) <= 150 and each.score >= 170]
    assert roll_boards(len(meeting), seed=3, min_words=100, max_words=150, min_score=170) == meeting
    assert len(meeting) > 10


@pytest.mark.parametrize(
    "order",
    [{"min_words": 900}, {"min_score": 2400, "max_score": 2400}, {"max_words": 9, "min_score": 25}],
)
def test_a_rare_order_is_met_with_the_real_dice(order):
    [board] = roll_boards(seed=1, **order)
    solution = reference.solve(board)
    assert order.get("min_words", 0) <= len(solution.words) <= order.get("max_words", 9999)
    assert order.get("min_score", 0) <= solution.score <= order.get("max_score", 9999)
    assert can_be_rolled(board, resolve_dice())


@pytest.mark.parametrize("min_words", [25, 85])
def test_neither_the_count_nor_the_workers_change_the_boards(min_words):
    options = {"dice": "new", "seed": 2, "min_words": min_words}
    assert roll_boards(5, TRIPLES, workers=3, **options)[:3] == roll_boards(
        3, TRIPLES, workers=1, **options
    )


def test_common_counts_everyday_words_under_the_rules_given():
    for board in roll_boards(5, seed=1, common=True, min_length=5, min_words=20, max_words=21):
        assert len(solve(board, Lexicon.default().common(), min_length=5).words) in (20, 21)


@pytest.mark.parametrize("words", [["birthday"], ["Queen"], ["happy", "birthday"], ["a"]])
def test_words_are_laid_with_the_real_dice(words):
    boards = roll_boards(30, seed=1, contains=words)
    assert len(set(boards)) == 30
    for board in boards:
        assert all(reference.cells_for_word(board, word) for word in words)
        assert can_be_rolled(board, resolve_dice())


@pytest.mark.filterwarnings("ignore::boggle.BoggleNote")
@pytest.mark.parametrize(
    ("word", "size"),
    [
        ("quadricentennials", 4),
        ("antidisestablishmentarianism", (4, 7)),
        ("abcdefghij" * 10, 10),
        ("stone", (1, 5)),
        ("qat", 2),
        ("café", 2),
    ],
)
def test_a_word_may_fill_the_board_or_have_odd_letters(word, size):
    for board in roll_boards(3, size=size, seed=1, contains=word):
        assert reference.cells_for_word(board, word)


def test_faces_of_two_letters_make_room():
    [board] = roll_boards(dice=["th a", "er b", "e c"], size=(1, 3), contains="there")
    assert reference.cells_for_word(board, "there")


def test_a_word_that_the_dice_cannot_show_is_laid_with_a_note():
    with pytest.warns(BoggleNote, match="too few of Z"):
        [board] = roll_boards(contains="pizzazz")
    assert reference.cells_for_word(board, "pizzazz")


def test_climbing_leaves_a_laid_word_alone():
    for board in roll_boards(2, seed=1, contains="birthday", min_words=550):
        assert "birthday" in solve(board).words
        assert len(solve(board).words) >= 550
        assert can_be_rolled(board, resolve_dice())


@pytest.mark.parametrize("options", [{}, {"max_words": 12}, {"size": 6}])
def test_every_tile_is_in_some_word(options):
    words = Lexicon.default().common()
    for board in roll_boards(2, words, seed=4, use_all_tiles=True, **options):
        for cell in product(range(board.rows), range(board.cols)):
            assert board[cell] == "." or reference.solve(board, words, through=cell).words


@pytest.mark.parametrize(("size", "lexicon"), [(3, None), (5, None), (9, None), (4, TRIPLES)])
def test_the_densities_lie_apart_and_around_the_usual(size, lexicon):
    def counts(density):
        boards = roll_boards(25, lexicon, size=size, seed=1, density=density)
        return [len(solve(board, lexicon).words) for board in boards]

    low, medium, high = map(counts, ["low", "medium", "high"])
    assert 0 < min(low) <= max(low) < min(medium) <= max(medium) < min(high)
    assert max(low) < statistics.median(counts(None)) < min(high)


def test_another_alphabet_brings_its_own_dice():
    words = Lexicon(["кот", "ток", "кто", "рот"])
    assert len(solve(roll_boards(1, words, min_words=4)[0], words).words) == 4


@pytest.mark.filterwarnings("ignore::boggle.BoggleNote")
@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"min_words": 5000}, "the closest had words: "),
        ({"size": 12, "min_words": 50_000}, "gave up"),
        ({"min_words": 10**7}, "no board has 10,000,000 words"),
        ({"min_words": 10, "max_score": 5}, "gave up"),
        ({"size": 1, "min_words": 1}, "the closest had words: 0"),
        ({"max_words": 0, "use_all_tiles": True}, "unused tiles: 16"),
        ({"size": 2, "contains": "cats", "max_words": 1}, "gave up"),
        ({"size": 2, "contains": "stone"}, "it takes 5 tiles"),
        ({"size": (1, 3), "contains": ["ab", "bc", "ca"]}, "no way to lay"),
        ({"size": 20, "contains": "a" * 300}, "over 255 letters"),
        ({"size": 1, "density": "low"}, "density has no meaning"),
    ],
)
def test_an_order_that_cannot_be_met_ends(options, message):
    with pytest.raises(LimitError, match=message):
        roll_boards(seed=1, **options)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"count": -1}, "count"),
        ({"seed": "x"}, "seed"),
        ({"min_words": 5, "max_words": 4}, "above the maximum"),
        ({"max_score": -1}, "max_score"),
        ({"density": "dense"}, "low, medium or high"),
        ({"density": "low", "min_words": 3}, "one or the other"),
        ({"contains": "it's"}, "only letters"),
        ({"contains": ""}, "only letters"),
        ({"contains": 3}, "contains must be"),
        ({"contains": [3]}, "must be a string"),
    ],
)
def test_bad_arguments(options, message):
    with pytest.raises(BoggleError, match=message):
        roll_boards(**options)


def test_a_climb_of_many_quick_steps_can_be_stopped():
    told = set()

    def stop(share):  # rolling gives way to climbing at a ninth, and only a climb's end moves it
        if share > 0.2 and share in told:
            raise InterruptedError
        told.add(share)

    constraints = Constraints(RULES["standard"], Range(least=279))
    with pytest.raises(InterruptedError):
        next(rolled_grids(Roller(resolve_dice()), constraints, TRIPLES, 1, 1, Workers(), stop))


def test_no_boards():
    assert roll_boards(0, min_words=5000) == []


def test_an_array_has_no_code_for_a_long_face():
    with pytest.raises(BoggleError, match="use roll_boards"):
        roll_array(1, size=6)


def test_dice_with_wild_faces_give_up_by_the_work_done(monkeypatch):
    monkeypatch.setattr("boggle.generate.rolling.methods.POLLS_TO_CLIMB", 5)
    monkeypatch.setattr("boggle.generate.rolling.methods.POLLS_TO_FILTER", 5)
    with pytest.raises(LimitError, match="the closest had words"):
        roll_boards(dice=["?aeiostr"], min_words=90_000, seed=1)


def test_dice_with_wild_faces_still_give_the_seeds_own_rolls():
    options = {"dice": ["?aeiostrln"], "size": 3, "seed": 1}
    rich = [board for board in roll_boards(9, **options) if len(solve(board)) >= 300]
    assert roll_boards(len(rich), min_words=300, **options) == rich != []
