"""Reads the words that a player wrote down. Only separators, numbering and bullets are dropped.

Unlike a word list, nothing here is skipped: what is no word stays an entry, for the referee to
reject where the player can see it.
"""

import re
from collections.abc import Iterator

from boggle._text.letters import visible
from boggle.formats.files import FilePath, read_text, with_line_feeds
from boggle.formats.words.layout import is_word_heading
from boggle.formats.words.list_items import BULLET, MARKER

_MAX_BYTES = 1 << 20
_SEPARATORS = r"[\s,;|，、；،]"
# A bullet, "3.", "(3)" or "#3", at the start of any entry.
_MARKER = re.compile(rf"{MARKER}|#\d+[.):]?")
# These could be entries, so they are markers only before a line's first: "3 cat", "c) cat".
_LINE_MARKER = re.compile(rf"(?i)\A(?:{BULLET} *)?(?:\[[ x]?\]|(?:\d+|\(?[a-z][.)])\s+(?=\S))")
_HEADING = re.compile(r"# .*|.*[^\d]:")
_LABELLED = re.compile(r"([^\d:,;]{2,}+):\s++([^\s,;]++(?: ++[^\s,;]++){0,2})")
_WRAPPING = "\"'“”„‘’«»()[]*_`"


def read_player_list(path: FilePath) -> list[str]:
    return entries_in(read_text(path, _MAX_BYTES))


def entries_in(text: str) -> list[str]:
    """The entries of a list, in order and as they were typed."""
    entries: list[str] = []
    number = 1  # a bare number is numbering if it goes on with the count: "1,cat" then "2,dog"
    for line in map(str.strip, with_line_feeds(visible(text)).replace("\x1a", "").split("\n")):
        if _is_heading(line):  # kept whole, lest a word of "My words:" should score
            entries.append(line)
            continue
        line, numbered = _LINE_MARKER.subn("", line)
        number += numbered
        fields = list(_fields(line))
        for at, field in enumerate(fields, 1):
            if field == str(number) and at < len(fields):
                number += 1
            else:
                entries.append(field)
    return entries


def _is_heading(line: str) -> bool:
    """A line such as "Name: Pat" fills in a form, where "Pat: cat dog" starts the list."""
    if not (labelled := _LABELLED.fullmatch(line)):
        return bool(_HEADING.fullmatch(line))
    label, value = labelled.groups()
    return not any(map(is_word_heading, label.split())) and (" " not in value or value.istitle())


def _fields(line: str) -> Iterator[str]:
    for field in re.split(_SEPARATORS, line):
        if marker := _MARKER.match(field):
            field = field[marker.end() :]
        if field not in ("", '""'):
            yield field.lstrip(_WRAPPING).rstrip(_WRAPPING + ".!…。") or field
