"""Read WordNet 3.0, as Debian's `wordnet-base` has it."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from pathlib import Path

from boggle.language import ENGLISH
from definitions import Entry, Glosses, Levels

PARTS = {"noun": "noun", "verb": "verb", "adj": "adjective", "adv": "adverb"}  # by WordNet's names
PART_NUMBERS = {"1": "noun", "2": "verb", "3": "adjective", "4": "adverb", "5": "adjective"}
RUDE_USAGES = {"ethnic_slur", "obscenity", "disparagement"}
RUDE_GLOSS = re.compile(r"\| (\(.*?\) )?(offensive|obscene|vulgar) (terms?|names?|slang) for")


def records(path: Path) -> Iterator[str]:
    """The lines of a WordNet file, without the licence that heads it."""
    return (line for line in path.read_text("utf-8").splitlines() if not line.startswith(" "))


def read_glosses(folder: Path, levels: Levels) -> Glosses:
    """The glosses of each word, the commonest first.

    Names and abbreviations are left out, as the game has none: "me" is not Maine. So are the rude
    senses of words that the game may offer.
    """
    synsets = {
        (part, line[:8]): line for part in PARTS for line in records(folder / f"data.{part}")
    }

    def spellings(synset: str) -> list[str]:
        fields = synset.split()
        return [word.partition("(")[0] for word in fields[4 : 4 + 2 * int(fields[3], 16) : 2]]

    def is_rude(word: str, synset: str) -> bool:
        # A usage is marked on the whole synset, as 00, or on one of its words.
        return bool(RUDE_GLOSS.search(synset)) or any(
            int(place, 16) in (0, spellings(synset).index(word) + 1)
            and RUDE_USAGES.intersection(spellings(synsets["noun", usage]))
            for usage, place in re.findall(r";u (\d{8}) n (\w\w)", synset)
        )

    glosses = defaultdict(list)
    for part in PARTS:
        for line in records(folder / f"index.{part}"):
            word, _, count, *rest = line.split()
            for offset in rest[-int(count) :] if word in levels else ():
                synset = synsets[part, offset]
                if word in spellings(synset) and (
                    word in ENGLISH.hidden_words or not is_rude(word, synset)
                ):
                    glosses[word, PARTS[part]].append(without_examples(synset.partition(" | ")[2]))
    return dict(glosses)


def without_examples(gloss: str) -> str:
    return re.split(r'(?:[;:,]|(?<=\)))\s*(?:e\.g\.,? )?"', gloss)[0].strip(" ;:").replace("`", "'")


def read_irregular_forms(folder: Path) -> dict[Entry, set[str]]:
    """WordNet's lists of exceptions, which hold doubled consonants too."""
    forms = defaultdict(set)
    for part in PARTS:
        for form, *lemmas in map(str.split, records(folder / f"{part}.exc")):
            for lemma in lemmas:
                forms[lemma, PARTS[part]].add(form)
    return forms


def read_frequencies(folder: Path) -> Counter[Entry]:
    """How often each entry was met in WordNet's tagged texts."""
    counts: Counter[Entry] = Counter()
    for sense, _, count in map(str.split, records(folder / "cntlist.rev")):
        lemma, _, number = sense.partition("%")
        counts[lemma, PART_NUMBERS[number[0]]] += int(count)
    return counts


def licence(folder: Path) -> str:
    """The notice that heads each of WordNet's files, without its line numbers."""
    lines = re.findall(r"(?m)^  \d+ (.*)", (folder / "data.adv").read_text("utf-8"))
    return "".join(f"{line.strip()}\n" for line in lines)
