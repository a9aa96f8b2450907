"""The entries of a word list in plain text or CSV."""

import csv
import io
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress

from boggle._checks import Progress
from boggle._text.letters import visible
from boggle._text.phrases import quoted
from boggle.errors import option
from boggle.formats.files import with_line_feeds
from boggle.formats.words.entries import chunks_of
from boggle.formats.words.heading import HEAD_LINES, split_heading
from boggle.formats.words.layout import (
    SEPARATORS,
    SPACES,
    LayoutName,
    WordLayout,
    fields,
    is_number,
    tokens,
)

_CHUNK = 1 << 17  # characters
_LONG_LINE = 1 << 16
_SAMPLE_WIDTH = 1000
_SAMPLE_RUNS = 32  # spread evenly over the text
_LINE_END = re.compile("\n")
# A comment starts a line or follows a space: not c#, nor a spreadsheet's #N/A or its column "#".
# A sheet may put quotes around it, and empty cells after it.
_COMMENT_LINE = re.compile(r'(?m)^[ \t]*+(?:#(?![,;]\w)|"#(?![^"\n]*+"[,;\t]++[^\s,;])).*\n')
_COMMENT = re.compile(r'((?<![^\s,;|])"[^"\n]*+")|[ \t]#(?!N/A).*')
_QUOTE_ACROSS_ROWS = re.compile(r'\t"[^"\n]*+\n\w++\t')
_LEXICON_MARKS = "#+$*%^"  # with which tournament lists tell a word's source: TAS#


def without_comment_lines(text: str) -> str:
    """`text` from its first filled line on, with a line feed at the end of each."""
    text = with_line_feeds(text).replace("\x1a", "\n")
    if not text.endswith("\n"):
        text += "\n"
    if "#" in text:
        text = _COMMENT_LINE.sub("", text)
    blank = SEPARATORS.match(text)
    return text[text.rfind("\n", 0, blank.end()) + 1 :] if blank else text


def find_layout(text: str, asked: LayoutName | None, notes: list[str]) -> tuple[int, WordLayout]:
    """Where in `text` the words start, and their layout. Adds to `notes` how it was chosen."""
    starts = [0]
    while len(starts) <= HEAD_LINES and starts[-1] < len(text):
        starts.append(text.index("\n", starts[-1]) + 1)
    lines = [_sample_line(text, start) for start in [*starts[:-1], *_spread(text, starts[-1])]]
    skipped, layout = split_heading(lines, asked, notes)
    if asked is None:
        notes += _doubts(layout, [line for line in lines[skipped:] if line.strip()])
    return starts[skipped], layout


def _spread(text: str, start: int) -> Iterator[int]:
    """Where lines start, in runs from all over the text. Of a short text, that is every line."""
    for place in range(start, len(text), (len(text) - start) // _SAMPLE_RUNS + 1):
        start = max(start, text.rfind("\n", start, place) + 1)
        for _ in range(6):
            if start < len(text):
                yield start
                start = text.index("\n", start) + 1


def _sample_line(text: str, start: int) -> str:
    line = text[start : start + _SAMPLE_WIDTH].partition("\n")[0]
    return _without_comments(visible(line)).strip(" ")


def _doubts(layout: WordLayout, sample: list[str]) -> list[str]:
    """A note on the layout, if the lines could have been read in another way."""
    if layout.kind == "words" and len(sample) > 1:
        advice = "; if only the first is, use " + option("layout", "first-field")
        several = [line for line in sample if tokens(line)[1:]]
        if 0 < len(several) < len(sample) / 2:  # as in a short list with a title, or a phrase
            advice += f"; to skip lines such as {quoted(several[0])}, " + option("layout", "lines")
        return ["read every field as a word" + advice]
    for line in sample if layout.kind == "table" else ():
        row = fields(line, layout.delimiter)
        texts = [at for at, field in enumerate(row) if field and not is_number(field)]
        if len(texts) > 1 and len(row) <= (layout.width or len(row)):  # a wider one is skipped
            which = f"field {layout.field + 1}" if layout.field else "the first field"
            other = option("layout", next(at for at in texts if at != layout.field) + 1)
            advice = "; " + other + " reads another, and " + option("layout", "words") + " all"
            return [f"read only {which} of lines such as {quoted(' '.join(line.split()))}" + advice]
    return []


def line_entries(text: str, layout: WordLayout, progress: Progress) -> list[str]:
    """The chunks of entries in `text`."""
    if layout.kind == "table":
        chunks: Iterable[str] = _column(text, layout, progress)
    elif layout.kind == "words":
        parts = _cut(_without_comments(text), SEPARATORS, progress)
        chunks = (SEPARATORS.sub("\n", part) for part in parts)
    else:
        chunks = _cut(text, _LINE_END, progress)
    return [_bare(chunk) for chunk in chunks]


def _cut(text: str, boundary: re.Pattern[str], progress: Progress) -> Iterator[str]:
    start = 0
    while start < len(text):
        found = boundary.search(text, start + _CHUNK)
        end = found.end() if found else len(text)
        yield text[start:end]
        progress(end / len(text))
        start = end


def _without_comments(text: str) -> str:
    return _COMMENT.sub(r"\1", text) if "#" in text else text


def _bare(chunk: str) -> str:
    """Entries without their comments and marks, and the quotes and empty cells of a sheet."""
    chunk = _without_comments(chunk)
    if any(sign in chunk for sign in '",;|'):
        entries = [entry.strip(" \t,;|") for entry in chunk.split("\n")]
        chunk = "\n".join([e[1:-1] if e[:1] == e[-1:] == '"' else e for e in entries])
    if any(mark in chunk for mark in _LEXICON_MARKS):
        chunk = re.sub(rf"(?m)[{_LEXICON_MARKS}](?<=\w\w.)[ \t]*+$", "", chunk)
    return chunk


def _column(text: str, layout: WordLayout, progress: Progress) -> list[str]:
    def lines() -> Iterator[str]:
        for chunk in _cut(text, _LINE_END, progress):
            yield from (line[:_LONG_LINE] for line in io.StringIO(chunk))

    def field_of(rows: Iterable[list[str]]) -> list[str]:
        at, widest = layout.field, layout.width or _LONG_LINE
        return list(
            chunks_of((at < len(row) <= widest and row[at]) or _misfit(row) for row in rows)
        )

    if layout.delimiter == SPACES:
        rows = (_without_comments(line).split(None, layout.width or -1) for line in lines())
        if layout.width and layout.field:  # where numbers lead, "Hard words" is no word's line
            rows = ([" ".join(row)] if row and row[0].isalpha() else row for row in rows)
        return [re.sub(r"(?m):$", "", chunk) for chunk in field_of(rows)]
    if not ('"' in text and _QUOTE_ACROSS_ROWS.search(text)):
        with suppress(csv.Error):
            return field_of(
                csv.reader(lines(), delimiter=layout.delimiter, skipinitialspace=True, strict=True)
            )
    # Not CSV after all: its quotes are only punctuation.
    return field_of(line.rstrip().split(layout.delimiter) for line in lines())


def _misfit(row: list[str]) -> str:
    """For a row with no word in its place: an entry that will be counted as skipped."""
    line = " ".join(row).strip()
    return line and f"[{line}]"
