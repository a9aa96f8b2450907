"""What the history adds up to, as text."""

import io
from collections.abc import Iterator, Sequence
from datetime import date
from typing import Any, Final

from boggle._text.phrases import counted, printable
from boggle._text.spelling import as_written
from boggle.game.player import percent_of
from boggle.game.terminal.report import length_text

_PLAYED: Final = {"on_the_day": "*", "later": "+", None: " "}
_BAR_WIDTH: Final = 12
_NEVER_WRAPS: Final = 10_000


def summary_lines(summary: dict[str, Any]) -> Iterator[str]:
    """The object that `summarise` gives, as text."""
    if not summary["round_count"]:
        yield "No rounds yet. Start one with: boggle play"
        return
    yield from _table(
        ("Level", "Rounds", "Wins", "Losses", "Draws"),
        [
            (row.get("level", "all"), row["round_count"], row["wins"], row["losses"], row["draws"])
            for row in (*summary["levels"], summary)
        ],
    )
    for daily in summary["daily"], *summary["other_dailies"]:
        yield (
            f"\nDaily streak{_language(daily)}: {counted(daily['current_streak'], 'day')}. "
            f"Longest: {counted(daily['longest_streak'], 'day')}."
        )
        yield daily["share_text"] or "Today's board is still to play."
        if daily is summary["daily"]:
            yield from _calendar(summary["calendar"])
    solo = summary["solo"]
    if solo["round_count"]:
        yield f"\nBest solo round: {percent_of(solo['best_share'])}%, {solo['best_rank']}."
    yield "\nBest scores"
    yield from _table(
        ("Size", "Time", "Rules", "Score", "Maximum", "Level", "Date"),
        [
            (*_terms(row), row["rules"], row["score"], row["maximum"], row["level"], _day(row))
            for row in summary["best"]
        ],
    )
    if summary["longest_words"]:
        words = (
            f"{as_written(row['word'], row.get('spellings', ()))} ({row['length']})"
            for row in summary["longest_words"]
        )
        yield "\nLongest words\n" + printable(", ".join(words))
    yield "\nRecent rounds"
    most = max(1, *(row["word_count"] for row in summary["recent"]))
    yield from _table(
        ("Date", "Size", "Time", "Level", "You", "Computer", "", "Words", ""),
        [
            (
                *(_day(row), *_terms(row), row["level"], row["score"], row["computer_score"]),
                *(row["outcome"], row["word_count"]),
                "#" * (_BAR_WIDTH * row["word_count"] // most),
            )
            for row in summary["recent"]
        ],
    )
    yield "\n" + _trend_text(**summary["trend"])


def _calendar(days: Sequence[dict[str, Any]]) -> Iterator[str]:
    """A line for each week, under the month of its Monday."""
    yield "\n      Mo   Tu   We   Th   Fr   Sa   Su"
    for start in range(0, len(days), 7):
        week = {date.fromisoformat(day["date"]): day["played"] for day in days[start : start + 7]}
        cells = "".join(f"{day.day:4}{_PLAYED[when]}" for day, when in week.items())
        yield f"{min(week):%b} {cells}".rstrip()
    yield "* played on its day, + played later"


def _trend_text(recent: float, earlier: float | None) -> str:
    text = f"Trend: {recent} words a round lately"
    if earlier is None:
        return f"{text}."
    change = "up from" if recent > earlier else "down from" if recent < earlier else "level with"
    return f"{text}, {change} {earlier} before."


def _terms(row: dict[str, Any]) -> tuple[str, str]:
    return "{}x{}".format(*row["size"]) + _language(row), length_text(row["seconds"])


def _language(row: dict[str, Any]) -> str:
    return f" ({printable(row['language'])})" if "language" in row else ""


def _day(row: dict[str, Any]) -> str:
    return str(row["finished_at"]).partition("T")[0]


def _table(header: Sequence[str], rows: Sequence[Sequence[str | int | None]]) -> list[str]:
    """Columns of text to the left, and of numbers to the right."""
    from rich.console import Console  # heavy, and JSON does without it
    from rich.table import Table
    from rich.text import Text

    table = Table(box=None, pad_edge=False)
    for title, *values in zip(header, *rows, strict=True):
        has_numbers = any(isinstance(value, int) for value in values)
        table.add_column(str(title), justify="right" if has_numbers else "left")
    for row in rows:
        table.add_row(*(Text(f"{v:,}" if isinstance(v, int) else printable(v or "")) for v in row))
    text = io.StringIO()
    Console(file=text, width=_NEVER_WRAPS, color_system=None).print(table)
    return [line.rstrip() for line in text.getvalue().splitlines()]
