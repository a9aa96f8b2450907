"""Hunspell dictionaries: a `.dic` of entries such as `crowd/SMDG`, and the `.aff` beside it."""

import os
import re
from collections.abc import Callable
from functools import cache
from pathlib import Path

from boggle.errors import WordListError
from boggle.formats import files

_MAX_AFFIX_BYTES = 64 << 20
_FLAG_FORMS = {"long": "..", "num": r"\d+"}  # otherwise, a flag is one character
_EXTRAS = re.compile(r"(?:[/\t]| \w\w:).*")
# An affix that adds what it strips: its flag, and any flags of the result.
_EMPTY_AFFIX = re.compile(r"(?m)^[SP]FX[ \t]++(\S++)[ \t]++(\S++)[ \t]++\2(?:/(\S++))?\s")
_FLAGGED = re.compile(r"(?m)^[^/\t\n]*+/(\S+).*")


class Affixes:
    """What an `.aff` file says about the entries of its `.dic`. Empty if there is none."""

    def __init__(self, dictionary: files.FilePath) -> None:
        stem, suffix = os.path.splitext(dictionary)  # noqa: PTH122 (Path refuses an empty name)
        path = Path(stem + (".AFF" if suffix.isupper() else ".aff"))
        self.exists = suffix.lower() == ".dic" and path.is_file()
        data = files.read_bytes(path, _MAX_AFFIX_BYTES, error=WordListError) if self.exists else b""
        data = data.removeprefix("\ufeff".encode())
        named = re.search(rb"(?m)^SET[ \t]+(?:microsoft-)?(TIS620|[!-~]+)", data)
        self.encoding = named[1].decode() if named else None
        try:
            self._text = data.decode(self.encoding or "latin-1", "replace")
        except (LookupError, UnicodeError):
            self._text, self.encoding = data.decode("latin-1"), None

    def entries(self, text: str) -> str:
        """The lines of the `.dic` without their flags, and without those that are no words."""
        if is_no_word := self._test_of_flags():
            text = _FLAGGED.sub(lambda entry: "" if is_no_word(entry[1]) else entry[0], text)
        return _EXTRAS.sub("", re.sub(r"\A\s*\d+\s*\n", "", text))

    def _test_of_flags(self) -> Callable[[str], bool] | None:
        barred = set(self._values("FORBIDDENWORD|ONLYINCOMPOUND"))
        stems = set(self._values("NEEDAFFIX|PSEUDOROOT"))
        form = _FLAG_FORMS.get("".join(self._values("FLAG")[:1]), ".")
        # The first AF line is a count. An entry's flags are then the number of a later one.
        aliases = {str(number): flags for number, flags in enumerate(self._values("AF"))}

        def split(flags: str) -> set[str]:
            return set(re.findall(form, aliases.get(flags, flags)))

        # French marks nearly every word as a stem, and lets an empty affix complete it.
        empty_affixes = {
            flag
            for flag, _, further in _EMPTY_AFFIX.findall(self._text)
            if not split(further) & (barred | stems)
        }

        @cache
        def is_no_word(text: str) -> bool:
            flags = split(text)
            return bool(flags & barred or (flags & stems and not flags & empty_affixes))

        return is_no_word if barred or stems else None

    def _values(self, keyword: str) -> list[str]:
        return re.findall(rf"(?m)^(?:{keyword})[ \t]+([^ \t\r\n]+)", self._text)
