"""Derive the bundled word list from Debian's `scowl` package, and word_supplement.txt.

    sudo apt-get install scowl
    .venv/bin/python scripts/build_word_list.py

The same package gives the same files: they hold no date or name.
"""

import argparse
import gzip
import re
from collections.abc import Iterator
from pathlib import Path

from boggle._text.letters import without_accents

LARGEST_SIZE = 80
BUNDLED = Path(__file__).parents[1] / "src/boggle/data/en"
SUPPLEMENT = Path(__file__).with_name("word_supplement.txt")
# SCOWL gives a variant the size of the usual spelling, which would make "nite" and "tost" everyday
# words. So each kind of spelling has a least level.
LEAST_LEVELS = {
    **dict.fromkeys(["english", "american", "british", "british_z"], 0),
    **dict.fromkeys(["variant_1", "british_variant_1"], 50),
    **dict.fromkeys(["variant_2", "variant_3", "british_variant_2"], 55),
}
# The size of "col" and "fem" is that of the abbreviation, not of the word.
LEAST_LEVEL_OF_ABBREVIATIONS = 50
LEAST_LEVEL_OF_LONG_COMPARISONS = 55

# Other entries without a, e, i, o, u or y are symbols and the plurals of letters: kb, lx, cs.
WORDS_WITHOUT_VOWELS = """
    brr brrr crwth crwths cwm cwms hm hmm mm nth pfft phpht pht psst pwn pwns sh shh tsk tsks tsktsk
    tsktsks zzz
"""
# SCOWL files these under abbreviations alone, but players accept them: all are in ENABLE2K.
WORDS_FILED_AS_ABBREVIATIONS = """
    aa ab abamp abs ae aff al alt ar att ave aw bal bio bo bot bro bros col comp consol cor cos
    cosec cotan cum dag dal del dev dol dom dup ed eds eff el emf eng fas fem gen guar hist hm hon
    hyp incog intro jun jus lang lat lav lex li lin ling litho mach mag maths max med mem mixt mm mo
    mol mon mor morph mos mun mus nom nos oe op os pam para ped pend perp phon phot photog plat
    prelim prog pseud psi rad rec reg rem res ret rom sae scot sculp sec sel sen ser soph stat syn
    tel therm tinct trans trop var vert vis
"""


def read_levels(folder: Path, kind: str) -> dict[str, int]:
    """Each a-z entry of two letters or more, with the smallest size that has it."""
    levels: dict[str, int] = {}
    for spelling, least in LEAST_LEVELS.items():
        for path in folder.glob(f"{spelling}-{kind}.*"):
            size = int(path.suffix[1:])
            if size <= LARGEST_SIZE:
                text = without_accents(path.read_text(encoding="utf-8"))
                for word in re.findall("(?m)^[a-z]{2,}$", text):
                    levels[word] = min(max(size, least), levels.get(word, LARGEST_SIZE))
    return levels


def read_supplement() -> dict[str, int]:
    """Each word of the supplement, with the level in the brackets above it."""
    text = re.sub("#.*", "", SUPPLEMENT.read_text(encoding="utf-8"))
    sections = re.findall(r"\[(\d+)\]([^[]*)", text)
    return {word: int(level) for level, words in sections for word in words.split()}


def long_comparisons(levels: dict[str, int]) -> Iterator[str]:
    """Forms such as "honester" and "uniquest", for which English says "more" and "most".

    SCOWL gives them the size of the adjective. An adjective of one syllable does take -er and -est,
    and so does one that ends in -y, -le or -ow.
    """
    for stem in (word.removesuffix("est") for word in levels if word.endswith("est")):
        syllables = len(re.findall("[aeiouy]+", re.sub("(?<=[gq])u", "", stem)))
        adjectives = stem, f"{stem}e", re.sub("ll$", "l", stem)
        is_adjective = f"{stem}er" in levels and any(word in levels for word in adjectives)
        if is_adjective and syllables > 1 and not re.search("(i|[bcdgkpt]l|ow)$", stem):
            yield f"{stem}est"
            if levels.get(f"{stem}ers") != levels[f"{stem}er"]:  # or it is a noun too
                yield f"{stem}er"


def choose_words(folder: Path) -> dict[str, int]:
    """The bundled words in alphabetical order, with their levels."""
    abbreviations = read_levels(folder, "abbreviations")
    levels = {
        word: max(abbreviations[word], LEAST_LEVEL_OF_ABBREVIATIONS)
        for word in WORDS_FILED_AS_ABBREVIATIONS.split()
    }
    levels |= read_levels(folder, "words")
    for word in list(long_comparisons(levels)):
        levels[word] = max(levels[word], LEAST_LEVEL_OF_LONG_COMPARISONS)
    levels |= read_supplement()
    without_vowels = set(WORDS_WITHOUT_VOWELS.split())
    return {
        word: levels[word]
        for word in sorted(levels)
        if re.search("[aeiouy]", word) or word in without_vowels
    }


def difference_from_release(levels: dict[str, int]) -> str:
    """The new text of words-1.1.0.tsv: the level in 1.1.0 of each word that differs, or 0."""
    words = gzip.decompress((BUNDLED / "words.txt.gz").read_bytes()).decode().split()
    then = dict(zip(words, gzip.decompress((BUNDLED / "levels.gz").read_bytes()), strict=True))
    lines = (BUNDLED / "words-1.1.0.tsv").read_text("utf-8").splitlines()
    then |= {word: int(level) for word, level in map(str.split, lines)}
    differing = sorted(word for word in then | levels if then.get(word, 0) != levels.get(word, 0))
    return "".join(f"{word}\t{then.get(word, 0)}\n" for word in differing)


def read_notices(readme: Path) -> bytes:
    """The README's section on copyright. Debian's own `copyright` file is an older copy of it."""
    text = gzip.decompress(readme.read_bytes())
    start, end = text.index(b"COPYRIGHT, SOURCES, and CREDITS:"), text.index(b"FUTURE PLANS:")
    return text[start:end].rstrip() + b"\n"


def write_packed(path: Path, content: bytes) -> None:
    with path.open("wb") as file, gzip.GzipFile("", "wb", fileobj=file, mtime=0) as packed:
        packed.write(content)


def main() -> None:
    parser = argparse.ArgumentParser(description="Derive the bundled word list from SCOWL.")
    parser.add_argument("--scowl", type=Path, default=Path("/usr/share/dict/scowl"))
    parser.add_argument("--readme", type=Path, default=Path("/usr/share/doc/scowl/README.gz"))
    parser.add_argument("--output", type=Path, default=BUNDLED)
    options = parser.parse_args()
    for needed in (options.scowl / "english-words.10", options.readme):
        if not needed.is_file():
            parser.error(f"{needed} is missing: install Debian's scowl package")

    levels = choose_words(options.scowl)
    options.output.mkdir(parents=True, exist_ok=True)
    (options.output / "words-1.1.0.tsv").write_text(difference_from_release(levels), "utf-8")
    write_packed(options.output / "words.txt.gz", "".join(f"{word}\n" for word in levels).encode())
    write_packed(options.output / "levels.gz", bytes(levels.values()))
    (options.output / "SCOWL-COPYRIGHT").write_bytes(read_notices(options.readme))
    print(f"wrote {len(levels):,} words to {options.output}")


if __name__ == "__main__":
    main()
