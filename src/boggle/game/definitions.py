"""What words mean, from WordNet 3.0, the 1913 Webster and glosses that a language model wrote.

definitions.zip has a member for each pair of first letters, so a look-up unpacks little. A
line of it is a word, a part of speech and a lemma, with tabs between them. If the word is its own
lemma its glosses follow, each after the one letter that marks its source; otherwise they are on the
lemma's line. A word's lines are together, the likeliest first. scripts/build_definitions.py writes
the file.
"""

from functools import cache, lru_cache
from io import BytesIO
from pathlib import Path
from typing import Final, NamedTuple, Self
from urllib.parse import quote
from zipfile import ZipFile

from boggle._text.letters import normalize, without_accents
from boggle.errors import BoggleError
from boggle.language import ENGLISH, Language

WORDNET, WEBSTER, MODEL = "NWM"
_SOURCES: Final = {WORDNET: "WordNet 3.0", WEBSTER: "Webster 1913", MODEL: "model-written"}


class _Meaning(NamedTuple):
    lemma: str
    part_of_speech: str  # such as noun, verb or pronoun
    gloss: str


class Sense(_Meaning):
    """One meaning of a word. `lemma` is the form that a dictionary lists: goose, for geese.

    It unpacks and compares as a tuple of three, of which `source` is no part.
    """

    _source = _SOURCES[WORDNET]  # for a pickle that names none

    def __new__(cls, lemma: str, part_of_speech: str, gloss: str, source: str = _source) -> Self:
        sense = super().__new__(cls, lemma, part_of_speech, gloss)
        sense._source = source
        return sense

    @property
    def source(self) -> str:
        """One of "WordNet 3.0", "Webster 1913" and "model-written"."""
        return self._source

    def to_dict(self) -> dict[str, str]:
        """What `boggle define` prints for it as JSON."""
        return {**self._asdict(), "source": self.source}

    def _replace(self, /, **changes: str) -> Self:
        return type(self)(**self.to_dict() | changes)

    __replace__ = _replace

    def __repr__(self) -> str:
        return f"{super().__repr__()[:-1]}, source={self.source!r})"


def define(word: str) -> tuple[Sense, ...]:
    """The meanings of an English `word`, the likeliest first. Empty if none is bundled."""
    if not isinstance(word, str):
        raise BoggleError(f"a word must be a string, not {type(word).__name__}")
    return senses_in(ENGLISH, word)


def senses_in(language: Language, word: str) -> tuple[Sense, ...]:
    """As `define`, for a word of any language: the French chat is no conversation."""
    if (archive := language.definitions) is None:
        return ()
    return tuple(
        Sense(lemma, part, gloss[1:], _SOURCES[gloss[0]])
        for part, lemma, *_ in _lines(archive, without_accents(normalize(word.strip())))
        for its_part, its_lemma, *glosses in _lines(archive, lemma)
        if (its_part, its_lemma) == (part, lemma)
        for gloss in glosses
    )


def headings(language: Language, word: str) -> dict[str, list[str]]:
    """The glosses of `word`, under headings such as "goose, noun (WordNet 3.0)"."""
    grouped: dict[str, list[str]] = {}
    for sense in senses_in(language, word):
        lemma, part, gloss = sense
        kind = part if lemma == word else f"{lemma}, {part}"
        grouped.setdefault(f"{kind} ({sense.source})", []).append(gloss)
    return grouped


def wiktionary_url(word: str, language: Language = ENGLISH) -> str:
    """The page of `word`, in its true spelling. The English edition has every language's words."""
    page = quote(word, safe="", errors="surrogateescape")
    return f"https://{language.code or ENGLISH.code}.wiktionary.org/wiki/{page}"


def _lines(archive: str, word: str) -> list[list[str]]:
    """The fields that follow `word` on each of its lines."""
    if not word.isalpha():
        return []
    _, *rests = _member(archive, word[:2]).split(f"\n{word}\t")
    return [rest.partition("\n")[0].split("\t") for rest in rests]


@lru_cache(maxsize=64)
def _member(path: str, first_letters: str) -> str:
    """Its text, in which a line break comes before every line."""
    archive, name = _archive(path), f"{first_letters}.tsv"
    return "\n" + archive.read(name).decode() if name in archive.namelist() else ""


@cache
def _archive(path: str) -> ZipFile:
    """Its directory takes longer to read than a member does. In memory, it holds no file open."""
    return ZipFile(BytesIO(Path(path).read_bytes()))
