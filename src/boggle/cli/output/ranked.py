"""Ranked boards for other programs to read, as `best` and `prove` both write them."""

from collections.abc import Iterable, Iterator

from boggle._streaming.board_lines import CSV_HEADING
from boggle.generate.search.best import RankedBoard


def ranked_json(boards: Iterable[RankedBoard]) -> list[dict[str, object]]:
    return [{**ranked._asdict(), "board": ranked.board.tiles} for ranked in boards]


def ranked_lines(boards: Iterable[RankedBoard], output_format: str) -> Iterator[str]:
    """The lines of the format "csv", or of "boards"."""
    if output_format == "csv":
        yield CSV_HEADING.rstrip()
    for board, score, word_count in boards:
        yield f"{board.compact},{score},{word_count}" if output_format == "csv" else board.compact
