"""What counts as a letter, and the one spelling in which words and tiles are compared."""

import re
import unicodedata

_MOST_MARKS = 30  # on one letter; Unicode's own bound for text that is safe to stream
_ACCENTS = "[\u0300-\u036f]+"  # not every mark: the vowel signs of Indic scripts must stay
# Letters that Unicode does not take apart, as they are spelled where only a-z is at hand.
_PLAIN_SPELLINGS = dict(zip("đħıłøŧæœĳß", [*"dhilot", "ae", "oe", "ij", "ss"], strict=True))


def normalize(text: str) -> str:
    """`text` in lower case with composed accents.

    A letter gives the same result wherever it stands, so that tiles join up to words: ß stays ß,
    İ is i, and both sigmas are σ.
    """
    if text.isascii():
        return text.lower()
    # U+02BC is an apostrophe that Unicode files under letters.
    text = _composed(text.lower().replace("ς", "σ").replace("\u02bc", "'"))
    if "\u0307" in text:
        text = _composed(re.sub("i\u0307+", "i", text))
    return text


def fold_accents(text: str) -> str:
    """Normalised `text` without its accents. It may grow: œ becomes oe, and ß becomes ss."""
    if text.isascii():
        return text
    text = re.sub(_ACCENTS, "", unicodedata.normalize("NFD", text))
    for letter, plain in _PLAIN_SPELLINGS.items():
        text = text.replace(letter, plain)
    return _composed(text)


def is_word(text: str) -> bool:
    """Whether `text` is one or more letters, each with any combining marks, and nothing else."""
    if text.isascii() or text.isalpha():
        return text.isalpha()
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
    return unicodedata.category(char)[0] == "M"


def marks_in(text: str) -> str:
    """The distinct combining marks in `text`."""
    return "".join(sorted(filter(is_mark, set(text))))


def _composed(text: str) -> str:
    if unicodedata.is_normalized("NFC", text):
        return text
    # Python sorts a letter's marks in quadratic time, so an absurd pile of them is cut short.
    if re.search(rf"[^\w\0-\u02ff]{{{_MOST_MARKS}}}", text) and (marks := marks_in(text)):
        text = re.sub(f"([{marks}]{{{_MOST_MARKS}}})[{marks}]+", r"\1", text)
    return unicodedata.normalize("NFC", text)
