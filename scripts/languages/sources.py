"""Each language's words in their true spelling, from the Debian package that its folder credits."""

import gzip
import re
from collections.abc import Callable, Iterable
from pathlib import Path

from boggle.formats.words.hunspell import AffixFile
from boggle.formats.words.inflections import inflected

# Unit symbols, pieces of words, Roman numerals and known mistakes, as the French entries mark them.
_FRENCH_NON_WORDS = r"/\S*(?:\|\||--)|po:(?:pfx|sfx|nbro|err)\b"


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


SOURCES: dict[str, Callable[[], Iterable[str]]] = {
    "de": _german,
    "es": lambda: _hunspell("es_ES"),
    "fr": lambda: _hunspell("fr", _FRENCH_NON_WORDS),
    "nl": lambda: _plain("dutch"),
    "pl": lambda: _plain("polish"),
    "pt": lambda: _hunspell("pt_BR"),
    "ru": lambda: _hunspell("ru_RU"),
}
