"""Language: how words are spelled on tiles, the words, how common each is, the dice, and more.

A language is its folder in data/, whose language.toml states all that is not a list.
"""

import re
import reprlib
import zlib
from collections.abc import Callable, Iterable
from functools import cache, cached_property, partial
from os.path import exists, expanduser
from pathlib import Path
from typing import TYPE_CHECKING, Any, Final, Literal, TypeAlias, final

from boggle._checks import Progress
from boggle._core.trie import Trie
from boggle._text.letters import alphabetical
from boggle._text.phrases import joined
from boggle._text.spelling import USUAL_SPELLING, Spelling
from boggle.errors import BoggleError, WordListError, option
from boggle.formats.words.built import BuiltWords, built_from_packed
from boggle.formats.words.cache import cached

if TYPE_CHECKING:
    from boggle._text.catalogue import Catalogue

EVERYDAY_LEVEL: Final = 40  # has skier, cola and hippo; the next level brings lisle, pone and sloe
UNLISTED: Final = 255
_SAMPLE_SIZE: Final = 256
_DATA: Final = Path(__file__).with_name("data")
_LISTS: Final = "words.xz", "words.txt.gz", "levels.gz"  # English has the last two
_GZIP: Final = 16 + zlib.MAX_WBITS

# Which accents the tiles have: those of the language's rule, all, none, or those of its Scrabble.
Accents: TypeAlias = Literal["usual", "kept", "folded", "scrabble"]


@final
class Language:
    """There is one for each `code` and `spelling`. Files are read on first use.

    UNKNOWN has the code None. Its words keep their English levels, and none is hidden.
    """

    def __init__(
        self,
        code: str | None,
        accents: Accents = "usual",
        spelling: Spelling = USUAL_SPELLING,
        lender: "Language | None" = None,
    ) -> None:
        self.code: Final = code
        self.accents: Final = accents
        self.spelling: Final = spelling
        self._folder = _DATA / str(code)
        self._lists = lender or self
        self._listed: BuiltWords | None = None

    @property
    def facts(self) -> dict[str, Any]:
        """Its language.toml."""
        return _facts(self.code) if self.code else {}

    @property
    def name(self) -> str:
        """In English."""
        return str(self.facts.get("name", "unknown"))

    @property
    def for_scrabble(self) -> "Language":
        """The language as its Scrabble spells it, unless other accents were asked for."""
        return language_with_code(self.code, "scrabble") if self.accents == "usual" else self

    # The words

    @property
    def is_bundled(self) -> bool:
        """Whether the package has its words. If not, they come from `installed_list`."""
        return self is ENGLISH or "installed" not in self.facts  # a plain solve reads no facts

    def listed(self, progress: Progress | None = None) -> BuiltWords:
        """The words whose levels are known: all of them, if they are bundled."""
        if self._listed is None:
            sources = [path for name in _LISTS if (path := self._folder / name).exists()]
            name = repr((self.code, self.spelling))
            self._listed = cached(name, sources, partial(self._built, progress))
        return self._listed

    def installed_list(self) -> str:
        installed = self.facts["installed"]
        for path in filter(exists, map(expanduser, installed["paths"])):
            return str(path)
        raise WordListError(
            f"no {self.name} word list is installed, and none may be bundled: "
            f"{installed['advice']}, or name a list of your own"
        )

    @property
    def excluded_words(self) -> frozenset[str]:
        """What an installed list has that is no word."""
        return frozenset(self._spelled("excluded.txt").split())

    @property
    def has_true_spellings(self) -> bool:
        """Whether it writes any word otherwise than the tiles do."""
        return self not in (ENGLISH, UNKNOWN)

    def true_spellings(self, word: str) -> tuple[str, ...]:
        """How it writes a listed word, the commonest way first, if not as the tiles spell it."""
        table = self.listed().spellings if self.has_true_spellings else None
        return table.of(word) if table else ()

    def in_order(self, words: Iterable[str]) -> list[str]:
        """As its readers sort them: ł before m. A list of no known language goes by code points."""
        return alphabetical(list(words)) if self.has_true_spellings else sorted(words)

    # How common they are

    @property
    def knows_commonness(self) -> bool:
        """Whether the levels are the language's own, and so tell its everyday words."""
        return self._lists is self

    def level(self, word: object) -> int | None:
        """How common `word` is, from 10 to 80; None if it is not listed."""
        if not isinstance(word, str):
            return None
        listed = self._lists.listed()
        index = listed.trie.index(self.spelling.on_tiles(word))
        return None if index < 0 else listed.levels[index]

    def levels(self, trie: Trie) -> bytes:
        """Each word's level, or UNLISTED, by its id in `trie`."""
        listed, levels = self._lists.listed().trie, self._lists.listed().levels
        if trie is listed:
            return levels
        levels += bytes([UNLISTED])  # which is where an id of -1 points
        return bytes(map(levels.__getitem__, trie.indexes_in(listed)))

    # The game

    def dice_for(self, shape: tuple[int, int]) -> str | None:
        """The name of the set that a board of `shape` rolls. None if no set has all the tiles."""
        sets: dict[str, str] = {} if self.accents == "kept" else self.facts.get("dice", {})
        return sets.get("{}x{}".format(*shape), sets.get("other"))

    @cached_property
    def scrabble_values(self) -> dict[str, int]:
        """The value of each tile of its own edition. Empty if it has none but the English."""
        by_value: dict[str, str] = self.facts.get("scrabble", {})
        return {tile: int(value) for value, tiles in by_value.items() for tile in tiles.split()}

    @cached_property
    def hidden_words(self) -> frozenset[str]:
        """Slurs and obscenities, which count if a player finds them, but are never offered."""
        return frozenset(word for word, kinds in self._hidden.items() if "family" not in kinds)

    @cached_property
    def words_off_family_boards(self) -> frozenset[str]:
        """The hidden words, and those that are no slur but that no teacher would print."""
        # Where tiles have accents, a reader still sees the word in its letters without them.
        usual = language_with_code(self.code)
        return frozenset(self._hidden | usual._hidden)

    @cached_property
    def obscure_words(self) -> frozenset[str]:
        """Those of `words_off_family_boards` that a child would not know or notice."""
        return frozenset(word for word, kinds in self._hidden.items() if "obscure" in kinds)

    def without_hidden(self, words: Iterable[str]) -> list[str]:
        """Those of `words` that may be played, hinted at or listed."""
        return [word for word in words if word not in self.hidden_words]

    @property
    def for_families(self) -> "Language":
        """Whose hidden words a family board avoids: the English ones, for want of any other."""
        return self._lists

    @cached_property
    def definitions(self) -> str | None:
        """The path of the archive of definitions, if the language has one."""
        path = self._folder / "definitions.zip"
        return str(path) if path.exists() else None

    @cached_property
    def catalogue(self) -> "Catalogue":
        """Its text for the pages and the worksheets: the English, if it has none."""
        from boggle._text.catalogue import Catalogue  # which a solve does without

        if self.code is None or not (self._folder / "text.toml").exists():
            return ENGLISH.catalogue
        return Catalogue(self.code, _toml(self._folder / "text.toml"))

    def __repr__(self) -> str:
        return f"<Language {self.code or 'unknown'}>"

    def __reduce__(self) -> tuple[Callable[..., "Language"], tuple[str | None, Accents]]:
        return language_with_code, (self.code, self.accents)

    @cached_property
    def _hidden(self) -> dict[str, list[str]]:
        """Each word of hidden.txt, with the kinds that its line names before a colon."""
        lines = self._spelled("hidden.txt").splitlines()
        parts = (line.rpartition(":") for line in lines)
        return {word: kinds.split() for kinds, _, words in parts for word in words.split()}

    def _built(self, progress: Progress | None) -> BuiltWords:
        if (packed := self._folder / "words.xz").exists():
            return built_from_packed(packed.read_bytes(), self.spelling, progress)
        words, levels = (
            zlib.decompress((self._folder / name).read_bytes(), wbits=_GZIP)
            for name in ("words.txt.gz", "levels.gz")
        )
        return BuiltWords(Trie([words.decode()]), levels=levels)

    def _spelled(self, name: str) -> str:
        """A file, if there is one, as tiles spell it and without its comments."""
        path = self._folder / name
        text = path.read_text("utf-8") if path.exists() else ""
        return self.spelling.on_tiles(re.sub("#.*", "", text))


ENGLISH: Final = Language("en")
UNKNOWN: Final = Language(None, lender=ENGLISH)
_made: Final[dict[tuple[str, Spelling], Language]] = {}


def languages() -> list[Language]:
    """Every language, in the order of the codes."""
    return list(map(language_with_code, _codes()))


def language_with_code(code: str | None, accents: Accents = "usual") -> Language:
    """English has no rule for accents, so its lists are read as those of no language are."""
    if code in (None, ENGLISH.code):
        return ENGLISH if code else UNKNOWN
    if code not in _codes():
        raise _no_such_language(code)
    usual = Spelling.of_language(_facts(code)["spelling"])
    spelling = {
        "usual": usual,
        "kept": usual.with_all_accents(),
        "folded": usual.with_no_accents(),
        "scrabble": usual.with_tiles(" ".join(_facts(code)["scrabble"].values()).split()),
    }[accents]
    language = Language(code, "usual" if spelling == usual else accents, spelling)
    return _made.setdefault((code, spelling), language)


def resolve_language(
    name: str | None, *, keep_accents: bool = False, fold_accents: bool = False
) -> Language | None:
    """The Language meant by the arguments of a public function: de, de_DE.UTF-8 or German."""
    if keep_accents and fold_accents:
        raise BoggleError(
            option("keep_accents") + " and " + option("fold_accents") + " clash: leave one out"
        )
    if name is None:
        return None
    if not isinstance(name, str):
        raise _no_such_language(name)
    plain = Spelling(fold_accents=True).word
    wanted = plain(re.split("[-_.@]", name.strip())[0])
    named = (
        code
        for code in _codes()
        for facts in [_facts(code)]
        if wanted in map(plain, [facts["name"], facts["own_name"], *facts["aliases"]])
    )
    code = wanted if wanted in _codes() else next(named, name)
    return language_with_code(
        code, "kept" if keep_accents else "folded" if fold_accents else "usual"
    )


def guess_language(words: Trie) -> Language:
    """English, if a third of a sample is. French shares a tenth of its words with English."""
    ids = range(0, len(words), len(words) // _SAMPLE_SIZE + 1)
    listed = sum(ENGLISH.level(words.text(at, at + 1).strip()) is not None for at in ids)
    return ENGLISH if listed * 3 >= len(ids) else UNKNOWN


def _no_such_language(name: object) -> BoggleError:
    known = joined((f"{language.code} ({language.name})" for language in languages()), "or")
    return BoggleError(
        f"there is no language {reprlib.repr(name)}: choose {known}; "
        "for any other, give a word list alone"
    )


@cache
def _codes() -> tuple[str, ...]:
    return tuple(sorted(path.parent.name for path in _DATA.glob("*/language.toml")))


@cache
def _facts(code: str) -> dict[str, Any]:
    return _toml(_DATA / code / "language.toml")


def _toml(path: Path) -> dict[str, Any]:
    import tomllib  # which a plain solve does without

    return tomllib.loads(path.read_text("utf-8"))
