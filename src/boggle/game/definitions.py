"""What words mean, from the part of WordNet 3.0 that the bundled words need.

definitions.zip has a member for each pair of first letters, so a look-up unpacks little. A
line of it is a word, a part of speech and a lemma, with tabs between them. If the word is its own
lemma its glosses follow; otherwise they are on the lemma's line. A word's lines are together, the
likeliest first. scripts/build_definitions.py writes the file.
"""

from functools import lru_cache
from typing import NamedTuple
from urllib.parse import quote
from zipfile import ZipFile

from boggle._text.letters import normalize, without_accents
from boggle.errors import BoggleError
from boggle.language import ENGLISH, Language


class Sense(NamedTuple):
    """One meaning of a word. `lemma` is the form that a dictionary lists: goose, for geese."""

    lemma: str
    part_of_speech: str  # noun, verb, adjective or adverb
    gloss: str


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
        Sense(lemma, part, gloss)
        for part, lemma, *_ in _lines(archive, without_accents(normalize(word.strip())))
        for its_part, its_lemma, *glosses in _lines(archive, lemma)
        if (its_part, its_lemma) == (part, lemma)
        for gloss in glosses
    )


def headings(language: Language, word: str) -> dict[str, list[str]]:
    """The glosses of `word`, under headings such as "noun" and "goose, noun"."""
    grouped: dict[str, list[str]] = {}
    for lemma, part, gloss in senses_in(language, word):
        grouped.setdefault(part if lemma == word else f"{lemma}, {part}", []).append(gloss)
    return grouped


def wiktionary_url(word: str, language: Language = ENGLISH) -> str:
    """The page of `word`, in its true spelling. The English edition has every language's words."""
    page = quote(word, safe="", errors="surrogateescape")
    return f"https://{language.code or ENGLISH.code}.wiktionary.org/wiki/{page}"


def _lines(archive: str, word: str) -> list[list[str]]:
    """The fields that follow `word` on each of its lines."""
    start = f"{word}\t"
    lines = _member(archive, word[:2]) if word.isalpha() else []
    return [line.split("\t")[1:] for line in lines if line.startswith(start)]


@lru_cache(maxsize=8)
def _member(path: str, first_letters: str) -> list[str]:
    with ZipFile(path) as archive:
        name = f"{first_letters}.tsv"
        return archive.read(name).decode().splitlines() if name in archive.namelist() else []
