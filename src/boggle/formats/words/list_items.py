"""Lists as people write them: numbered, with bullets, or as a sentence.

A list's numbering is no part of it. It only says where each item starts, so a numbered list becomes
one item a line, and a line without a number is none of its items.
"""

import re
from collections import Counter
from itertools import islice

from boggle._text.phrases import counted, quoted
from boggle.formats.words.heading import HEAD_LINES

BULLET = r"[-*+>•·◦▪■●○‣⁃–—→☐☑☒✓✔\uf0b7]"  # the last is a word processor's own
# A bullet, "3." or "(3)", which needs no space after it.
MARKER = rf"{BULLET}(?![-*+>])|\(?\d+(?:\.\)|[.):-])(?!\d)"

_MARKED_LINE = re.compile(rf"[ \t]*+(?:({MARKER})|\(?[a-zA-Z][.)](?=\s))(?=([ \t,;|])?)")
_NUMBER = re.compile(r'(?<![^\s,;|"])\(?(\d{1,9})(?:[.):-]|[ \t,;|"])[.) \t,;|"]*+(?=[^\W\d])')
_AND = "and|or|&|und|et|y|e|en|i|и"
_SENTENCE = re.compile(
    rf"(?im)^(?:.*:\s++)?((?:[^\s,]++,\s*+)+[^\s,]++),?\s++(?:{_AND})\s++([^\s,]+?)\.?\s*+\Z"
)
_LONGEST_SENTENCE = 2_000
_BLANK = ' \t,;|"'  # all that a sheet leaves of an empty cell


def plain_items(text: str, notes: list[str]) -> str:
    """`text`, whose lines all end, in a form that `find_layout` knows. Adds to `notes`."""
    head = [match[0] for match in islice(re.finditer(".*\n", text), HEAD_LINES)]
    if any(len(_NUMBER.findall(line)) > 1 for line in head):
        text = _in_one_column(text)
    if any(map(_MARKED_LINE.match, head)):
        return _marked_lines(text, notes)
    return _sentence(text, notes) if len(text) <= _LONGEST_SENTENCE else text


def _in_one_column(text: str) -> str:
    """An item a line, if the numbers within the lines go on with those that start them."""
    lines = []
    first, later = Counter[int](), Counter[int]()
    for line in text.split("\n"):
        before, *parts = _NUMBER.split(line)
        if not parts or before.strip(_BLANK):
            lines.append(line)
            continue
        start, *others = numbers = [*map(int, parts[::2])]
        first[start] += 1
        later.update(others)
        if start in later or any(number in first for number in others):
            return text
        items = (item.strip(_BLANK) for item in parts[1::2])
        lines += map("{}. {}".format, numbers, items)
    # The count may start again under a subheading, but no number comes more often than the one
    # before it.
    uses = first + later
    run = [uses[number] for number in sorted(uses)]
    is_count = later and max(uses) - min(uses) < len(uses) and run == sorted(run, reverse=True)
    return "\n".join(lines) if is_count else text


def _marked_lines(text: str, notes: list[str]) -> str:
    """If most lines have a marker, only those, each with a space after it. A title stays."""
    lines = text.split("\n")
    first = next(at for at, line in enumerate(lines) if _MARKED_LINE.match(line))
    items, others = [], []
    for line in lines[first:]:
        if marker := _MARKED_LINE.match(line):
            items.append((marker[1] or "-") + " " * (not marker[2]) + line[marker.end() :])
        elif line.strip(_BLANK):
            others.append(line.strip())
    words_above = sum(line.strip().isalpha() for line in lines[:first])
    if len(items) <= len(others) + words_above:
        return text
    if others:
        example = "such as " * (len(others) > 1) + quoted(others[0])
        notes.append(
            f"skipped {counted(len(others), 'line')} without a number or bullet ({example})"
        )
    return "\n".join([*lines[:first], *items, ""])


def _sentence(text: str, notes: list[str]) -> str:
    """The words of "cat, dog and hen", if that is all that `text` has under its title."""
    sentence = _SENTENCE.search(text)
    if not sentence or "," in text[: sentence.start()]:
        return text
    above = text[: sentence.start(1)]
    if above and not re.search(r"(?::|\n\s*\n)\s*+\Z", above):
        return text
    if above:
        notes.append(f"skipped the title {quoted(' '.join(above.split()))}")
    return "\n".join([*re.split(r",\s*", sentence[1]), sentence[2], ""])
