"""Word lists in other alphabets, from the file to the solved board."""

import pickle
import re
from pathlib import Path

import pytest

import boggle
from boggle import Lexicon, reference
from boggle.dice import resolve_dice
from boggle.lexicon import trie_of

pytestmark = pytest.mark.filterwarnings("ignore::boggle.BoggleWarning")


@pytest.mark.parametrize(
    ("name", "letter_count", "board", "word"),
    [
        ("spanish", 33, "niña/osár/céta", "niña"),
        ("french", 41, "mère/çaté/onis", "mère"),
        ("ngerman", 35, "grün/eßöa/ntis", "größe"),
        ("polish", 49, "żółw/aień/ćśką", "żółw"),
        ("ukrainian", 33, "їжак/оняі/тиєь", "їжак"),
    ],
)
def test_debians_lists_solve_as_the_reference_does(name, letter_count, board, word):
    path = Path("/usr/share/dict", name)
    if not path.exists():
        pytest.skip(f"Debian's w{name} package is absent")
    lexicon = Lexicon.from_file(path)
    assert len(trie_of(lexicon).alphabet) == letter_count

    # The reference gets its words without the reader, and only those of the board's letters.
    spellable = f"\n([{board.replace('/', '')}]++)(?=\n)"
    candidates = re.findall(spellable, "\n" + path.read_text(encoding="utf-8").lower())
    expected = reference.solve(board, Lexicon(candidates))
    solution = boggle.solve(board.upper().replace("SS", "ẞ"), lexicon)
    assert (list(solution.words), solution.score) == (list(expected.words), expected.score)
    assert "".join(solution.board[cell] for cell in solution.cells(word)) == word


def test_folding_accents_finds_mere(cli):
    solve = ("solve", "me/er", "-d", "-", "--format", "words")
    status, stdout, stderr = cli(*solve, stdin="mère\nmer\n")
    assert (status, stdout, stderr.count("\n")) == (0, "mer\n", 1)
    assert "--fold-accents" in stderr
    assert cli(*solve, "--fold-accents", stdin="mère\nmer\n") == (0, "mer\nmere\n", "")


def test_folding_applies_to_the_board_too(cli):
    solve = ("solve", "mè/er", "-d", "-", "--format", "words", "--fold-accents")
    assert cli(*solve, stdin="mere\n") == (0, "mere\n", "")


@pytest.mark.parametrize(
    ("board", "words", "found"),
    [
        ("c,e/l·l,a", "cel·la cela", "cel·la"),
        ("ce/l·la", "CEL·LA", "cel·la"),
        ("c,e,./ŀ,l,a", "cel·la", "cel·la"),
        ("ti/jd", "tĳd", "tijd"),
        ("tĳ/d.", "tijd", "tijd"),
        ("של/ומ", "שלום", "שלום"),
        ("של/ום", "שלום", "שלום"),
        ("םל/ך.", "מלך", "מלך"),
        ("ΛΟΓ/.ΣΟ", "ΛΟΓΟΣ", "λογος"),
        ("KI/Zİ", "kız iki ikiz", "kız"),
        ("kı/zi", "KIZ İKİ", "kız"),
        ("ic/ey", "Icy İzmir" + " Iowa" * 10, "icy"),
    ],
)
def test_letters_that_are_written_in_several_ways(cli, board, words, found):
    outcome = cli("solve", board, "-d", "-", "--format", "words", stdin=words)
    assert outcome.stdout == f"{found}\n"


def test_a_middle_dot_scores_nothing():
    assert boggle.solve("ce/l·la", Lexicon(["cel·la"])).score == 2


def test_a_word_in_capitals_is_turkish_on_a_turkish_board(cli):
    assert cli("check", "KI/Zİ", "KIZ", "-d", "-", stdin="kız").stdout.endswith("kız: 1 point\n")


@pytest.mark.parametrize("typed", ["שלום", "שלומ"])
def test_a_word_is_checked_with_or_without_its_final_letter(cli, typed):
    outcome = cli("check", "של/ומ", typed, "--add", "שלום")
    assert (outcome.status, outcome.stdout.splitlines()[-1]) == (0, "שלום: 1 point")


def test_a_lexicon_keeps_final_letters_but_does_not_tell_words_by_them():
    lexicon, plain = Lexicon(["λογος"]), Lexicon(["λογοσ"])
    assert list(pickle.loads(pickle.dumps(lexicon)).edited(add=["שלום"])) == ["λογος", "שלום"]
    assert (lexicon, hash(lexicon)) == (plain, hash(plain))
    assert not lexicon.edited(exclude=["λογοσ"])
    assert not plain.edited(exclude=["λογος"])
    assert resolve_dice(lexicon=lexicon).faces == resolve_dice(lexicon=plain).faces
