"""The entries of a word list in JSON, or written as a Python list.

The first rule that fits decides:

1. An array's elements are the words. Of a record, that is its "word" or else its only string.
2. A small object with a key such as "words" only wraps what is under that key, unless it has three
   or more values and all are nested: then "words" is just one of its words.
3. A small object whose keys are all initials or lengths only groups what is under them.
4. Any other object's keys are the words.
"""

import re
from collections.abc import Iterator
from typing import Any

from boggle._text.phrases import quoted
from boggle.errors import LimitError, WordListError, option
from boggle.formats.literals import parse_literal
from boggle.formats.words.layout import is_word_heading

_MAX_DEPTH = 8
_FEW_KEYS = 64  # an object with more is keyed by word, whatever its keys
_WRAPPER_KEY = re.compile("(?i)words|word[ _]?list|dictionary|entries|data")
# Comments may stand above it, or the code fence of the page it was pasted from.
_ABOVE = re.compile(r"(?:\s++|(?:#|//|```).*+|(?s:/\*.*?\*/))*+")
_START = re.compile(r"""\[\s*(?:["'\[\]{]|[-\d.]+\s*,|null|\Z)|\{\s*["'}]""")


def json_in(text: str) -> str | None:
    """`text` with blanks for what surrounds its JSON, or None if it is not JSON."""
    above = _ABOVE.match(text)
    if not above or not _START.match(text, above.end()):
        return None
    return "\n" * above[0].count("\n") + text[above.end() :].rstrip().removesuffix("```")


def json_entries(text: str, name: str, values: bool, notes: list[str]) -> list[str]:
    """The entries of the JSON `text`: with `values`, all strings but its keys. Adds to `notes`."""
    try:
        value = parse_literal(text, name, WordListError, "mend it, or give one word a line")
        return list(_strings(value)) if values else _entries(value, name, notes, depth=1)
    except RecursionError:
        raise LimitError(
            f"{name} nests JSON more than {_MAX_DEPTH} deep: give an array of words"
        ) from None


def _entries(value: Any, name: str, notes: list[str], depth: int) -> list[str]:
    if not isinstance(value, dict):
        return [each if isinstance(each, str) else _word_of(each, name) for each in value]
    if depth > _MAX_DEPTH:
        raise RecursionError
    is_nested = not {list, dict}.isdisjoint(map(type, value.values()))
    if is_nested and len(value) <= _FEW_KEYS:
        nested = {key: each for key, each in value.items() if isinstance(each, list | dict)}
        wrapper = next(filter(_WRAPPER_KEY.fullmatch, map(str, nested)), None)
        if wrapper and (len(nested) <= 2 or len(nested) < len(value)):
            notes[:] = [f"read what is under {quoted(wrapper)}"]
            return _entries(nested[wrapper], name, notes, depth + 1)
        if len(nested) == len(value) and all(
            len(key) == 1 or key.isdecimal() for key in map(str, value)
        ):
            notes[:] = ["read what is under the keys, as they are initials or lengths"]
            groups = [_entries(group, name, notes, depth + 1) for group in nested.values()]
            return [entry for group in groups for entry in group]
    if is_nested or not any(str(key).isalpha() for key in value):
        advice = "; for what is under them, use " + option("layout", "values")
        notes[:] = ["read the object's keys as the words" + advice]
    return list(map(str, value))


def _word_of(element: Any, name: str) -> str:
    """The word of an array's element that may be a record: ["qi", 5] or {"word": "qi"}."""
    if isinstance(element, dict):
        named = [value for key, value in element.items() if is_word_heading(str(key))]
        element = named[:1] or list(element.values())
    if not isinstance(element, list | tuple):
        return f"<{element}>"  # not "true" or "nan", which would pass for words
    strings = [field for field in element if isinstance(field, str)]
    if len(strings) > 1:
        raise WordListError(
            f"{name} has JSON elements with several strings, so the word is unclear: "
            'name its key "word", or if all are words, use ' + option("layout", "values")
        )
    return strings[0] if strings else "<None>"


def _strings(value: Any) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict | list | tuple | set):
        for each in value.values() if isinstance(value, dict) else value:
            yield from _strings(each)
