"""Hunspell dictionaries: a `.dic` of entries such as `crowd/SMDG`, and the `.aff` beside it.

A flag is one byte unless the `.aff` says otherwise, whatever the encoding of the words. So flags
are read from the bytes of both files, and only words and affixes are decoded.
"""

import os
import re
from collections import defaultdict
from collections.abc import Iterator
from functools import cached_property
from pathlib import Path
from typing import NamedTuple, TypeAlias
from urllib.parse import quote_from_bytes, unquote_to_bytes

from boggle.errors import WordListError
from boggle.formats import files

Flags: TypeAlias = frozenset[bytes]

_MAX_AFFIX_BYTES = 64 << 20
_FLAG_FORMS = {b"long": b"..", b"num": rb"\d+", b"UTF-8": rb".[\x80-\xbf]*"}
_COUNT = re.compile(r"\A\s*\d+\s*\n")
_EXTRAS = re.compile(r"(?:[/\t]| \w\w:).*")
_FLAGGED = re.compile(r"(?m)^[^/\t\n]*+/(\S+).*")
_ENTRY = re.compile(r"(?m)^((?:[^/\t\n ]++| (?!\w\w:))++)(?:/(\S++))?")
_FLAGS_TO_QUOTE = re.compile(rb"/[^\s/%\x80-\xff]*+[%\x80-\xff]\S*+")
# Kind, flag, what is stripped, what is added with any flags of the result, and the condition.
_AFFIX = re.compile(
    rb"(?m)^([SP])FX[ \t]++(\S++)[ \t]++(\S++)[ \t]++([^\s/]*+)(?:/(\S*+))?(?:[ \t]++([^\s#]++))?"
)


class Affix(NamedTuple):
    """One line of an `.aff`: a word with `flag` that meets `condition` trades `strip` for `add`."""

    is_suffix: bool
    flag: bytes
    combines: bool  # with an affix at the word's other end
    strip: str
    add: str
    condition: str
    further: Flags  # which the new form has


def affix_path(dictionary: files.FilePath) -> Path | None:
    """The `.aff` file beside a `.dic`, if there is one."""
    stem, suffix = os.path.splitext(dictionary)  # noqa: PTH122 (Path refuses an empty name)
    path = Path(stem + (".AFF" if suffix.isupper() else ".aff"))
    return path if suffix.lower() == ".dic" and path.is_file() else None


class AffixFile:
    """What an `.aff` file says about the entries of its `.dic`. Empty if there is none."""

    def __init__(self, dictionary: files.FilePath, encoding: str | None = None) -> None:
        path = affix_path(dictionary)
        self.exists = path is not None
        data = files.read_bytes(path, _MAX_AFFIX_BYTES, error=WordListError) if path else b""
        self._data = data.removeprefix("\ufeff".encode()).replace(b"\r", b"\n")
        self.encoding = self._named_encoding() if encoding is None else encoding

        self._flag_form = re.compile(_FLAG_FORMS.get(b"".join(self._values("FLAG")[:1]), b"."))
        # The first AF line is a count. An entry's flags are then the number of a later one.
        self._aliases = {b"%d" % number: flags for number, flags in enumerate(self._values("AF"))}
        self._known_flags: dict[bytes, Flags] = {}
        self.forbidden = self._flags_for("FORBIDDENWORD")
        self.only_in_compounds = self._flags_for("ONLYINCOMPOUND")
        self.needs_affix = self._flags_for("NEEDAFFIX|PSEUDOROOT")
        self.circumfix = self._flags_for("CIRCUMFIX")
        self.strips_whole_words = bool(re.search(rb"(?m)^FULLSTRIP", self._data))

    def with_quoted_flags(self, dictionary: bytes) -> bytes:
        """The bytes of the `.dic`, with its flags in ASCII so that decoding leaves them whole."""
        if not self.exists or b"\0" in dictionary:  # UTF-16, which Hunspell itself cannot read
            return dictionary
        return _FLAGS_TO_QUOTE.sub(lambda flags: quote_from_bytes(flags[0]).encode(), dictionary)

    def entries(self, text: str) -> str:
        """The lines of the `.dic` without their flags, and without those that are no words."""
        barred = self.forbidden | self.only_in_compounds
        # French marks nearly every word as a stem, and lets an empty affix complete it.
        empty_affixes = {
            affix.flag
            for affix in (self.affixes if self.needs_affix else ())
            if affix.strip == affix.add and not affix.further & (barred | self.needs_affix)
        }

        def if_word(entry: re.Match[str]) -> str:
            flags = self._flags_in(unquote_to_bytes(entry[1]))
            is_stem = flags & self.needs_affix and not flags & empty_affixes
            return "" if flags & barred or is_stem else entry[0]

        if barred or self.needs_affix:
            text = _FLAGGED.sub(if_word, text)
        return _EXTRAS.sub("", _COUNT.sub("", text))

    def stems(self, text: str) -> dict[Flags, list[str]]:
        """The entries of the `.dic`, by their flags."""
        by_spelling = defaultdict(list)
        for stem, flags in _ENTRY.findall(_COUNT.sub("", text)):
            by_spelling[flags].append(stem.strip())
        by_flags: dict[Flags, list[str]] = defaultdict(list)
        for flags, stems in by_spelling.items():
            by_flags[self._flags_in(unquote_to_bytes(flags))] += map(self._unignored, stems)
        return by_flags

    @cached_property
    def affixes(self) -> list[Affix]:
        return list(self._affixes())

    @property
    def is_unreadable(self) -> bool:
        """Whether no affix can be found, as in UTF-16, or some are not in the named encoding."""
        return not self.affixes or any("\ufffd" in affix.add for affix in self.affixes)

    def _affixes(self) -> Iterator[Affix]:
        combines: dict[tuple[bytes, bytes], bool] = {}
        for kind, name, strip, add, further, condition in _AFFIX.findall(self._data):
            flag = b"".join(self._flag_form.findall(name)[:1])
            if strip in (b"Y", b"N") and add.isdigit():  # the heading of a flag's lines
                combines[kind, flag] = strip == b"Y"
                continue
            yield Affix(
                kind == b"S",
                flag,
                combines.get((kind, flag), False),
                "" if strip == b"0" else self._decoded(strip),
                "" if add == b"0" else self._unignored(self._decoded(add)),
                self._decoded(condition),
                self._flags_in(further),
            )

    def _flags_in(self, field: bytes) -> Flags:
        if field not in self._known_flags:
            flags = self._flag_form.findall(self._aliases.get(field, field))
            self._known_flags[field] = frozenset(flags)
        return self._known_flags[field]

    def _flags_for(self, keyword: str) -> Flags:
        return frozenset(
            flag for value in self._values(keyword) for flag in self._flag_form.findall(value)[:1]
        )

    def _values(self, keyword: str) -> list[bytes]:
        return re.findall(rb"(?m)^(?:%s)[ \t]+(\S+)" % keyword.encode(), self._data)

    def _named_encoding(self) -> str | None:
        named = re.search(rb"(?m)^SET[ \t]+(?:microsoft-)?(TIS620|[!-~]+)", self._data)
        name = named[1].decode() if named else ""
        try:
            b"a".decode(name, "replace")
        except (LookupError, UnicodeError):
            return None
        return name

    def _decoded(self, field: bytes) -> str:
        return field.decode(self._affix_encoding, "replace")

    @cached_property
    def _affix_encoding(self) -> str:
        """Where none is named, it is guessed, as that of the `.dic` is."""
        return self.encoding or files.encoding_of(self._data)

    def _unignored(self, text: str) -> str:
        return text.translate(self._ignored) if self._ignored else text

    @cached_property
    def _ignored(self) -> dict[int, None]:
        """Signs that are no part of a word, such as the vowel marks of Arabic."""
        return dict.fromkeys(map(ord, self._decoded(b"".join(self._values("IGNORE")))))
