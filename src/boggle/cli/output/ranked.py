"""Ranked boards, as `best` and `prove` both print them."""

from collections.abc import Iterable

from boggle._streaming.written_lines import CSV_HEADING
from boggle.cli.output import console
from boggle.cli.output.page import print_lines
from boggle.generate.search.best import RankedBoard


def print_ranked(
    boards: Iterable[RankedBoard], output_format: str, text: Iterable[str], **facts: object
) -> None:
    """Print `text` for a reader, or the boards for a program. JSON has the `facts` too."""
    if output_format == "json":
        listed = [{**ranked._asdict(), "board": ranked.board.tiles} for ranked in boards]
        console.print_json({"boards": listed, **facts})
    elif output_format == "csv":
        rows = (f"{board.compact},{score},{word_count}" for board, score, word_count in boards)
        print_lines([CSV_HEADING.rstrip(), *rows])
    else:
        print_lines(text if output_format == "text" else (each.board.compact for each in boards))
