"""The entries of a word list in plain text or CSV."""

import csv
import io
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import islice

from boggle._core.checks import Progress
from boggle._text.phrases import quoted
from boggle.formats.word_entries import ENTRIES_PER_CHUNK, chunk_of
from boggle.formats.word_layout import (
    SEPARATORS,
    Layout,
    LayoutName,
    fields,
    is_blank,
    is_number,
    tokens,
)
from boggle.formats.word_preamble import MOST_LINES, find_preamble

_LONG_LINE = 1 << 16
_SAMPLE_WIDTH = 1000
_SAMPLE_RUNS = 32  # spread evenly over the text
_SAMPLE_RUN_LINES = 6
# A comment starts a line or follows a space: not c#, nor a spreadsheet's #N/A or its column "#".
_COMMENT_LINE = re.compile(r'(?m)^[ \t]*"?#(?![,;]\w).*\n')
_COMMENT = re.compile(r"[ \t]#(?!N/A).*")
_QUOTE_ACROSS_ROWS = re.compile(r'\t"[^"\n]*+\n\w++\t')
_HUNSPELL_EXTRAS = re.compile(r"(?:[/\t]| \w\w:).*")


def read_lines(
    blocks: list[str], asked: LayoutName | None, progress: Progress
) -> tuple[list[str], Layout, list[str]]:
    """The chunks of entries in the text `blocks`, their layout, and notes on how it was chosen."""
    chunks = [
        chunk for chunk in map(_without_comments, _whole_lines(blocks)) if not is_blank(chunk)
    ]
    if not chunks:
        return [], Layout("lines"), []
    *head, chunks[0] = _from_first_filled_line(chunks[0]).split("\n", MOST_LINES)
    sample = _sample(chunks)
    shortened = [line if is_blank(line) else line.strip(" ")[:_SAMPLE_WIDTH] for line in head]
    start, layout, notes = find_preamble(shortened, sample, asked)
    if asked is None:
        notes += _describe(layout, [line for line in shortened[start:] + sample if tokens(line)])
    chunks[0] = "\n".join([*head[start:], chunks[0]])

    if layout.kind == "table":
        return _column(chunks, layout, progress), layout, notes
    entries: list[str] = []
    for chunk in _reported(chunks, progress):
        if layout.kind == "words":
            entries += (_unquoted(SEPARATORS.sub("\n", part)) for part in _parts(chunk))
        elif layout.kind == "hunspell":
            entries.append(_HUNSPELL_EXTRAS.sub("", _shortened(chunk)))
        else:
            entries.append(_unquoted(_shortened(chunk)))
    if layout.kind == "hunspell":
        entries[0] = re.sub(r"\A\s*\d+\s*\n", "", entries[0])
    return entries, layout, notes


def _whole_lines(blocks: list[str]) -> Iterator[str]:
    """The text again, cut only at line ends, which all become "\\n"."""
    unfinished: list[str] = []
    after_return = False
    for block in blocks:
        text = block.removeprefix("\n") if after_return else block
        after_return = block.endswith("\r")
        if "\r" in text:
            text = text.replace("\r\n", "\n")
        for line_end in "\r\f\x1a\x85\u2028\u2029":
            text = text.replace(line_end, "\n")
        if cut := text.rfind("\n") + 1:
            yield "".join([*unfinished, text[:cut]])
            unfinished.clear()
        unfinished.append(text[cut:])
    yield "".join([*unfinished, "\n"])


def _without_comments(chunk: str) -> str:
    return _COMMENT.sub("", _COMMENT_LINE.sub("", chunk)) if "#" in chunk else chunk


def _from_first_filled_line(chunk: str) -> str:
    blank = SEPARATORS.match(chunk)
    return chunk[chunk.rfind("\n", 0, blank.end()) + 1 :] if blank else chunk


def _sample(chunks: list[str]) -> list[str]:
    """Runs of lines from all over the text, or all of a short one."""
    stride = sum(map(len, chunks)) // _SAMPLE_RUNS
    lines = []
    wanted = 0
    for chunk in chunks:
        at = 0
        while wanted < len(chunk) and at < len(chunk):
            at = max(at, chunk.rfind("\n", 0, wanted) + 1)
            for _ in range(_SAMPLE_RUN_LINES):
                if (end := chunk.find("\n", at)) >= 0:
                    lines.append(chunk[at : min(end, at + _SAMPLE_WIDTH)])
                    at = end + 1
            wanted += stride + 1
        wanted = max(wanted - len(chunk), 0)
    return lines


def _describe(layout: Layout, sample: list[str]) -> list[str]:
    """A note on the layout, if the lines could have been read in another way."""
    if layout.kind == "words" and len(sample) > 1:
        return ["read every field as a word; if only the first is, use --layout first-field"]
    if layout.kind != "table":
        return []
    for line in sample:
        row = [field for field in fields(line, layout.delimiter) if field and not is_number(field)]
        if len(row) > 1:
            which = f"field {layout.field + 1}" if layout.field else "the first field"
            return [
                f"read only {which} of lines such as {quoted(' '.join(line.split()))}; "
                "if every field is a word, use --layout words"
            ]
    return []


def _reported(chunks: list[str], progress: Progress) -> Iterator[str]:
    for done, chunk in enumerate(chunks):
        progress(done / len(chunks))
        yield chunk


def _shortened(chunk: str) -> str:
    """Only a chunk's first line can be of any length. Its tail cannot make it a word."""
    end = chunk.find("\n")
    return chunk[:_LONG_LINE] + chunk[end:] if end > _LONG_LINE else chunk


def _parts(chunk: str) -> Iterator[str]:
    """`chunk` in parts of a bounded length, cut between fields."""
    start = 0
    while gap := SEPARATORS.search(chunk, start + _LONG_LINE):
        yield chunk[start : min(gap.start(), start + 2 * _LONG_LINE)]
        start = gap.end()
    yield chunk[start:]


def _unquoted(chunk: str) -> str:
    """Entries without the quotes and the empty cells that a spreadsheet puts around them."""
    if any(sign in chunk for sign in '",;|'):
        entries = [entry.strip(" \t,;|") for entry in chunk.split("\n")]
        return "\n".join([e[1:-1] if e[:1] == e[-1:] == '"' else e for e in entries])
    return chunk


def _column(chunks: list[str], layout: Layout, progress: Progress) -> list[str]:
    def lines() -> Iterator[str]:
        for chunk in _reported(chunks, progress):
            yield from io.StringIO(_shortened(chunk))

    if layout.delimiter == " ":
        return _field_of_rows((line.split(None, layout.width or -1) for line in lines()), layout)
    if not any('"' in chunk and _QUOTE_ACROSS_ROWS.search(chunk) for chunk in chunks):
        with suppress(csv.Error):
            rows = csv.reader(
                lines(), delimiter=layout.delimiter, skipinitialspace=True, strict=True
            )
            return _field_of_rows(rows, layout)
    # Not CSV after all: its quotes are only punctuation.
    return _field_of_rows((line.rstrip().split(layout.delimiter) for line in lines()), layout)


def _field_of_rows(rows: Iterable[list[str]], layout: Layout) -> list[str]:
    at, widest = layout.field, layout.width or _LONG_LINE
    entries = ((at < len(row) <= widest and row[at]) or _misfit(row) for row in rows)
    chunks = []
    while batch := list(islice(entries, ENTRIES_PER_CHUNK)):
        chunk = _unquoted(chunk_of(batch))
        chunks.append(re.sub(r"(?m):$", "", chunk) if layout.delimiter == " " else chunk)
    return chunks


def _misfit(row: list[str]) -> str:
    """For a row with no word in its place: an entry that will be counted as skipped."""
    line = " ".join(row).strip()
    return line and f"[{line}]"
