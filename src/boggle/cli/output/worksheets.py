"""`roll --format html` and `svg`: boards to print."""

import sys
from collections.abc import Iterable, Mapping

from boggle._text.phrases import counted
from boggle.board import Board
from boggle.cli.options.words import WordSource, everyday_words
from boggle.cli.output import console
from boggle.errors import BoggleError, LimitError
from boggle.formats.render.worksheet_html import LARGEST_SIDE, LONGEST_TITLE, worksheets_html
from boggle.generate.rolling.boards import Order
from boggle.generate.worksheets import SheetMaker
from boggle.lexicon import Lexicon, language_of

_MOST_SHEETS = 1_000
_FEW_WORDS = 10


def check_printable(
    output_format: str, count: int, shape: tuple[int, int], title: str | None
) -> None:
    """Refuse what the format cannot hold, before any board is sought."""
    if title is not None and output_format != "html":
        raise BoggleError("--title heads worksheets: add --format html")
    if output_format == "svg" and count != 1:
        raise BoggleError("--format svg is one board: leave out --count, or use --format html")
    if output_format == "html" and not 1 <= count <= _MOST_SHEETS:
        raise LimitError(f"--format html makes 1 to {_MOST_SHEETS:,} sheets: change --count")
    if output_format != "text" and max(shape) > LARGEST_SIDE:
        raise LimitError(f"a board to print has at most {LARGEST_SIDE} tiles a side: see --size")
    if len(title or "") > LONGEST_TITLE:
        raise LimitError(f"the title has more than {LONGEST_TITLE} characters: shorten it")


def print_worksheets(
    boards: Iterable[Board],
    order: Order,
    lexicon: Lexicon,
    source: WordSource,
    title: str | None,
    written: Mapping[str, str],
) -> None:
    """`written` has the theme's words as the teacher wrote them."""
    everyday = everyday_words(lexicon, source) if language_of(lexicon).knows_commonness else lexicon
    theme = {word: written.get(word, word) for word in order.theme.fixed + order.theme.words}
    maker = SheetMaker(lexicon, everyday, theme, order.constraints.rules)
    sheets = list(map(maker.sheet, boards))
    if poor := sum(len(s.everyday_words) + len(s.theme_words) < _FEW_WORDS for s in sheets):
        console.note(
            f"fewer than {_FEW_WORDS} everyday words are on {counted(poor, 'sheet')}: "
            f"--common --min-words {_FEW_WORDS} asks for more"
        )
    print_document(worksheets_html(sheets, title, language_of(lexicon).catalogue))


def print_document(text: str) -> None:
    """HTML and SVG are UTF-8, whatever the terminal's encoding."""
    sys.stdout.buffer.write(text.encode(errors="replace"))
