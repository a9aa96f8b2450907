import json

import pytest

TILES = [["a", "qu", "c"], ["d", "e", "f"]]


@pytest.fixture
def words(tmp_path, monkeypatch):
    """Makes `words.txt` in an empty working folder."""
    monkeypatch.chdir(tmp_path)

    def write(text="ace"):
        (tmp_path / "words.txt").write_text(text, "utf-8")
        return "-d", "words.txt"

    return write


@pytest.mark.parametrize(
    ("arguments", "stdin"),
    [
        (["aqc/def"], ""),
        (["AQC", "DEF"], ""),
        (["a q c", "d e f"], ""),
        (["a,qu,c", "d,e,f"], ""),
        (["aqc,", "def"], ""),
        ([*"aqc/def"], ""),
        ([*"aqcdef", "--size", "2x3"], ""),
        ([], "aqc\ndef\n"),
        (["-"], "a;qu;c\r\nd;e;f\r\n".encode("utf-16")),
        (["-f", "-"], json.dumps(TILES)),
        (["-f", "board.txt"], ""),
    ],
)
def test_every_source(cli, tmp_path, words, arguments, stdin):
    (tmp_path / "board.txt").write_text("2 3\naqc\ndef")
    status, out, err = cli("solve", *arguments, *words(), "--format", "json", stdin=stdin)
    assert (status, json.loads(out)["board"], err) == (0, TILES, "")


@pytest.mark.parametrize(
    ("options", "tile"),
    [
        ([], "qu"),
        (["--plain-q"], "q"),
        (["--rules", "word-hunt"], "q"),
        (["--rules", "Word-Hunt", "--min-length", "4"], "q"),
    ],
)
def test_plain_q(cli, words, options, tile):
    out = cli("solve", "qa/ti", *words(), *options, "--format", "json").stdout
    assert json.loads(out)["board"][0][0] == tile


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ([], "standard input: the board is empty"),
        (["abc/de"], "2nd row"),
        (["abcdef"], "--size 2x3"),
        (["abcd", "--size", "big"], "no size"),
        (["abcd", "--size", "9999"], "1,000,000 cells"),
        (["-f", "absent"], "absent does not exist"),
        (["-f", "."], "is a folder"),
        (["ab/cd", "-f", "words.txt"], "two boards"),
        (["words.txt"], "write -f FILE"),
        (["-d", "-"], "cannot both come from standard input"),
        (["a\x1b[2Jb/cd"], "not a letter"),
        (["-f", "\x1b]0;x\x07"], "does not exist"),
        (["a\udcffb/cd"], "is not UTF-8 text"),
    ],
)
def test_bad_input_gets_one_plain_line(cli, words, arguments, cause):
    status, out, err = cli("solve", *arguments, *words())
    assert (status, out) == (2, "")
    assert cause in err
    assert err.removesuffix("\n").isprintable()


def test_a_mistyped_file_name_is_not_solved_in_silence(cli, words):
    assert "a file takes -f" in cli("solve", "board.txt", *words()).stderr


def test_accents(cli, words):
    french = words("mère\nmer\n")
    plain = cli("solve", "me/er", *french, "--format", "words")
    assert plain.stdout == "mer\n"
    assert plain.stderr.count("\n") == 1
    assert "--fold-accents" in plain.stderr
    assert cli("solve", "mè/er", *french, "--format", "words") == (0, "mer\nmère\n", "")
    for board in ("me/er", "mé/er"):
        folded = cli("solve", board, *french, "--fold-accents", "--format", "words")
        assert folded == (0, "mer\nmere\n", "")


def test_a_look_alike_letter_is_pointed_out(cli):
    cyrillic_a = "\u0430"
    assert f"has the board's {cyrillic_a}" in cli("solve", f"c{cyrillic_a}/ts").stderr
