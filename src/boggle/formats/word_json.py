"""The entries of a word list in JSON.

`json.loads` cannot be interrupted, and makes an object of every word. So a long array or object is
given to it a slice at a time, and each slice is boiled down to a chunk of entries at once.
"""

import json
import re
from typing import Any

from boggle._core.checks import Progress
from boggle._text.phrases import quoted
from boggle.errors import LimitError, WordListError
from boggle.formats.word_entries import chunk_of
from boggle.formats.word_layout import is_word_heading

MAX_DEPTH = 8  # room for a dictionary's senses and their examples under each word
_SLICE = 1 << 18
_FEW_ITEMS = 64  # an object with more is keyed by word, whatever its values
_WRAPPER_KEY = re.compile("(?i)words|word[ _]?list|dictionary|entries|data")
_STRING = r'"(?:[^"\\]++|\\.)*+"'
_SPACE = re.compile(r"[ \t\r\n]*")
_KEY = re.compile(rf"\s*({_STRING})\s*:")
_END = re.compile(r"\s*+(?:```\s*+)?\Z")
_CLOSERS = {"[": "]", "{": "}"}


def read_json(text: str, start: int, name: str, progress: Progress) -> tuple[list[str], str]:
    """The chunks of entries in `text`, and a note if there was a choice of where to find them."""
    reader = _Reader(text, name, progress)
    try:
        value, end = reader.value(start, depth=1)
        if not _END.match(text, end):
            raise json.JSONDecodeError("more follows the end", text, reader.skip_space(end))
    except json.JSONDecodeError as error:
        raise WordListError(
            f"{name} is not valid JSON at line {error.lineno:,}, column {error.colno:,}: "
            "mend it, or give one word a line"
        ) from None
    return reader.chunks(value), reader.note


class _Chunks(list[str]):
    """An array or object that has been boiled down already."""


def _items(depth: int) -> re.Pattern[str]:
    """Matches whole items, nested up to `depth` deep, each with the comma that follows it."""
    nested = "(?!)"
    for _ in range(depth):
        nested = rf'[\[{{](?:{_STRING}|[^"\[\]{{}}]++|{nested})*+[\]}}]'
    item = rf'(?:{_STRING}|[^"\[\]{{}},]++|{nested})*+'
    return re.compile(rf"(?s)(?:{item},)*+(?:{item}(?P<last>[\]}}]))?")


class _Reader:
    def __init__(self, text: str, name: str, progress: Progress) -> None:
        self._text, self._name, self._progress = text, name, progress
        self.note = ""

    def skip_space(self, at: int) -> int:
        space = _SPACE.match(self._text, at)
        return space.end() if space else at

    def value(self, at: int, depth: int) -> tuple[Any, int]:
        """The value that starts at `at`, and where it ends."""
        text = self._text
        at = self.skip_space(at)
        opener = text[at : at + 1]
        if opener not in _CLOSERS:
            return json.JSONDecoder(parse_int=float).raw_decode(text, at)
        if depth > MAX_DEPTH:
            raise LimitError(
                f"{self._name} nests JSON more than {MAX_DEPTH} deep: give an array of words"
            )
        chunks = _Chunks()
        items: Any = {} if opener == "{" else []
        at, ended = at + 1, False
        while not ended:
            part, at, ended = self._slice(self.skip_space(at), opener, depth)
            items = items | part if opener == "{" else items + part
            if chunks or len(items) > _FEW_ITEMS:
                chunks.append(self._chunk(list(items)))
                items.clear()
            self._progress(at / len(text))
        return chunks or items, at

    def _slice(self, at: int, opener: str, depth: int) -> tuple[Any, int, bool]:
        """Some items from `at` on, where the next one starts, and whether they were the last."""
        text, closer = self._text, _CLOSERS[opener]
        items = _items(MAX_DEPTH - depth).match(text, at, at + _SLICE)
        if items and items.end() > at:
            end = items.end()
            try:
                source = opener + text[at : end - 1] + (items["last"] or closer)
                return json.loads(source, parse_int=float), end, bool(items["last"])
            except json.JSONDecodeError as error:
                raise json.JSONDecodeError(error.msg, text, at - 1 + error.pos) from None
        # The next item is longer than a slice, too deep, or broken.
        if key := _KEY.match(text, at) if opener == "{" else None:
            at = key.end()
        value, at = self.value(at, depth + 1)
        at = self.skip_space(at)
        if text[at : at + 1] not in (",", closer) or (opener == "{" and not key):
            raise json.JSONDecodeError("expected a comma", text, at)
        part = {self.value(key.start(1), depth)[0]: value} if key else [value]
        return part, at + 1, text[at] == closer

    def chunks(self, value: list[Any] | dict[str, Any]) -> list[str]:
        if isinstance(value, _Chunks):
            return value
        if isinstance(value, dict) and len(value) <= _FEW_ITEMS:
            return self._chunks_of_small_object(value)
        return [self._chunk(list(value))]

    def _chunks_of_small_object(self, members: dict[str, Any]) -> list[str]:
        """Its keys are the words, unless it only wraps or groups them."""
        nested = {key: value for key, value in members.items() if isinstance(value, list | dict)}
        wrapper = next(filter(_WRAPPER_KEY.fullmatch, nested), None)
        if wrapper and (len(nested) <= 2 or len(nested) < len(members)):
            self.note = f"read what is under {quoted(wrapper)}"
            return self.chunks(nested[wrapper])
        if nested and all(key in nested and (len(key) == 1 or key.isdecimal()) for key in members):
            self.note = "read what is under the keys, as they are initials or lengths"
            return [chunk for group in nested.values() for chunk in self.chunks(group)]
        if nested:
            self.note = "read the object's keys as the words, and not what is under them"
        return [chunk_of(list(members))]

    def _chunk(self, elements: list[Any]) -> str:
        try:
            return chunk_of(elements)
        except TypeError:
            return chunk_of([self._entry(element) for element in elements])

    def _entry(self, element: Any) -> str:
        """The word of an array's element, which may be a record: ["qi", 5] or {"word": "qi"}."""
        if isinstance(element, dict):
            named = [value for key, value in element.items() if is_word_heading(key)]
            element = named[:1] or list(element.values())
        if not isinstance(element, list):
            # Not "true" or "nan", which would pass for words.
            return element if isinstance(element, str) else f"<{json.dumps(element)}>"
        strings = [field for field in element if isinstance(field, str)]
        if len(strings) > 1 or isinstance(element, _Chunks):
            raise WordListError(
                f"{self._name} has JSON elements with several strings, so the word is unclear: "
                'give an array of words, or name the key "word"'
            )
        return strings[0] if strings else "<null>"
