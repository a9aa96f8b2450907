"""Language: the bundled words, how common each is, the dice, hidden words and definitions.

A language is its folder in data/, whose language.toml states all that is not a list.
"""

import zlib
from collections.abc import Callable, Iterable
from functools import cached_property
from os.path import dirname, exists
from typing import Any, Final, final

from boggle._core.trie import Trie
from boggle._text.letters import normalize

EVERYDAY_LEVEL: Final = 40  # has skier, cola and hippo; the next level brings lisle, pone and sloe
UNLISTED: Final = 255
_SAMPLE_SIZE: Final = 256


@final
class Language:
    """There is one for each `code`, and UNKNOWN, whose code is None. Files are read on first use.

    Words of an unknown language keep their English levels, and English hidden words stay hidden.
    """

    def __init__(self, code: str | None, lender: "Language | None" = None) -> None:
        self.code: Final = code
        self._lists = lender or self

    @property
    def knows_commonness(self) -> bool:
        """Whether the levels are the language's own, and so tell its everyday words."""
        return self._lists is self

    @cached_property
    def words(self) -> Trie:
        return Trie([self._unpacked("words.txt.gz").decode("ascii")])

    def level(self, word: object) -> int | None:
        """How common `word` is, from 10 to 80; None if it is not listed."""
        index = self._lists.words.index(normalize(word)) if isinstance(word, str) else -1
        return None if index < 0 else self._lists._levels[index]

    def levels(self, trie: Trie) -> bytes:
        """Each word's level, or UNLISTED, by its id in `trie`."""
        listed, levels = self._lists.words, self._lists._levels
        if trie is listed:
            return levels
        levels += bytes([UNLISTED])  # which is where an id of -1 points
        return bytes(map(levels.__getitem__, trie.indexes_in(listed)))

    def dice_for(self, shape: tuple[int, int]) -> str | None:
        """The name of the set that a board of `shape` rolls. None if the language has no dice."""
        sets: dict[str, str] = self._facts.get("dice", {})
        return sets.get("{}x{}".format(*shape), sets.get("other"))

    @cached_property
    def hidden_words(self) -> frozenset[str]:
        """Slurs and obscenities, which count if a player finds them, but are never offered."""
        lines = self._lists._read("hidden.txt").decode().splitlines()
        return frozenset(word for line in lines for word in line.partition("#")[0].split())

    def without_hidden(self, words: Iterable[str]) -> list[str]:
        """Those of `words` that may be played, hinted at or listed."""
        return [word for word in words if word not in self.hidden_words]

    @cached_property
    def definitions(self) -> str | None:
        """The path of the archive of definitions, if the language has one."""
        path = self._path("definitions.zip")
        return path if self.code and exists(path) else None  # noqa: PTH110

    def __repr__(self) -> str:
        return f"<Language {self.code or 'unknown'}>"

    def __reduce__(self) -> tuple[Callable[[str | None], "Language"], tuple[str | None]]:
        return language_with_code, (self.code,)

    @cached_property
    def _levels(self) -> bytes:
        return self._unpacked("levels.gz")

    @cached_property
    def _facts(self) -> dict[str, Any]:
        import tomllib  # which a plain solve does without

        return tomllib.loads(self._read("language.toml").decode()) if self.code else {}

    # Plain paths, open and zlib: pathlib, importlib.resources and gzip would slow every start.
    def _path(self, name: str) -> str:
        return f"{dirname(__file__)}/data/{self.code}/{name}"  # noqa: PTH120

    def _read(self, name: str) -> bytes:
        with open(self._path(name), "rb") as file:  # noqa: PTH123
            return file.read()

    def _unpacked(self, name: str) -> bytes:
        packed = self._read(name)
        size = int.from_bytes(packed[-4:], "little")  # from gzip's trailer: it saves zlib a copy
        return zlib.decompress(packed, wbits=16 + zlib.MAX_WBITS, bufsize=size)


ENGLISH: Final = Language("en")
UNKNOWN: Final = Language(None, lender=ENGLISH)


def language_with_code(code: str | None) -> Language:
    return {"en": ENGLISH, None: UNKNOWN}[code]


def guess_language(words: Trie) -> Language:
    """English, if a third of a sample is. French shares a tenth of its words with English."""
    ids = range(0, len(words), len(words) // _SAMPLE_SIZE + 1)
    listed = sum(ENGLISH.level(words.text(at, at + 1).strip()) is not None for at in ids)
    return ENGLISH if listed * 3 >= len(ids) else UNKNOWN
