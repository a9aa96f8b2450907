"""`boggle roll`: boards from the dice, to order."""

import sys
from contextlib import closing

import click

from boggle._streaming.written_lines import board_lines
from boggle.cli import options
from boggle.cli.options.order import BoardRequest, order_options
from boggle.cli.output.worksheets import check_printable, print_document, print_worksheets
from boggle.cli.process import exits
from boggle.generate.rolling.boards import boards_in

_EXAMPLES = """\b
Examples:
  boggle roll --count 3 --contains birthday --min-words 150
  boggle roll -n 30 --family --contains-from week.txt --format html"""


@click.command("roll", cls=exits.Command, epilog=_EXAMPLES)
@click.option(
    "-n", "--count", type=click.IntRange(0), default=1, metavar="N", help="How many boards."
)
@order_options
@options.format_option("text", "html", "svg")
@click.option("--title", metavar="TEXT", help="The title of the worksheets of --format html.")
def command(*, count: int, request: BoardRequest, output_format: str, title: str | None) -> None:
    """Roll boards, one a line, as solve, score and play --board read them.

    Every board meets all the constraints given. If no such board can be found, the search gives
    up, and says how close it came.

    --format html makes worksheets to print, with their answers, and svg a picture of one board.
    """
    materials = request.load()
    check_printable(output_format, count, materials.dice.shape, title)
    order, lexicon = request.order(materials), materials.lexicon
    with closing(request.groups(order, lexicon, count)) as groups:
        if output_format == "html":
            boards, source = boards_in(groups), request.word_source
            print_worksheets(boards, order, lexicon, source, title, materials.written)
        elif output_format == "svg":
            print_document(f"{next(boards_in(groups)).picture()}\n")
        else:
            for group in groups:
                sys.stdout.write(board_lines(group))
                sys.stdout.flush()
