"""Each language's words in their true spelling, from the Debian package that its folder credits."""

import gzip
import re
from collections.abc import Callable, Iterable
from pathlib import Path

from folders import spelling_of

from boggle._text.letters import without_accents
from boggle.formats.words.hunspell import AffixFile
from boggle.formats.words.inflections import inflected

# Unit symbols, pieces of words, Roman numerals and known mistakes, as the French entries mark them.
_FRENCH_NON_WORDS = r"/\S*(?:\|\||--)|po:(?:pfx|sfx|nbro|err)\b"
# The Portuguese verb forms in á or ê that are neither regular futures nor mere stems.
_IRREGULAR = "(des|re|sobre|tres|pre|pro|ante|entre)?(dá|dê|está|lê|crê|vê|sê)|.*(fará|dirá|trará)"


def _hunspell(name: str, non_words: str = "(?!)") -> Iterable[str]:
    path = Path(f"/usr/share/hunspell/{name}.dic")
    file = AffixFile(path)
    lines = file.with_quoted_flags(path.read_bytes()).decode("utf-8-sig").splitlines()
    text = "\n".join(line for line in lines if not re.search(non_words, line))
    return _without_names("\n".join(inflected(file.stems(text), file)).split("\n"))


def _plain(name: str) -> Iterable[str]:
    return _without_names(Path(f"/usr/share/dict/{name}").read_text("utf-8").split("\n"))


def _without_names(words: Iterable[str]) -> Iterable[str]:
    return filter(str.islower, words)


def _german() -> Iterable[str]:
    """Each line has a word in capitals, and then its true spellings unless it is all lower case."""
    text = gzip.decompress(Path("/usr/share/tanglet/gamedata/de/words").read_bytes()).decode()
    words = (word for line in text.splitlines() for word in line.split()[1:] or [line.lower()])
    return (word for word in words if word[1:].islower())


def _dutch() -> Iterable[str]:
    """Without the stress marks of hét and níét. A last é is French, as in coupé."""
    is_stressed = re.compile("(?!één$).*([áíóú]|é(?!s?$))").match
    return _without_variants("nl", set(_plain("dutch")), is_stressed)


def _portuguese() -> Iterable[str]:
    """Without the stems that stand only before a hyphen, as cortá does in cortá-lo."""
    words = set(_hunspell("pt_BR"))
    lines = Path("/usr/share/hunspell/pt_BR.dic").read_text("utf-8").splitlines()
    entries = {line.partition("/")[0] for line in lines}

    def is_infinitive(word: str) -> bool:
        return word.endswith("r") and word[:-1] + "ndo" in words

    def is_stem(word: str) -> bool:
        return (
            word.endswith(("á", "ê"))
            and is_infinitive(word[:-1] + without_accents(word[-1]) + "r")
            and not is_infinitive(word[:-1])  # of which it would be the future
            and word not in entries
            and not re.fullmatch(_IRREGULAR, word)
        )

    return _without_variants("pt", words, is_stem)


def _without_variants(
    code: str, words: set[str], is_variant: Callable[[str], object]
) -> Iterable[str]:
    """A variant goes only if it is also listed as its tiles spell it, so that no word is lost."""
    on_tiles = spelling_of(code).on_tiles
    return (word for word in words if not (is_variant(word) and on_tiles(word) in words))


SOURCES: dict[str, Callable[[], Iterable[str]]] = {
    "de": _german,
    "es": lambda: _hunspell("es_ES"),
    "fr": lambda: _hunspell("fr", _FRENCH_NON_WORDS),
    "nl": _dutch,
    "pl": lambda: _plain("polish"),
    "pt": _portuguese,
    "ru": lambda: _hunspell("ru_RU"),
}
