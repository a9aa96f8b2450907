"""Letters that have two spellings, joiners, and vowel signs."""

import pickle

import pytest

import boggle
from boggle import Board, Lexicon, Rules, reference
from boggle.generate import best_boards, roll_boards
from boggle.puzzles import rack, wordbrain

# A word, and the same as another keyboard types it.
PAIRS = [("şaţ", "șaț"), ("\u0643\u064a\u0641", "\u06a9\u06cc\u0641")]
BOTH_WAYS = pytest.mark.parametrize(("listed", "typed"), PAIRS + [pair[::-1] for pair in PAIRS])


@BOTH_WAYS
def test_twins_are_one_tile_and_each_keeps_its_look(kernel, listed, typed):
    board, lexicon = Board(f"{typed}/..."), Lexicon([listed])
    solution, path = boggle.solve(board, lexicon), [(0, 0), (0, 1), (0, 2)]
    assert (solution.words, board.tiles[0]) == ((listed,), tuple(typed))
    for each in solution, reference.solve(board, lexicon), pickle.loads(pickle.dumps(solution)):
        assert each == solution
        assert each.cells(listed) == each.cells(typed) == path
    assert boggle.cells_for_word(board, listed) == reference.cells_for_word(board, listed) == path
    rules = Rules({1: 0}, letter_values={listed[0]: 7})
    assert boggle.solve(board, lexicon, rules=rules).score == 7


@BOTH_WAYS
def test_twins_in_the_other_puzzles(listed, typed):
    lexicon = Lexicon([listed])
    assert [play.word for play in rack.find_words(typed, lexicon)] == [listed]
    [[step]] = wordbrain.solve(f"{typed}/", [3], lexicon).solutions
    assert step.word == listed


@BOTH_WAYS
def test_twins_on_the_command_line(cli, listed, typed):
    status, stdout, stderr = cli("check", f"{typed}/...", typed, "-d", "-", stdin=listed)
    assert (status, stdout.splitlines()[-1], stderr) == (0, f"{listed}: 1 point", "")


def test_a_list_with_both_twins_has_each_word_once():
    lexicon = Lexicon(["şah", "șah", "șa", "aşa", "ăș"])
    assert len(lexicon) == 4
    board = "aș/ăa/h."
    assert boggle.solve(board, lexicon, min_length=2) == reference.solve(
        board, lexicon, min_length=2
    )


@pytest.mark.parametrize(
    ("words", "board"),
    [
        ("şaţ ţară şti şes", "sitţ/şttş/iast/şeţt"),
        ("șaț țară ști șes", "sitț/șttș/iast/șețt"),
        ("cel·la cela casa sol", "nesy/vtts/ceek/riuj"),
    ],
)
def test_a_seed_keeps_its_board(words, board):
    assert roll_boards(1, Lexicon(words.split()), seed=1) == [Board(board)]


@pytest.mark.parametrize("joiner", "\u200c\u200d")
def test_a_joiner_is_no_letter(joiner):
    word = f"نمی{joiner}دانم"
    lexicon = Lexicon([word])
    assert word in lexicon
    assert boggle.solve(f"{word}/", lexicon).words == ("نمیدانم",)
    assert boggle.cells_for_word("نمیدانم/", word)


def test_dice_show_letters_with_their_vowel_signs():
    lexicon = Lexicon(["कहानी", "किसान", "महीना", "सितारा"])
    boards = roll_boards(200, lexicon, seed=1)
    tiles = {tile for board in boards for row in board.tiles for tile in row}
    assert tiles == {"क", "हा", "नी", "कि", "सा", "न", "म", "ही", "ना", "सि", "ता", "रा"}
    assert boggle.score_boards(boards, lexicon).any()
    assert best_boards(3, lexicon, budget=2000, seed=1)[0].score
