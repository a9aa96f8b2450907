import json

import pytest
from shared_files import shared_path
from terminals import on_terminal

from boggle import Lexicon

QUESTIONS = ["Word list file", "Current letters", "Letter on the board", "Is that", "Go again?"]


@pytest.fixture
def words(tmp_path):
    path = tmp_path / "words.txt"
    path.write_text("ah\nbah\nha\nhad\nhead\njazz\nretains\n")
    return path


def asked(stderr):
    """For each line, the number of its question, or the line itself."""
    return [
        next((at for at, start in enumerate(QUESTIONS) if line.startswith(start)), line)
        for line in stderr.splitlines()
    ]


def test_piped_output(cli):
    outcome = cli("rack", "ABCDEFG", "--start", "H", "-d", shared_path("words/enable2k.txt"))
    assert outcome == (0, "HA 5\nHAD 7\nHADE 8\nHAE 6\nHAED 8\nHAG 7\nHE 5\nHEAD 8\n", "")


@pytest.mark.parametrize(
    ("arguments", "lines"),
    [
        ("abde --start h", "HA 5,HAD 7,HEAD 8"),
        ("abde --pattern h..", "HAD 7"),
        ("[ea]d? --pattern h...", "HEAD 8"),
        ("a b d e --end H", "AH 5,BAH 8"),
        ("abde --contains h --sort points", "BAH 8,HEAD 8,HAD 7,AH 5,HA 5"),
        ("abdeh --sort length", "AH 5,HA 5,BAH 8,HAD 7,HEAD 8"),
        ("abdeh --top 3", "BAH 8,HEAD 8,HAD 7"),
        ("abdeh --top 3 --sort alpha", "BAH 8,HAD 7,HEAD 8"),
        ("hade --all-tiles --add hade --exclude head", "HADE 8"),
        ("az? --start j", "JAZz 19"),
        ("nastier", "RETAINS 7"),
        ("nastier --bingo", "RETAINS 57"),
        ("ah --format words", "ah,ha"),
        ("ÂH --fold-accents", "AH 5,HA 5"),
        ("ma? --add maß --all-tiles", "MA(ß) 4"),
    ],
)
def test_options(cli, words, arguments, lines):
    assert cli("rack", *arguments.split(), "-d", words)[:2] == (0, lines.replace(",", "\n") + "\n")


def test_no_words_is_an_answer(cli, words):
    assert cli("rack", "vvw", "-d", words) == (0, "", "")


def test_json(cli, words):
    outcome = cli("rack", "az?", "--start", "j", "--format", "json", "-d", words)
    expected = {"words": [{"word": "jazz", "points": 19, "blanks": [3]}], "word_count": 1}
    assert json.loads(outcome.stdout) == expected


def test_notes_on_other_letters(cli, words):
    assert "--fold-accents" in cli("rack", "âh", "-d", words).stderr
    outcome = cli("rack", "да", "-d", words, "--add", "да")
    assert outcome.stdout == "ДА 0\n"
    assert "score 0" in outcome.stderr


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["ab\x1b"], r"'\x1b' in the rack"),
        ([""], "the rack is empty"),
        (["ab", "--start", "1"], "give letters only"),
        (["--start", "h"], "the rack is missing"),
        (["-d", "-"], "cannot both come from standard input"),
        (["--add", "don't"], "a word has only letters"),
    ],
)
def test_bad_input(cli, arguments, message):
    status, stdout, stderr = cli("rack", *arguments)
    assert (status, stdout, stderr.count("\n")) == (2, "", 1)
    assert message in stderr


def test_dialogue_loads_the_list_once(cli, words, monkeypatch):
    loads, from_file = [], Lexicon.from_file
    monkeypatch.setattr(
        Lexicon, "from_file", lambda path, **options: loads.append(path) or from_file(path)
    )
    outcome = cli("rack", stdin=f"'{words}'\nABDE\nH\ny\nYes\r\nabde\nh\nno\nn\nunread\n")
    assert outcome[:2] == (0, "HA 5\nHAD 7\nHEAD 8\nAH 5\nBAH 8\n")
    assert asked(outcome.stderr) == [0, 1, 2, 3, 4, 1, 2, 3, 4]
    assert loads == [str(words)]


def test_dialogue_with_the_bundled_words_and_no_letter_on_the_board(cli):
    outcome = cli("rack", stdin="\nxo\n\nn\n")
    assert outcome.stdout == "OX 9\n"
    assert asked(outcome.stderr) == [0, 1, 2, 4]


def test_dialogue_explains_bad_answers_and_asks_again(cli, words):
    answers = f"absent\n-\n~\0\n{words}\n\n".encode() + b"a\xff\nab\n?\nh\nmaybe\nn\n\nn\n"
    outcome = cli("rack", stdin=answers)
    assert outcome[:2] == (0, "AH 5\nBAH 8\n")
    lines = asked(outcome.stderr)
    order = "".join(str(line)[0] for line in lines)  # e for an error
    assert order == "0e0e0e01e1e12e23e34e4"
    assert "absent does not exist" in lines[1]


@pytest.mark.parametrize("answer_count", range(5))
def test_dialogue_ends_quietly_with_the_input(cli, words, answer_count):
    answers = "\n".join(["ab", "h", "n", "y"][:answer_count])
    outcome = cli("rack", "-d", words, stdin=answers)
    assert outcome.status == 0
    assert asked(outcome.stderr) == [1, 2, 3, 4, 1][: answer_count + 1]


def test_dialogue_refuses_an_endless_line(cli, words):
    assert cli("rack", "-d", words, stdin="a" * 100_000).status == 2


def test_a_terminal_marks_bingos(words, monkeypatch):
    monkeypatch.setenv("NO_COLOR", "1")
    with on_terminal("rack", "-d", words) as program:
        for question, answer in [("Current letters", "hnastie?\n"), ("on the board", "\n")]:
            program.expect(question)
            program.type(answer)
        shown = program.expect(".*Go again")[0]
        assert "HEAd      6\r\nrETAINS   6  bingo\r\n6 words; blanks are in lower case" in shown
        program.end_input()
        assert program.status() == 0
