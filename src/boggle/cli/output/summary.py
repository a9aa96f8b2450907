"""Prints what `boggle score --summary` shows."""

from collections.abc import Iterator

from boggle._streaming.summary import PERCENTILES, Summary
from boggle._text.phrases import counted
from boggle.cli.output import console
from boggle.cli.output.page import Page, print_lines

_LONGEST_BAR = 44


def print_summary(summary: Summary, output_format: str) -> None:
    if output_format == "jsonl":
        console.print_json(summary.as_json())
    else:
        print_lines(_csv_lines(summary) if output_format == "csv" else _text_lines(summary, Page()))


def _csv_lines(summary: Summary) -> Iterator[str]:
    yield "statistic,score,word_count"
    yield f"count,{len(summary.scores)},{len(summary.word_counts)}"
    word_counts = summary.word_counts.statistics()
    for name, score in summary.scores.statistics().items():
        yield f"{name},{score},{word_counts[name]}"


def _text_lines(summary: Summary, page: Page) -> Iterator[str]:
    """The statistics, and a histogram of the scores."""
    yield page.strong(counted(len(summary.scores), "board"))
    if not summary.scores:
        return
    rows = [["", "mean", "min", *(f"{percent}%" for percent in PERCENTILES), "max"]]
    for name, values in ("score", summary.scores), ("words", summary.word_counts):
        mean, *others = values.statistics().values()
        rows.append([name, f"{mean:,.1f}", *(f"{value:,}" for value in others)])
    heading, *lines = _aligned(rows)
    yield from ("", page.faint(heading), *lines, "")

    bars = summary.scores.histogram()
    block = "█" if page.has_unicode else "#"
    tallest = max(times for _, _, times in bars)
    heading, *lines = _aligned(
        [["score", "boards"]]
        + [[f"{a:,}" if a == b else f"{a:,}-{b:,}", f"{times:,}"] for a, b, times in bars]
    )
    yield page.faint(heading)
    for line, (_, _, times) in zip(lines, bars, strict=True):
        yield f"{line}  {block * -(-_LONGEST_BAR * times // tallest)}".rstrip()


def _aligned(rows: list[list[str]]) -> list[str]:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return ["  ".join(map(str.rjust, row, widths)) for row in rows]
