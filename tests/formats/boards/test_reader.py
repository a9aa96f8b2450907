import itertools
import json
import warnings
from contextlib import suppress

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from boggle import Board, BoardError, BoggleError, BoggleNote, BoggleWarning, LimitError

# A form that is not meant to bring a note fails if it does.
pytestmark = pytest.mark.filterwarnings("error")

ROWS = ["pers", "latg", "sine", "ters"]
GRID = "\n".join(ROWS)
SPACED = "\n".join(" ".join(row) for row in ROWS)
CSV = SPACED.replace(" ", ",")


def read(source, **options):
    """The board's tiles, spelled without the help of the code under test."""
    return " / ".join(" ".join(row) for row in Board(source, **options).tiles)


def each_line(text, form):
    return "\n".join(form.format(line) for line in text.split("\n"))


CLEAN = SPACED.replace("\n", " / ")
FORMS = {
    "flat": "perslatgsineters",
    "flat with spaces": " ".join("perslatgsineters"),
    "flat with commas": ", ".join("perslatgsineters"),
    **{
        f"rows split by {mark!r}": mark.join(ROWS) for mark in (" ", "/", ",", ";", "|", "\n", ", ")
    },
    "rows ended by slashes": "pers / latg / sine / ters /",
    "lines ended by slashes": each_line(GRID, "{}/"),
    "lines ended by commas": each_line(GRID, "{},"),
    "quotes that a shell left": '"pers latg sine ters"',
    **{f"tiles split by {mark!r}": SPACED.replace(" ", mark) for mark in " \t,;|\xa0"},
    "tiles split by commas and spaces": SPACED.replace(" ", " , "),
    "tiles and rows split on one line": SPACED.replace("\n", "; "),
    "quoted fields": each_line(CSV.replace(",", '","'), '"{}"'),
    "quoted lines": each_line(SPACED, '"{}",,'),
    "empty columns around a sheet": each_line(CSV, ",,{},"),
    "empty rows of a sheet": f';;;\n{CSV}\n,,,\n"",""\n\t\t\t',
    "a drawn table": "+---+---+\n" + each_line(SPACED.replace(" ", " | "), "| {} |\n+---+---+"),
    **{f"size line {line!r}": f"{line}\n{GRID}" for line in ("4 4", "4x4", "4 × 4", "4,4,,", "4")},
    "size line above a flat list": "4 4\nperslatgsineters",
    "JSON of strings": json.dumps(ROWS),
    "JSON of tiles": json.dumps([list(row) for row in ROWS], indent=2),
    "JSON of both": json.dumps(["p e r s", list("LATG"), "sine", "ters"]),
    "JSON of a solution": json.dumps({"board": ROWS, "words": [{"cells": [[0, 1]]}]}),
    "JSON under a comment": f"// exported\n{json.dumps(ROWS)}",
    "a Python list": str([list(row) for row in ROWS]),
    "Python tuples": str(tuple(map(tuple, ROWS))),
    "curly quotes": "“pers latg sine ters”",
    "single quotes": "'pers/latg/sine/ters'",
    "JSON from a word processor": "[“pers”, “latg”, “sine”, “ters”]",
    "a box": "╭───┬───╮\n" + each_line(SPACED.replace(" ", " │ "), "║ {} ║\n╞═══╪═══╡"),
    "direction marks": each_line(GRID, "\u200e\u202a{}\u202c\u2069"),
    "full width": "".join(chr(ord(char) + 0xFEE0) for char in CSV.replace("\n", "/")),
    **{
        f"letters like {a}": GRID.translate({97 + at: ord(a) + at for at in range(26)})
        for a in "𝐀𝖺Ⓐⓐ🄰🅐🅰🇦"
    },
    "upper case": GRID.upper(),
    "a capital first": GRID.capitalize(),
    "capitals first": GRID.title(),
    "a terminal's colours": each_line(SPACED, "\x1b[1;33m{}\x1b[0m"),
    "a code fence": f"```text\r\n{CSV}\n```",
    "BOM": f"\ufeff{GRID}",
    "BOM before JSON": f"\ufeff{json.dumps(ROWS)}",
    "CRLF": GRID.replace("\n", "\r\n") + "\r\n\x1a",
    "CR": GRID.replace("\n", "\r"),
    "blank lines": "\n\n" + GRID.replace("\n", "\n \n") + "\n\n",
    "a blank line after the first row": GRID.replace("\n", "\n\n", 1),
    "indentation": each_line(SPACED, "\t  {}"),
    "uneven indentation": "pers\n\tlatg\n  sine\nters",
    "trailing spaces": each_line(CSV, "{} \t "),
    "rows of both kinds": "pers\nl a t g\nsine\nt,e,r,s",
}


@pytest.mark.parametrize("text", FORMS.values(), ids=FORMS)
def test_every_form_is_the_same_board(text):
    assert read(text) == read(text, size=4) == CLEAN


@pytest.mark.parametrize(
    ("text", "tiles"),
    [
        ("a", "a"),
        ("CAT DOG", "c a t / d o g"),
        ("abcd/", "a b c d"),
        ("a/b/c/d", "a / b / c / d"),
        ("a\nb\nc\nd", "a / b / c / d"),
        ("a b c; d e f", "a b c / d e f"),
        ("2 3\nabc\ndef", "a b c / d e f"),
        ("S N Qu T\nl,qu,a,y", "s n qu t / l qu a y"),
        ("th,e,r/in,g,a/s,.,n", "th e r / in g a / s . n"),
        ("ing a b\nc d e\nf g h", "ing a b / c d e / f g h"),
        ("[th]e/[Ing]a", "th e / ing a"),
        ("a b [th] qu", "a b / th qu"),
        (".#/_a", ". . / . a"),
        ("#ab\ncde\nfgh\nijk", ". a b / c d e / f g h / i j k"),
        ("# a\nb c", ". a / b c"),
        ("___\nabc", ". . . / a b c"),
        ("ThEAT/InLAE/SERN/QuITD", "th e a t / in l a e / s e r n / qu i t d"),
        ("ThEAT\nInLAE\nSERN\nQUIT", "th e a t / in l a e / s e r n / qu u i t"),
        ("IngEAT", "ing e / a t"),
        ("ThE/InA", "t h e / i n a"),
        ("KI/Zİ", "k ı / z i"),
        ("ÑẞŁİ", "ñ ß / ł i"),
        ("me\u0300/re", "m è / r e"),
        ("ґї/єЖ", "ґ ї / є ж"),
        ("किता/बx\u0301", "कि ता / ब x\u0301"),
    ],
)
def test_readings(text, tiles):
    assert read(text) == tiles


@pytest.mark.parametrize(
    ("text", "tiles", "with_plain_q"),
    [
        ("qa/ti", "qu a / t i", "q a / t i"),
        ("Q A\nT I", "qu a / t i", "q a / t i"),
        ("[q]a/ti", "q a / t i", "q a / t i"),
        ('["qa", ["q", "qu"]]', "qu a / q qu", "q a / q qu"),
        # Whichever makes a rectangle.
        ("qua/ti", "qu a / t i", "qu a / t i"),
        ("QUA/TI", "qu a / t i", "qu a / t i"),
        ("Qua/tie", "qu u a / t i e", "q u a / t i e"),
        ("quite", "qu i / t e", "qu i / t e"),
        ("Quit", "qu u / i t", "q u / i t"),
        ("qua/quab/xyz", "qu u a / qu a b / x y z", "q u a / qu a b / x y z"),
        ("qu qu qu qu", "qu qu / qu qu", "qu qu / qu qu"),
        ("qu it", "qu u / i t", "q u / i t"),
        # Both do.
        ("Qua/Qub", "qu a / qu b", "qu a / qu b"),
        ("qua/QUB", "qu u a / qu u b", "q u a / q u b"),
        ("Quñ/", "qu ñ", "qu ñ"),
        ("Quu/", "qu u", "qu u"),
        ("qu\u0308/", "qu ü", "q ü"),
    ],
)
def test_q(text, tiles, with_plain_q):
    assert (read(text), read(text, plain_q=True)) == (tiles, with_plain_q)


@given(st.text("qua", min_size=25, max_size=25))
def test_a_square_number_of_lower_case_letters_is_a_tile_each(text):
    assert read(text).replace(" /", "").split() == ["qu" if c == "q" else c for c in text]


@pytest.mark.parametrize(
    ("text", "size", "tiles"),
    [
        ("abcdef", (2, 3), "a b c / d e f"),
        ("a b c d e f", (3, 2), "a b / c d / e f"),
        ("abcd", (1, 4), "a b c d"),
        ("a\nb\nc\nd", 2, "a b / c d"),
        ("th e r a", 2, "th e / r a"),
        ("qua/qub", 2, "qu a / qu b"),
        ("ThE/InA", 2, "th e / in a"),
        (list("abcd"), 2, "a b / c d"),
    ],
)
def test_size(text, size, tiles):
    assert read(text, size=size) == tiles


def test_folded_accents():
    assert read("Mè/œß", fold_accents=True) == "m e / oe ss"


def test_rows_from_python():
    tiles = [["Q", "qu"], ["#", "Th"]]
    for rows in (tiles, np.array(tiles), (iter(row) for row in tiles)):
        assert read(rows) == "q qu / . th"


TITLES = [
    "Sunday puzzle",
    "my best board ever",
    "Board",
    "Game",
    "BOGGLE",
    "game:",
    "# a comment",
    "Day 12",
    "2024-05-01",
    "Puzzle for 5/1/24",
    "Tom's board, round 2",
    '"Round one, hard",,,',
    "Board,,,",
    "sep=,",
    "0,1,2,3",
    "col1,col2,col3,col4",
    "board\n",
    "Sunday puzzle\n=============\nby the editors\n",
    "Sunday puzzle\n4 4",
]


@pytest.mark.parametrize("grid", [GRID, CSV, SPACED.upper()], ids=["plain", "csv", "capitals"])
@pytest.mark.parametrize("title", TITLES)
def test_a_title_is_skipped_with_a_note(title, grid):
    with pytest.warns(BoggleNote, match="skipped the line .* as a title"):
        assert read(f"{title}\n{grid}") == CLEAN


@pytest.mark.parametrize(
    ("text", "tiles", "note"),
    [
        ("My board\nab/cd", "a b / c d", "'My board' as a title"),
        ("My board\na b\nc d", "a b / c d", "'My board' as a title"),
        ("Boggle\nabc\ndef", "a b c / d e f", "'Boggle' as a title"),
        ("fun\n\nabc\ndef\nghi", "f u n / a b c / d e f / g h i", "read the line 'fun' as a row"),
        ("ing the\na b", "ing the / a b", "read the line 'ing the' as a row"),
        ("CAT DOG\nPIG HEN", "cat dog / pig hen", "read 'CAT' as one tile"),
        ("a b c d e f g h; a b c d e f g h", "a b c d / e f g h / a b c d / e f g h", "a square"),
        ("aaa\naaa\naaa\n\nbbb\nbbb\nbbb", " / ".join(["a a a"] * 3 + ["b b b"] * 3), "2 squares"),
        ("\n".join("abcdefghi"), " / ".join("abcdefghi"), "9 lines as rows .* size=3"),
        ("|".join("abcdefghi"), " / ".join("abcdefghi"), "9 fields as rows .* size=3"),
        ("[ATRU] [SEAN] [NIOT] [BDEN]", "atru sean / niot bden", r"'\[ATRU]' as one tile"),
        ("[cat]\n[dog]\n[eel]", "cat / dog / eel", r"'\[cat]' as one tile"),
        (f"x|x|y|y\n--|--|--|--\n{CSV}", f"x x y y / {CLEAN}", "read the line .* as a row"),
        (f"A,B,C,D\n{CSV}", f"a b c d / {CLEAN}", "read the line 'A,B,C,D' as a row"),
        (list("abcdefghi"), " / ".join("abcdefghi"), "9 strings as rows"),
    ],
)
def test_a_doubtful_reading_is_told(text, tiles, note):
    with pytest.warns(BoggleNote, match=note):
        assert read(text) == tiles


@pytest.mark.parametrize(
    ("source", "message"),
    [
        *((empty, "the board is empty") for empty in ("", " \n\n", ";;;", "/", "[]", [], [[]])),
        ("abcdefghijkl", r"12 tiles make no square.*size=\(3, 4\)"),
        ("a b c", r"size=\(1, 3\)"),
        ("pers/lat/sine", r"the 2nd row \('lat'\) has 3 tiles, but the 1st row \('pers'\) has 4"),
        ("a b th c", r"brackets around a tile such as \[th\]"),
        ([["a", "b"], ["c"]], "the 2nd row has 1 tile, but the 1st row has 2"),
        # A first row with a slip in it is no title.
        ("per\nlatg\nsine\nters", "the 1st row .* colon if it is a title"),
        ("Per\nlatg\nsine\nters", "the 1st row"),
        ("abcd\nefg\nhij\nklm", "the 1st row"),
        ("pe rs\nlatg\nsine\nters", "the 1st row"),
        (f"a b\n{SPACED}", "the 1st row"),
        (f"ab3d\n{GRID}", "in the 1st row .*'3' is not a letter"),
        ("pers/la-tg", r"in the 2nd row \('la-tg'\), '-' is not a letter"),
        ("Abc/Defg", "the 2nd row"),
        ("a·b/c·d", "not a letter"),
        ("['ab', 'cd'", "starts like a Python list"),
        ("abcd!", r"'!' is not a letter"),
        ("ab/\u0301c", "is not a letter"),
        ("[th/ab", r"a \[ has no partner"),
        ("a[]/cd", "a tile is empty"),
        ("a b.\nc d", "joins a hole"),
        ("a,,b\nc,d,e", "has an empty field: write . for a hole"),
        (",a,b\nc,d,", "has an empty field"),
        ("a\t\tb\nc\t\td", "has an empty field"),
        ("\ta\tb\nc\td\t", "has an empty field"),
        ("a,,b,c,d", "nothing between them"),
        ("ab//cd", "the 2nd row is empty"),
        ('"a,b",c\nd,e,f', "'\"' is not a letter"),
        (f"3 4\n{GRID}", r"should be 3x4 \(rows, then columns\), but its tiles make it 4x4"),
        ("3 2\nabc\ndef", "should be 3x2"),
        ("0 0\nabcd", "a 0x0 board"),
        ("ab/cd\nef/gh", "one board at a time"),
        ("pers/latg\nsine", "one board at a time"),
        ("Qua/qub", "qu could be one tile or two"),
        ('["ab", "cd"', "not valid JSON at line 1, column 12"),
        ('{"words": []}', 'no array called "board"'),
        ('[["a", ["b"]]]', "a tile is a string"),
        ('[["a", null]]', "not None"),
        ('["ab", 5]', "a row is a string or a list"),
        ([["a", ""]], "a tile is empty"),
        ([["a b"]], "' ' is not a letter"),
        (np.zeros((2, 2), int), "Board.from_array"),
        *((other, "text or rows of tiles") for other in (None, 5, b"abcd", {"ab"}, np.array("a"))),
    ],
)
def test_what_cannot_be_read_names_its_cause(source, message):
    with pytest.raises(BoardError, match=message):
        Board(source)


@pytest.mark.parametrize(
    ("text", "size", "message"),
    [
        ("abcde", 2, "a 2x2 board has 4 tiles, not 5"),
        ("abc/def", (3, 2), "should be 3x2"),
        ("abcd/", 2, "should be 2x2"),
        ("2 2\nab\ncd", 3, "says that it is 2x2"),
        *(("abcd", size, "whole number") for size in (0, (2, -2), (1, 2, 2), 2.0)),
        ("abcd", "2x2", r"rows, columns"),
    ],
)
def test_a_wrong_size(text, size, message):
    with pytest.raises(BoggleError, match=message):
        Board(text, size=size)


def test_the_largest_board():
    board = Board("1000 1000\n" + ("ab" * 500 + "\n") * 1000)
    assert (board.rows, board.cols, board[999, 999]) == (1000, 1000, "b")


TOO_MUCH = {
    "flat": lambda: "a" * 1001**2,
    "far too long": lambda: "é" * 20_000_000,
    "one too many": lambda: "a" * 1_000_001 + "/",
    "spaced": lambda: "a " * 1001**2,
    "lines": lambda: ("a" * 1000 + "\n") * 1001,
    "a column": lambda: "a\n" * 1_000_020,
    "slashes": lambda: "a/" * 1_000_001,
    "size line": lambda: "9999 9999\nab\ncd",
    "JSON": lambda: json.dumps([["a"] * 1001] * 1000),
    "endless rows": lambda: itertools.repeat("a" * 5000),
    "an endless row": lambda: [itertools.repeat("a")],
    "deep JSON": lambda: "[" * 100_000,
    "deep JSON, later": lambda: '["ab", ' + "[" * 100_000,
    "a deep object": lambda: '{"a":' * 100_000,
    "a long tile": lambda: f"[{'a' * 33}]b/",
    "a huge tile": lambda: [["a" * 100_000]],
    "a pile of accents": lambda: "[a" + "\u0301\u0323" * 100_000 + "b" * 40 + "]",
}


@pytest.mark.parametrize("make", TOO_MUCH.values(), ids=TOO_MUCH)
def test_limits(make):
    with pytest.raises(LimitError) as refusal:
        Board(make())
    assert len(str(refusal.value)) < 300


PIECES = [*'aqQuU.#_/|,;:\t \n\r[]{}"4xé\u0301\ufeff\x1b-+', "Qu", "Title", "2 2\n", '["', '"]']
texts = st.one_of(st.text(), st.lists(st.sampled_from(PIECES), max_size=14).map("".join))


@settings(max_examples=800)
@given(texts, st.none() | st.tuples(st.integers(1, 3), st.integers(1, 3)), st.booleans())
def test_any_text_gives_a_board_or_one_harmless_line(text, size, fold_accents):
    board = None
    with warnings.catch_warnings(record=True, action="always") as notes:
        try:
            board = Board(text, size=size, fold_accents=fold_accents)
        except BoggleError as error:
            notes.append(warnings.WarningMessage(error, None, "", 0))
    assert all(str(note.message).isprintable() for note in notes)
    if board:
        assert Board(str(board)) == board
        assert size in (None, (board.rows, board.cols))


@settings(max_examples=300)
@given(st.binary() | st.builds(str.encode, texts, st.sampled_from(["utf-8", "utf-16"])))
def test_any_file_gives_a_board_or_an_error(tmp_path, data):
    (tmp_path / "board").write_bytes(data)
    board = None
    with suppress(BoggleError), warnings.catch_warnings(action="ignore", category=BoggleWarning):
        board = Board.from_file(tmp_path / "board")
    assert board is None or Board(board.compact) == board
