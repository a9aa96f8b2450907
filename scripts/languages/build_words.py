"""Builds the words.xz of each language in src/boggle/data/. docs/languages.md gives the method.

python scripts/languages/build_words.py [CODE...]
"""

import re
import sys
import textwrap
from collections.abc import Iterable
from itertools import product

from commonness import frequencies, level_of
from folders import DATA, HERE, facts_of, spelling_of
from sources import SOURCES

from boggle.formats.words.packed import RAREST_LEVEL, pack

VOWELS = "aeiouyąęóаеиоуыэюя"


def corrections_of(code: str) -> dict[str, list[str]]:
    """The words under each heading of the language's corrections: add, drop, or a level."""
    text = re.sub("#.*", "", (HERE / f"corrections/{code}.txt").read_text("utf-8"))
    _, *parts = re.split(r"\[(\w+)\]", text)
    return {heading: words.split() for heading, words in zip(parts[::2], parts[1::2], strict=True)}


def build(code: str, source: Iterable[str]) -> dict[str, int]:
    """The words of `source` that count, and their levels, in the order of their tiles."""
    facts, corrections = facts_of(code), corrections_of(code)
    added, dropped = corrections.pop("add", []), set(corrections.pop("drop", []))
    corrected = {word: int(level) for level, words in corrections.items() for word in words}

    words = list({word for word in source if word.isalpha() and word.lower() not in dropped})
    tiles = spelling_of(code).on_tiles("\n".join(words + added)).split("\n")
    # What has no vowel is an abbreviation, unless the corrections vouch for it.
    is_spelled = re.compile(f"[{facts['alphabet']}]{{2,}}").fullmatch
    has_vowel = re.compile(f"[{VOWELS}]").search
    kept = sorted(
        (on_tiles, word)
        for on_tiles, word in zip(tiles, words + added, strict=True)
        if is_spelled(on_tiles) and (has_vowel(on_tiles) or word.lower() in corrected)
        if not re.search("[ªº]", word)  # of ordinals, though they are read as a and o
    )
    levels = {word: corrected.get(word.lower()) or level_of(word, code) for _, word in kept}
    if unknown := corrected.keys() - map(str.lower, levels):
        raise SystemExit(f"{code}: corrections of words that are not listed: {' '.join(unknown)}")
    return levels


def roman_numerals() -> set[str]:
    """Those that are no words too, as di, vi and mix are."""
    digits = ["", "a", "aa", "aaa", "ab", "b", "ba", "baa", "baaa", "ac"]
    places = [
        [digit.translate(str.maketrans("abc", letters)) for digit in digits]
        for letters in ("cdm", "xlc", "ivx")
    ]
    numerals = map("".join, product(["", "m", "mm", "mmm"], *places))
    return {numeral for numeral in numerals if len(numeral) > 2} - {"mix"}


def write_excluded(code: str) -> None:
    heading = "# Roman numerals, and model-labelled abbreviations, that the installed lists hold."
    words = " ".join(sorted(roman_numerals().union(corrections_of(code)["drop"])))
    (DATA / code / "excluded.txt").write_text(f"{heading}\n{textwrap.fill(words, 100)}\n", "utf-8")


def write(code: str, levels: dict[str, int]) -> None:
    facts, folder = facts_of(code), DATA / code
    if "installed" in facts:
        levels = {word: level for word, level in levels.items() if level < RAREST_LEVEL}
        write_excluded(code)
    else:
        count = len(set(spelling_of(code).on_tiles("\n".join(levels)).split()))
        text = (folder / "language.toml").read_text("utf-8")
        text = re.sub(r"(?m)^word_count = \d+", f"word_count = {count}", text)
        (folder / "language.toml").write_text(text, "utf-8")
    size = (folder / "words.xz").write_bytes(pack(levels))
    print(f"{code}: {len(levels):,} spellings in {size:,} bytes")


def source_of(code: str) -> Iterable[str]:
    """A language whose words cannot be bundled has wordfreq's, for their levels alone."""
    return SOURCES[code]() if code in SOURCES else frequencies(code)


if __name__ == "__main__":
    for code in sys.argv[1:] or sorted(path.stem for path in HERE.glob("corrections/*.txt")):
        write(code, build(code, source_of(code)))
