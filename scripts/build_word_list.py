"""Derive the bundled word list from Debian's `scowl` package.

    sudo apt-get install scowl
    .venv/bin/python scripts/build_word_list.py

The same package gives the same files: they hold no date or name.
"""

import argparse
import gzip
import re
import shutil
from pathlib import Path

from boggle._text.letters import fold_accents

LARGEST_SIZE = 80
USUAL_SPELLINGS = ("english", "american", "british", "british_z", "variant_1", "british_variant_1")
# SCOWL gives a rare spelling the size of the usual one, which would make "tost" an everyday word.
RARE_SPELLINGS = ("variant_2", "variant_3", "british_variant_2")
LEAST_LEVEL_OF_RARE_SPELLINGS = 55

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


def read_levels(folder: Path, spellings: tuple[str, ...], kind: str) -> dict[str, int]:
    """Each a-z entry of two letters or more, with the smallest size that has it."""
    levels: dict[str, int] = {}
    for spelling in spellings:
        least = LEAST_LEVEL_OF_RARE_SPELLINGS if spelling in RARE_SPELLINGS else 0
        for path in folder.glob(f"{spelling}-{kind}.*"):
            size = int(path.suffix[1:])
            if size <= LARGEST_SIZE:
                text = fold_accents(path.read_text(encoding="utf-8"))
                for word in re.findall("(?m)^[a-z]{2,}$", text):
                    levels[word] = min(max(size, least), levels.get(word, LARGEST_SIZE))
    return levels


def choose_words(folder: Path) -> dict[str, int]:
    """The bundled words in alphabetical order, with their levels."""
    spellings = USUAL_SPELLINGS + RARE_SPELLINGS
    abbreviations = read_levels(folder, spellings, "abbreviations")
    levels = {word: abbreviations[word] for word in WORDS_FILED_AS_ABBREVIATIONS.split()}
    levels |= read_levels(folder, spellings, "words")
    without_vowels = set(WORDS_WITHOUT_VOWELS.split())
    return {
        word: levels[word]
        for word in sorted(levels)
        if re.search("[aeiouy]", word) or word in without_vowels
    }


def write_packed(path: Path, content: bytes) -> None:
    with path.open("wb") as file, gzip.GzipFile("", "wb", fileobj=file, mtime=0) as packed:
        packed.write(content)


def main() -> None:
    parser = argparse.ArgumentParser(description="Derive the bundled word list from SCOWL.")
    parser.add_argument("--scowl", type=Path, default=Path("/usr/share/dict/scowl"))
    parser.add_argument("--copyright", type=Path, default=Path("/usr/share/doc/scowl/copyright"))
    parser.add_argument(
        "--output", type=Path, default=Path(__file__).parents[1] / "src/boggle/data"
    )
    options = parser.parse_args()
    for needed in (options.scowl / "english-words.10", options.copyright):
        if not needed.is_file():
            parser.error(f"{needed} is missing: install Debian's scowl package")

    levels = choose_words(options.scowl)
    options.output.mkdir(parents=True, exist_ok=True)
    write_packed(options.output / "words.txt.gz", "".join(f"{word}\n" for word in levels).encode())
    write_packed(options.output / "levels.gz", bytes(levels.values()))
    shutil.copyfile(options.copyright, options.output / "SCOWL-COPYRIGHT")
    print(f"wrote {len(levels):,} words to {options.output}")


if __name__ == "__main__":
    main()
