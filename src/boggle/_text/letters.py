"""What counts as a letter, and the one form in which words and tiles are compared."""

import re
import unicodedata
from collections.abc import Collection, Mapping
from functools import lru_cache

_FINAL_FORMS = dict(zip("ςךםןףץ", "σכמנפצ", strict=True))  # each with its plain form
# Letters that keyboards write in two ways. Each way is right somewhere, as ş is in Turkish and ș in
# Romanian, so a tile or a word keeps its own, and only comparisons join them.
TWINS = (("\u064a", "\u06cc"), ("\u0643", "\u06a9"), ("ş", "ș"), ("ţ", "ț"))
_JOINERS = "\u200c\u200d"  # they only choose the shapes of the letters beside them
_MOST_MARKS = 30  # on one letter; Unicode's own bound for text that is safe to stream
_ACCENTS = "[\u0300-\u036f·]+"  # not every mark: the vowel signs of Indic scripts must stay
# Letters that Unicode does not take apart, as they are spelled where only a-z is at hand.
_PLAIN_SPELLINGS = dict(zip("đħıłøŧæœß", [*"dhilot", "ae", "oe", "ss"], strict=True))
# Soft hyphens, zero-width spaces, joiners, direction marks and emoji selectors.
_INVISIBLE = "[\xad\u061c\u200b-\u200f\u202a-\u202e\u2060\u2066-\u2069\ufe0e\ufe0f\ufeff]"
_MIDDLE_DOT = "·"  # of Catalan's l·l. It counts as a mark of the first l


def normalize(text: str) -> str:
    """`text` as tiles spell it: in `lower_case`, with plain letters for final ones such as ς.

    A letter gives the same result wherever it stands, so that tiles join up to words.
    """
    return without_final_forms(lower_case(text))


def without_final_forms(text: str) -> str:
    if not text.isascii():
        for final, plain in _FINAL_FORMS.items():
            text = text.replace(final, plain)
    return text


def with_one_twin(text: str, alphabet: str = "") -> str:
    """`text` with one way to write each of the TWINS: that of `alphabet`, or else the first."""
    for first, second in () if text.isascii() else TWINS:
        text = text.replace(first, second) if second in alphabet else text.replace(second, first)
    return text


def other_forms(counts: Mapping[str, int]) -> dict[str, str]:
    """The letters that a lexicon files under another, if its words have each so often.

    Of twins the commoner stands for both, so that dice show the letters that the list has.
    """
    ranked = (sorted(pair, key=lambda twin: -counts.get(twin, 0)) for pair in TWINS)
    return _FINAL_FORMS | {rare: usual for usual, rare in ranked}


def lower_case(text: str) -> str:
    """`text` as a lexicon keeps it: in plain lower-case letters with composed accents.

    ß stays ß, İ is i and ĳ is ij.
    """
    if text.isascii():
        return text.lower()
    for joiner in _JOINERS:
        text = text.replace(joiner, "")
    lower = text.lower()
    if not unicodedata.is_normalized("NFKC", lower):
        lower = composed(unstyled(text).lower())
    # U+02BC is an apostrophe that Unicode files under letters.
    lower = lower.replace("\u02bc", "'")
    return composed(re.sub("i\u0307+", "i", lower)) if "\u0307" in lower else lower


def unstyled(text: str, *, one_for_one: bool = False) -> str:
    """`text` with plain letters for those that are full-width, bold, circled or joined.

    `one_for_one` leaves those such as ĳ, which are several.
    """
    for char in () if text.isascii() else set(text):
        if (plain := _plain_letter(char)) != char and not (one_for_one and plain[1:]):
            text = text.replace(char, plain)
    return text


@lru_cache(maxsize=4096)
def _plain_letter(char: str) -> str:
    name = unicodedata.name(char, "")
    # NFKC would turn ㄱ into a part of a syllable, and split Thai ำ in two.
    if re.search("HANGUL|THAI|LAO", name):
        return char
    plain = unicodedata.normalize("NFKC", char)
    if char.isalpha() and all(part.isalpha() or is_mark(part) for part in plain):
        return plain
    # A letter in a circle or a square is a symbol, which NFKC may not know. So is ™, which stays.
    framed = re.search(r"(?:LATIN CAPITAL|LATIN SMALL|INDICATOR SYMBOL) LETTER ([A-Z])$", name)
    if framed and unicodedata.category(char) == "So":
        return framed[1].lower() if "SMALL" in name else framed[1]
    return char


def visible(text: str) -> str:
    """`text` without the characters that show nothing and spell nothing."""
    return text if text.isascii() else re.sub(_INVISIBLE, "", text)


def without_accents(text: str) -> str:
    """Normalised `text` without its accents. It may grow: œ becomes oe, and ß becomes ss."""
    if text.isascii():
        return text
    text = re.sub(_ACCENTS, "", unicodedata.normalize("NFD", text))
    for letter, plain in _PLAIN_SPELLINGS.items():
        text = text.replace(letter, plain)
    return composed(text)


def alphabetical(words: Collection[str]) -> list[str]:
    """Sorted so that a letter with an accent comes straight after its plain form."""
    letters = sorted(set("".join(words)), key=lambda letter: (without_accents(letter), letter))
    ranks = {ord(letter): rank for rank, letter in enumerate(letters)}
    return sorted(words, key=lambda word: word.translate(ranks))


def is_word(text: str) -> bool:
    """Whether `text` is one or more letters, each with any combining marks, and nothing else."""
    if text.isascii() or text.isalpha():
        return text.isalpha()
    if _MIDDLE_DOT in text and re.search("(?i)(?<!l)·|·[^l]", text):
        return False
    return text[:1].isalpha() and all(char.isalpha() or is_mark(char) for char in set(text))


def split_letters(text: str) -> list[str]:
    """The characters of `text` as a reader sees them: marks stay with what they follow."""
    if text.isascii() or not (marks := marks_in(text)):
        return list(text)
    return re.findall(f"(?s).[{marks}]*", text)


def word_length(word: str) -> int:
    """How many letters a reader sees in `word`."""
    return len(word) if word.isalpha() else sum(not is_mark(char) for char in word)


def is_mark(char: str) -> bool:
    """Whether `char` combines with the character before it."""
    return unicodedata.category(char)[0] == "M" or char == _MIDDLE_DOT


def marks_in(text: str) -> str:
    """The distinct combining marks in `text`."""
    return "".join(sorted(filter(is_mark, set(text))))


def composed(text: str) -> str:
    """`text` with each accent joined to its letter, where Unicode can."""
    if unicodedata.is_normalized("NFC", text):
        return text
    # Python sorts a letter's marks in quadratic time, so an absurd pile of them is cut short.
    if re.search(rf"[^\w\0-\u02ff]{{{_MOST_MARKS}}}", text) and (marks := marks_in(text)):
        text = re.sub(f"([{marks}]{{{_MOST_MARKS}}})[{marks}]+", r"\1", text)
    return unicodedata.normalize("NFC", text)
