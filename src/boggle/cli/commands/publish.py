"""`boggle publish`: puzzles in one file, to play in any browser."""

import json
import re
from collections.abc import Iterator
from contextlib import closing
from datetime import datetime
from functools import partial
from pathlib import Path

import click

from boggle._text.phrases import counted, quoted
from boggle.board import Board
from boggle.cli import options
from boggle.cli.config.clashes import ONLY_FOR_ROLLING
from boggle.cli.config.defaults import given_flags
from boggle.cli.options.board_list import read_board_list
from boggle.cli.options.order import BoardRequest, Materials, order_options
from boggle.cli.options.words import everyday_words
from boggle.cli.output import console
from boggle.cli.output.whole_file import check_writable, write_file
from boggle.cli.process import exits
from boggle.cli.process.standard_input import refuse_two_readers
from boggle.dice import fresh_seed
from boggle.errors import BoggleError, LimitError
from boggle.formats.files import STANDARD_INPUT, file_name
from boggle.formats.render.worksheet_html import LONGEST_TITLE
from boggle.game.party.lobby import check_size
from boggle.game.publish.choice import pleasant_boards
from boggle.game.publish.collection import Collection
from boggle.game.publish.page import page_of
from boggle.game.settings import Settings
from boggle.generate.rolling.boards import Order, boards_in
from boggle.generate.rolling.family import is_family_board, note_borrowed_words
from boggle.lexicon import language_of

_MOST_PUZZLES = 4_000
_SEEDS = 1_000_000_000  # short enough to copy by hand
_OWN_MARK = re.compile(rb'"generator" content="boggle publish"|"puzzles":\s*\[\s*{\s*"board"')
_EXAMPLES = """\b
Examples:
  boggle publish week.html --first-day 2027-01-04 --seed 1 --family
  boggle publish class.html -n 10 --contains-from week.txt --per-board 2
  boggle publish mine.html -f boards.txt --title 'My puzzles'"""


@click.command("publish", cls=exits.Command, epilog=_EXAMPLES)
@click.argument("file", type=options.FILE_TO_KEEP)
@click.option(
    "-n",
    "--count",
    type=click.IntRange(1, _MOST_PUZZLES),
    default=7,
    show_default=True,
    metavar="N",
    help="How many puzzles.",
)
@click.option(
    "-f",
    "--file",
    "board_file",
    type=options.FILE_TO_READ,
    metavar="BOARDS",
    help="Use the boards of this file, one a line, and roll none.",
)
@click.option(
    "--first-day",
    type=click.DateTime(["%Y-%m-%d"]),
    metavar="YYYY-MM-DD",
    help="Open one puzzle a day from this date on. Without it, all are open.",
)
@click.option("--title", metavar="TEXT", help="The title of the page.")
@order_options
def command(
    *,
    file: str,
    count: int,
    board_file: str | None,
    first_day: datetime | None,
    title: str | None,
    request: BoardRequest,
) -> None:
    """Write puzzles to FILE: a web page that needs no server and no network.

    The goal of each puzzle is its everyday words. Unless you ask for a number of words, a score or
    a density, each board has a fair number of them, one of them long, and every tile in one.

    A FILE that ends in .json gets the puzzles' data in place of the page.
    """
    _check(file, board_file, title, request)
    has_fresh_seed = request.seed is None and board_file is None
    if has_fresh_seed:
        request = request._replace(seed=fresh_seed() % _SEEDS)
    source = request.word_source  # a word that is laid is there to be found
    request = request._replace(word_source=source._replace(add=source.add + request.contains))

    check_writable(file, _OWN_MARK)
    materials = request.load()
    collection = _empty_collection(request, materials, title, first_day)
    if board_file is None:
        boards = list(_rolled_boards(request, materials, count))
    else:
        boards = _own_boards(request, materials, board_file)
    ending = Path(file).suffix.lower()
    write_file(file, _text_of(collection, boards, is_data=ending == ".json"))

    with console.writing_answer():
        click.echo(f"Wrote {counted(len(boards), 'puzzle')} to {file_name(file)}.")
    if ending not in (".html", ".htm", ".json"):
        console.note("it is a web page: for a browser to open it, end its name in .html")
    if has_fresh_seed:
        console.note(f"to keep these puzzles when you publish more, give --seed {request.seed}")


def _check(file: str, board_file: str | None, title: str | None, request: BoardRequest) -> None:
    if file in ("", STANDARD_INPUT):
        raise BoggleError("publish writes a file: name one, such as puzzles.html")
    if len(title or "") > LONGEST_TITLE:
        raise LimitError(f"the title has more than {LONGEST_TITLE} characters: shorten it")
    inputs = {"the boards": [board_file], **request.files}
    refuse_two_readers(inputs)
    for name, paths in inputs.items():
        if any(path and Path(path).resolve() == Path(file).resolve() for path in paths):
            raise BoggleError(f"{file_name(file)} holds {name}: name another file to write")
    if board_file is not None and (idle := [f for f in given_flags() if f in ONLY_FOR_ROLLING]):
        raise BoggleError(
            f"--{idle[0]} is for boards that are rolled, and -f gives yours: drop one"
        )


def _empty_collection(
    request: BoardRequest, materials: Materials, title: str | None, first_day: datetime | None
) -> Collection:
    source, theme = request.word_source, materials.theme
    lexicon = materials.lexicon.edited(add=theme.words)
    return Collection(
        (title or "").strip() or language_of(lexicon).catalogue.say("puzzle.title"),
        lexicon,
        Settings(materials.constraints.rules, fold_accents=source.fold_accents),
        first_day=first_day.date() if first_day else None,
        theme={word: materials.written.get(word, word) for word in theme.fixed + theme.words},
        wanted=source.words_in(source.add),
    )


def _rolled_boards(request: BoardRequest, materials: Materials, count: int) -> Iterator[Board]:
    def roll(order: Order) -> Iterator[Board]:
        with closing(request.groups(order, lexicon, count)) as groups:
            yield from boards_in(groups)

    check_size(*materials.dice.shape)
    lexicon = goal = materials.lexicon
    if language_of(lexicon).knows_commonness:
        goal = everyday_words(lexicon, request.word_source)
    return pleasant_boards(request.order(materials), goal, roll)


def _own_boards(request: BoardRequest, materials: Materials, path: str) -> list[Board]:
    rules = materials.constraints.rules
    boards = read_board_list(path, request.spelling, request.size, rules, _MOST_PUZZLES)
    if request.family:
        note_borrowed_words(materials.lexicon)
        is_fit = partial(is_family_board, language=language_of(materials.lexicon).for_families)
        if unfit := next((board for board in boards if not is_fit(board)), None):
            raise BoggleError(
                f"{quoted(unfit.compact)} has a hidden word: choose another, or leave out --family"
            )
    return boards


def _text_of(collection: Collection, boards: list[Board], is_data: bool) -> str:
    with console.progress_bar("Solving the boards", or_note=True) as bar:
        for done, board in enumerate(boards):
            collection.add(board)
            if bar:
                bar(done / len(boards))
    collection.check_playable()
    if is_data:
        return json.dumps(collection.to_dict()) + "\n"
    with console.progress_bar("Writing the page", or_note=True) as bar:
        return page_of(collection, progress=bar).html
