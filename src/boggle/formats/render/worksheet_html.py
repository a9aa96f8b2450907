"""Writes worksheets and their answer keys as one web page, made to be printed."""

from collections.abc import Iterator, Mapping, Sequence
from html import escape
from importlib import resources
from itertools import groupby
from typing import Final, NamedTuple

from boggle._text.letters import split_letters, word_length
from boggle._text.phrases import counted
from boggle._text.spelling import USUAL_SPELLING, as_written, commonest
from boggle._text.tiles import HOLE, Tiles, display_width, faces

LARGEST_SIDE: Final = 20  # the letters of a larger board would be too small to read
LONGEST_TITLE: Final = 100
_LONG_TITLE: Final = 32  # columns; a longer one is set smaller
_LINES_TO_WRITE_ON: Final = 24
# Widths of the theme words, in boxes. Many are set smaller; too many would fill the page.
_MANY_BOXES, _TOO_MANY_BOXES = 90, 200
_PRAISE: Final = "Good", "Great", "Amazing"


class Sheet(NamedTuple):
    """One board's worksheet, with its answers."""

    tiles: Tiles
    min_length: int
    targets: Sequence[int]  # numbers of words, rising
    theme_words: Sequence[str]
    everyday_words: Sequence[str]
    rarer_count: int
    spellings: Mapping[str, Sequence[str]]  # the true ones of the words


def worksheets_html(sheets: Sequence[Sheet], title: str) -> str:
    """A page for each sheet, and then the keys. It needs no other file."""
    style = resources.files(__package__).joinpath("worksheet.css").read_text(encoding="utf-8")
    parts = [
        '<!DOCTYPE html>\n<html lang="en">\n<head>\n<meta charset="utf-8">',
        f"<title>{escape(title)}</title>\n<style>\n{style}</style>\n</head>\n<body>",
    ]
    for number, sheet in enumerate(sheets, 1):
        parts += _sheet(sheet, number, title)
    parts.append(f'<div class="keys">\n<h1>Answers: <bdi>{escape(title)}</bdi></h1>')
    for number, sheet in enumerate(sheets, 1):
        parts += _key(sheet, number)
    return "\n".join([*parts, "</div>\n</body>\n</html>\n"])


def _sheet(sheet: Sheet, number: int, title: str) -> Iterator[str]:
    boxes = sum(word_length(word) + 2 for word in sheet.theme_words)
    is_crowded = _MANY_BOXES < boxes <= _TOO_MANY_BOXES
    size = ' class="long"' * (display_width(title) > _LONG_TITLE)
    yield f'<section class="sheet{" crowded" * is_crowded}">'
    yield f'<header><h1{size} dir="auto">{escape(title)}</h1><p>Sheet {number}</p></header>'
    yield '<p class="name">Name <span class="line"></span> Date <span class="line"></span></p>'
    yield '<div class="puzzle">'
    yield from _board(sheet.tiles)
    yield "<aside>"
    yield from _instructions(sheet)
    yield from _targets(sheet.targets)
    yield "</aside>\n</div>"
    if boxes > _TOO_MANY_BOXES:
        yield f"<h2>Words I found (look for the {len(sheet.theme_words)} theme words)</h2>"
    elif boxes:
        yield from _theme_blanks(sheet)
        yield "<h2>Other words I found</h2>"
    else:
        yield "<h2>Words I found</h2>"
    yield f'<div class="lines">{"<span></span>" * _LINES_TO_WRITE_ON}</div>'
    yield '<footer>I found <span class="line"></span> words in all.</footer>'
    yield "</section>"


def _board(tiles: Tiles) -> Iterator[str]:
    shown = faces(tiles)

    def cell(tile: str) -> str:
        if tile == HOLE:
            return '<td class="hole"></td>'
        width = display_width(shown[tile])
        style = f' style="--Width:{width}"' if width > 1 else ""
        return f"<td{style}>{escape(shown[tile])}</td>"

    yield f'<table class="board" style="--Side:{max(len(tiles), len(tiles[0]), 3)}">'
    yield from (f"<tr>{' '.join(map(cell, row))}</tr>" for row in tiles)
    yield "</table>"


def _instructions(sheet: Sheet) -> Iterator[str]:
    steps = [
        "Start on any letter.",
        "Move to a letter that touches it: up, down, sideways or corner to corner.",
        "Use each square only once in a word.",
    ]
    if sheet.min_length > 1:
        steps.append(f"Words need {sheet.min_length} or more letters.")
    if any(word_length(tile) > 1 for row in sheet.tiles for tile in row):
        steps.append("Letters that share a square stay together.")
    yield "<h2>How to play</h2>"
    yield f"<ul>{''.join(f'<li>{step}</li>' for step in steps)}</ul>"


def _targets(targets: Sequence[int]) -> Iterator[str]:
    if targets:
        yield '<h2>Targets</h2>\n<table class="targets">'
        for stars, (target, praise) in enumerate(zip(targets, _PRAISE, strict=False), 1):
            words = counted(target, "word")
            yield f"<tr><th>{'&#9734;' * stars}</th> <td>{praise}</td> <td>{words}</td></tr>"
        yield "</table>"


def _theme_blanks(sheet: Sheet) -> Iterator[str]:
    """A box for each letter of each word. Only the first is filled in."""
    words = sheet.theme_words
    task = f"Find the {len(words)} theme words" if words[1:] else "Find the theme word"
    yield f'<h2>{task}</h2>\n<div class="blanks">'
    for word in words:
        first, *rest = split_letters(word)
        written = commonest(word, sheet.spellings.get(word, ()))
        if written[0].isupper():
            first = USUAL_SPELLING.for_text(written).capitalised(first)
        yield f'<p dir="auto"><b>{escape(first)}</b>{"<b></b>" * len(rest)}</p>'
    yield "</div>"


def _key(sheet: Sheet, number: int) -> Iterator[str]:
    def row(label: str, words: Sequence[str], kind: str = "") -> str:
        shown = (as_written(word, sheet.spellings.get(word, ())) for word in words)
        return f'<div><dt>{label}</dt> <dd{kind} dir="auto">{escape(", ".join(shown))}</dd></div>'

    # A table, because its head is printed again on each page that it runs on to.
    yield '<section class="key">\n<table>'
    yield f'<thead><tr><th colspan="2"><h2>Key to sheet {number}</h2></th></tr></thead>'
    yield '<tr><td class="tiles">'
    yield from _board(sheet.tiles)
    yield "</td><td>\n<dl>"
    if sheet.theme_words:
        yield row("Theme", sheet.theme_words, ' class="theme"')
    for length, words in groupby(sorted(sheet.everyday_words, key=word_length), word_length):
        yield row(counted(length, "letter"), list(words))
    if sheet.rarer_count:
        rarer = counted(sheet.rarer_count, "rarer word")
        yield f'<div><dt></dt> <dd class="aside">Not listed: {rarer}.</dd></div>'
    yield "</dl>\n</td></tr>\n</table>\n</section>"
