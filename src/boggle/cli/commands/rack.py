"""`boggle rack`: the words in a hand of Scrabble tiles."""

import sys
from collections.abc import Callable

import click

from boggle._system.streams import is_terminal
from boggle._text.phrases import counted
from boggle._text.spelling import as_written, word_json
from boggle._text.tiles import display_width, face
from boggle.cli import options
from boggle.cli.commands import rack_dialogue
from boggle.cli.options.own_words import with_own_words
from boggle.cli.options.words import (
    WordSource,
    note_missing_accents,
    note_unused_letters,
    word_list_options,
)
from boggle.cli.output import console
from boggle.cli.output.page import Page, print_lines
from boggle.cli.process import exits
from boggle.errors import BoggleError
from boggle.language import ENGLISH
from boggle.lexicon import Lexicon, stated_language, true_spellings
from boggle.puzzles.rack import (
    BLANK,
    Play,
    find_words,
    read_board_letters,
    read_pattern,
    read_rack,
    tile_value,
)

_ORDERS: dict[str, Callable[[Play], tuple[int, str]]] = {
    "alpha": lambda play: (0, play.word),
    "points": lambda play: (-play.points, play.word),
    "length": lambda play: (len(play.word), play.word),
}


@click.command("rack", cls=exits.Command, epilog="\b\nExample:\n  boggle rack ABCDEFG --start H")
@click.argument("tiles", nargs=-1, metavar="[LETTERS]")
@click.option("--start", default="", metavar="LETTERS", help="On the board, to begin the word.")
@click.option("--end", default="", metavar="LETTERS", help="On the board, to end the word.")
@click.option("--contains", default="", metavar="LETTERS", help="On the board, anywhere in it.")
@click.option(
    "--pattern",
    default="",
    metavar="PATTERN",
    help="The word's shape, with the letters that are on the board and . for each gap: ..a.e",
)
@click.option("--all-tiles", is_flag=True, help="Only words that use the whole rack.")
@click.option("--bingo", is_flag=True, help="Add 50 points to words that use all seven tiles.")
@click.option(
    "--sort",
    type=click.Choice(list(_ORDERS), case_sensitive=False),
    help="Alphabetical (the default), best first (the default with --top), or shortest first.",
)
@click.option("--top", type=click.IntRange(1), metavar="N", help="Only the N best words.")
@options.format_option("text", "json", "words")
@word_list_options
def command(
    tiles: tuple[str, ...],
    start: str,
    end: str,
    contains: str,
    pattern: str,
    all_tiles: bool,
    bingo: bool,
    sort: str | None,
    top: int | None,
    output_format: str,
    word_source: WordSource,
) -> None:
    """List the words that some of the LETTERS make, with their Scrabble points.

    A ? is a blank, worth 0; quote it, as in "AZ?". The letter that it plays is shown in lower
    case. "[ch]" is one tile. Without LETTERS, the command asks its questions one by one.
    """
    word_source = word_source._replace(is_for_scrabble=True)

    def answer(lexicon: Lexicon, rack: str, start: str, end: str) -> None:
        runs = list(map(word_source.spelling.folded, [rack, start, end, contains, pattern]))
        _note_odd_letters(lexicon, "".join(runs).replace(BLANK, ""))
        rack, start, end, middle, shape = runs
        plays = find_words(
            rack,
            lexicon,
            start=start,
            end=end,
            contains=middle,
            pattern=shape,
            all_tiles=all_tiles,
            bingo=bingo,
        )
        _print(_chosen(plays, top, sort), len(plays), lexicon, output_format)

    start, end, contains = map(read_board_letters, (start, end, contains))
    pattern = read_pattern(pattern)
    if tiles:
        rack = read_rack(" ".join(tiles))
        answer(with_own_words(word_source).load(), rack, start, end)
    elif start or end or contains or pattern:
        raise BoggleError("the rack is missing: give its letters, as in ABCDEFG --start H")
    else:
        rack_dialogue.hold(word_source, answer)


def _note_odd_letters(lexicon: Lexicon, given: str) -> None:
    if note_unused_letters(lexicon, given):
        return
    language = stated_language(lexicon)
    if worthless := sorted(x for x in set(given) if x.isalpha() and not tile_value(x, language)):
        edition = language.name if language.scrabble_values else ENGLISH.name
        console.note(
            f"the {edition} tiles have no {', '.join(worthless[:8])}: such letters score 0"
        )
    else:
        note_missing_accents(lexicon, given)


def _chosen(plays: list[Play], top: int | None, sort: str | None) -> list[Play]:
    if top:
        plays = sorted(plays, key=_ORDERS["points"])[:top]
    return sorted(plays, key=_ORDERS[sort]) if sort else plays


def _print(plays: list[Play], word_count: int, lexicon: Lexicon, output_format: str) -> None:
    if output_format == "json":
        words = [
            word_json(play.word, true_spellings(lexicon, play.word))
            | {"points": play.points, "blanks": play.blanks}
            for play in plays
        ]
        console.print_json({"words": words, "word_count": word_count})
    elif output_format == "words":
        print_lines(play.word for play in plays)
    elif is_terminal(sys.stdout):
        _print_table(plays, word_count, lexicon)
    else:
        print_lines(f"{_spelled(play)} {play.points}" for play in plays)


def _print_table(plays: list[Play], word_count: int, lexicon: Lexicon) -> None:
    # Not a Rich table, which takes seconds over the ten thousand words that two blanks make.
    page = Page()
    words = [_spelled(play) for play in plays]
    width = max(map(display_width, words), default=0)
    bingo_mark = "  " + page.strong("bingo", "green")

    def remarks(play: Play) -> str:
        written = as_written(play.word, true_spellings(lexicon, play.word))
        is_news = written.lower() != play.word
        return (f"  {page.faint(written)}" if is_news else "") + bingo_mark * play.is_bingo

    print_lines(
        f"{word}{' ' * (width - display_width(word))} {play.points:3}{remarks(play)}"
        for word, play in zip(words, plays, strict=True)
    )
    summary = counted(word_count, "word")
    if len(plays) < word_count:
        summary = f"the best {len(plays):,} of {summary}"
    if any(play.blanks for play in plays):
        summary += "; blanks are in lower case"
    print_lines([page.faint(summary)])


def _spelled(play: Play) -> str:
    """The word as a score sheet has it: in capitals, but for the letters that blanks play."""
    shown = list(play.word.upper() if play.word.isascii() else map(face, play.word))
    for at in play.blanks:
        letter = play.word[at]
        shown[at] = f"({letter})" if shown[at] == letter else letter  # it may have no capital
    return "".join(shown)
