"""Writes worksheets and their answer keys as one web page, made to be printed."""

from collections.abc import Iterator, Mapping, Sequence
from html import escape
from importlib import resources
from itertools import groupby
from typing import Final, NamedTuple

from boggle._text.catalogue import Catalogue
from boggle._text.letters import split_letters, word_length
from boggle._text.spelling import USUAL_SPELLING, as_written, commonest
from boggle._text.tiles import HOLE, Tiles, display_width, faces

LARGEST_SIDE: Final = 20  # the letters of a larger board would be too small to read
LONGEST_TITLE: Final = 100
_LONG_TITLE: Final = 32  # columns; a longer one is set smaller
_LINES_TO_WRITE_ON: Final = 24
# Widths of the theme words, in boxes. Many are set smaller; too many would fill the page.
_MANY_BOXES, _TOO_MANY_BOXES = 90, 200
_PRAISE: Final = "sheet.good", "sheet.great", "sheet.amazing"
_LINE: Final = '<span class="line"></span>'


class Sheet(NamedTuple):
    """One board's worksheet, with its answers."""

    tiles: Tiles
    min_length: int
    targets: Sequence[int]  # numbers of words, rising
    theme_words: Sequence[str]
    everyday_words: Sequence[str]
    rarer_count: int
    spellings: Mapping[str, Sequence[str]]  # the true ones of the words
    has_usual_spelling: bool  # so that what the language says of its tiles is true


def worksheets_html(sheets: Sequence[Sheet], title: str | None, text: Catalogue) -> str:
    """A page for each sheet, and then the keys. It needs no other file."""
    title = text.say("sheet.title") if title is None else title
    style = resources.files(__package__).joinpath("worksheet.css").read_text(encoding="utf-8")
    parts = [
        f'<!DOCTYPE html>\n<html lang="{text.language}">\n<head>\n<meta charset="utf-8">',
        f"<title>{escape(title)}</title>\n<style>\n{style}</style>\n</head>\n<body>",
    ]
    for number, sheet in enumerate(sheets, 1):
        parts += _sheet(sheet, number, title, text)
    heading = text.html("sheet.answers", title=f"<bdi>{escape(title)}</bdi>")
    parts.append(f'<div class="keys">\n<h1>{heading}</h1>')
    if credit := text.html("page.translated"):
        parts.append(f'<p class="aside translated">{credit}</p>')
    for number, sheet in enumerate(sheets, 1):
        parts += _key(sheet, number, text)
    return "\n".join([*parts, "</div>\n</body>\n</html>\n"])


def _sheet(sheet: Sheet, number: int, title: str, text: Catalogue) -> Iterator[str]:
    boxes = sum(word_length(word) + 2 for word in sheet.theme_words)
    is_crowded = _MANY_BOXES < boxes <= _TOO_MANY_BOXES
    size = ' class="long"' * (display_width(title) > _LONG_TITLE)
    yield f'<section class="sheet{" crowded" * is_crowded}">'
    yield f'<header><h1{size} dir="auto">{escape(title)}</h1>'
    yield f"<p>{text.html('sheet.number', number=number)}</p></header>"
    yield f'<p class="name">{text.html("sheet.name")} {_LINE} {text.html("sheet.date")} {_LINE}</p>'
    yield '<div class="puzzle">'
    yield from _board(sheet.tiles)
    yield "<aside>"
    yield from _instructions(sheet, text)
    yield from _targets(sheet.targets, text)
    yield "</aside>\n</div>"
    if boxes > _TOO_MANY_BOXES:
        yield f"<h2>{text.html('sheet.found_with_theme', count=len(sheet.theme_words))}</h2>"
    elif boxes:
        yield from _theme_blanks(sheet, text)
        yield f"<h2>{text.html('sheet.found_others')}</h2>"
    else:
        yield f"<h2>{text.html('sheet.found')}</h2>"
    yield f'<div class="lines">{"<span></span>" * _LINES_TO_WRITE_ON}</div>'
    yield f"<footer>{text.html('sheet.total', line=_LINE)}</footer>"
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


def _instructions(sheet: Sheet, text: Catalogue) -> Iterator[str]:
    steps = list(map(text.html, ["sheet.start", "sheet.move", "sheet.once"]))
    if sheet.min_length > 1:
        steps.append(text.html("sheet.min_length", count=sheet.min_length))
    if any(word_length(tile) > 1 for row in sheet.tiles for tile in row):
        steps.append(text.html("sheet.shared_square"))
    if sheet.has_usual_spelling and (rule := text.html("sheet.spelling")):
        steps.append(rule)
    yield f"<h2>{text.html('sheet.how')}</h2>"
    yield f"<ul>{''.join(f'<li>{step}</li>' for step in steps)}</ul>"


def _targets(targets: Sequence[int], text: Catalogue) -> Iterator[str]:
    if targets:
        yield f'<h2>{text.html("sheet.targets")}</h2>\n<table class="targets">'
        for stars, (target, key) in enumerate(zip(targets, _PRAISE, strict=False), 1):
            praise, words = text.html(key), text.html("count.words", count=target)
            yield f"<tr><th>{'&#9734;' * stars}</th> <td>{praise}</td> <td>{words}</td></tr>"
        yield "</table>"


def _theme_blanks(sheet: Sheet, text: Catalogue) -> Iterator[str]:
    """A box for each letter of each word. Only the first is filled in."""
    words = sheet.theme_words
    task = text.html("sheet.theme_words" if words[1:] else "sheet.theme_word", count=len(words))
    yield f'<h2>{task}</h2>\n<div class="blanks">'
    for word in words:
        first, *rest = split_letters(word)
        written = commonest(word, sheet.spellings.get(word, ()))
        if word_length(written) == word_length(word):  # so école begins with é, but Äpfel with A
            first = split_letters(written)[0]
        elif written[0].isupper():
            first = USUAL_SPELLING.for_text(written).capitalised(first)
        yield f'<p dir="auto"><b>{escape(first)}</b>{"<b></b>" * len(rest)}</p>'
    yield "</div>"


def _key(sheet: Sheet, number: int, text: Catalogue) -> Iterator[str]:
    def row(label: str, words: Sequence[str], kind: str = "") -> str:
        shown = (as_written(word, sheet.spellings.get(word, ())) for word in words)
        return f'<div><dt>{label}</dt> <dd{kind} dir="auto">{escape(", ".join(shown))}</dd></div>'

    # A table, because its head is printed again on each page that it runs on to.
    yield '<section class="key">\n<table>'
    heading = text.html("sheet.key", number=number)
    yield f'<thead><tr><th colspan="2"><h2>{heading}</h2></th></tr></thead>'
    yield '<tr><td class="tiles">'
    yield from _board(sheet.tiles)
    yield "</td><td>\n<dl>"
    if sheet.theme_words:
        yield row(text.html("sheet.theme"), sheet.theme_words, ' class="theme"')
    for length, words in groupby(sorted(sheet.everyday_words, key=word_length), word_length):
        yield row(text.html("count.letters", count=length), list(words))
    if sheet.rarer_count:
        rarer = text.html("sheet.rarer", count=sheet.rarer_count)
        yield f'<div><dt></dt> <dd class="aside">{rarer}</dd></div>'
    yield "</dl>\n</td></tr>\n</table>\n</section>"
