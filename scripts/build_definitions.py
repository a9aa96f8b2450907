"""Derive the bundled definitions from WordNet 3.0, as Debian's `wordnet-base` has it.

    sudo apt-get install wordnet-base
    .venv/bin/python scripts/build_definitions.py

Run it again when the word list changes. The same inputs give the same files, which hold no date.
boggle/game/definitions.py describes the format.
"""

import argparse
import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import groupby
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from boggle import Lexicon
from boggle.language import ENGLISH, EVERYDAY_LEVEL

PARTS = {"noun": "noun", "verb": "verb", "adj": "adjective", "adv": "adverb"}  # by WordNet's names
PART_NUMBERS = {"1": "noun", "2": "verb", "3": "adj", "4": "adv", "5": "adj"}
RUDE_USAGES = {"ethnic_slur", "obscenity", "disparagement"}
RUDE_GLOSS = re.compile(r"\| (\(.*?\) )?(offensive|obscene|vulgar) (terms?|names?|slang) for")
# A form is about as common as its lemma. One that is so many levels commoner is another word:
MOST_LEVELS_COMMONER = 30
MOST_LEVELS_COMMONER_IF_EXPLAINED = 15  # if it has another entry: syringes is not from syrinx
# Forms that no reader takes for these lemmas', and that no rule below rejects. Model-labelled.
LOOKALIKES = {
    *("as a", "cola colon", "dive diva", "feed fee", "has ha", "hes he", "his hi", "is i"),
    *("its it", "rove reeve", "species specie", "stamina stamen", "us u", "was wa", "yes ye"),
}

Entry = tuple[str, str]  # a lemma and a part of speech


def records(path: Path) -> Iterator[str]:
    """The lines of a WordNet file, without the licence that heads it."""
    return (line for line in path.read_text("utf-8").splitlines() if not line.startswith(" "))


def read_glosses(folder: Path, lexicon: Lexicon) -> dict[Entry, list[str]]:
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
        places = 0, spellings(synset).index(word) + 1
        return bool(RUDE_GLOSS.search(synset)) or any(
            int(place, 16) in places and RUDE_USAGES.intersection(spellings(synsets["noun", usage]))
            for usage, place in re.findall(r";u (\d{8}) n (\w\w)", synset)
        )

    glosses = defaultdict(list)
    for part in PARTS:
        for line in records(folder / f"index.{part}"):
            word, _, count, *rest = line.split()
            for offset in rest[-int(count) :] if word in lexicon else ():
                synset = synsets[part, offset]
                if word in spellings(synset) and (
                    word in ENGLISH.hidden_words or not is_rude(word, synset)
                ):
                    glosses[word, part].append(without_examples(synset.partition(" | ")[2]))
    return dict(glosses)


def without_examples(gloss: str) -> str:
    return re.split(r'(?:[;:,]|(?<=\)))\s*(?:e\.g\.,? )?"', gloss)[0].strip(" ;:").replace("`", "'")


def read_irregular_forms(folder: Path) -> dict[Entry, set[str]]:
    """WordNet's lists of exceptions, which hold doubled consonants too."""
    forms = defaultdict(set)
    for part in PARTS:
        for form, *lemmas in map(str.split, records(folder / f"{part}.exc")):
            for lemma in lemmas:
                forms[lemma, part].add(form)
    return forms


def read_frequencies(folder: Path) -> Counter[Entry]:
    """How often each entry was met in WordNet's tagged texts."""
    counts: Counter[Entry] = Counter()
    for sense, _, count in map(str.split, records(folder / "cntlist.rev")):
        lemma, _, number = sense.partition("%")
        counts[lemma, PART_NUMBERS[number[0]]] += int(count)
    return counts


def with_ending(lemma: str, ending: str) -> set[str]:
    """The regular spellings of `lemma` with -s, -ed, -ing, -er or -est."""
    if re.search("[^aeiou]y$|quy$", lemma) and ending != "ing":
        return {lemma[:-1] + ("ies" if ending == "s" else "i" + ending)}
    if ending == "s":
        if re.search("([sxz]|sh)$", lemma):
            return {lemma + "es"}
        return {lemma + "s", lemma + "es"} if re.search("(ch|o)$", lemma) else {lemma + "s"}
    if ending == "ing" and lemma.endswith("ie"):
        return {lemma[:-2] + "ying"}
    if ending == "ing" and re.search("[eoy]e$|^be$", lemma):
        return {lemma + ending}
    if lemma.endswith("e"):
        return {lemma[:-1] + ending}
    doubled = lemma + lemma[-1] + ending
    if re.fullmatch("([^aeiou]*|s?qu)[aeiou][^aeiouwxy]", lemma):  # hopped; hoped is another's
        return {doubled}
    may_double = re.search("[^aeiou][aeiou][^aeiouwxy]$", lemma)
    return {lemma + ending, doubled} if may_double else {lemma + ending}


def regular_forms(entry: Entry, glosses: dict[Entry, list[str]], lexicon: Lexicon) -> set[str]:
    """The regular forms that `entry` really has."""
    lemma, part = entry

    def listed(ending: str) -> set[str]:
        least = (lexicon.commonness(lemma) or 0) - MOST_LEVELS_COMMONER
        spelled = with_ending(lemma, ending)
        return {form for form in spelled if (lexicon.commonness(form) or -100) >= least}

    if part == "noun":
        plural = {lemma[:-3] + "men"} if lemma.endswith("man") else set()
        return listed("s") | {form for form in plural if (form, "noun") not in glosses}
    if part == "verb":
        # A past form is often an adjective too, but not a verb or a noun: seed is not from see.
        past = {form for form in listed("ed") if (form, "verb") not in glosses}
        return listed("s") | listed("ing") | past
    # An adjective that compares has both forms: owner is not from own, nor forest from fore.
    more, most = listed("er"), listed("est")
    return more | most if part == "adj" and more and most else set()


def is_far_fetched(word: str, entry: Entry, others: set[Entry], lexicon: Lexicon) -> bool:
    """Whether to refuse `word` as a form of `entry`, given its `others`."""
    lemma, part = entry

    def level(each: str) -> int:
        return lexicon.commonness(each) or 100

    if lemma == word:
        return False
    is_noun_or_verb = bool({(word, "noun"), (word, "verb")} & others)
    if part == "adj" and word in with_ending(lemma, "er") and is_noun_or_verb:
        # Cleaner is a comparative too, and offer is not: nobody says offest.
        return level(word[:-2] + "est") > max(EVERYDAY_LEVEL, level(word))
    is_explained = any(level(other) < level(lemma) for other, _ in others)
    return f"{word} {lemma}" in LOOKALIKES or (
        is_explained and level(lemma) > level(word) + MOST_LEVELS_COMMONER_IF_EXPLAINED
    )


def choose_lines(folder: Path, lexicon: Lexicon) -> list[str]:
    glosses, irregular = read_glosses(folder, lexicon), read_irregular_forms(folder)
    frequencies = read_frequencies(folder)
    entries = defaultdict(set)
    for entry in glosses:
        for form in entry[0], *irregular[entry], *regular_forms(entry, glosses, lexicon):
            if form in lexicon:
                entries[form].add(entry)

    def likelihood(word: str, entry: Entry) -> tuple[object, ...]:
        return -frequencies[entry], entry[0] != word, list(PARTS).index(entry[1]), entry[0]

    return [
        "\t".join([word, PARTS[part], lemma, *(glosses[lemma, part] if lemma == word else ())])
        for word in sorted(entries)
        for lemma, part in sorted(entries[word], key=lambda entry: likelihood(word, entry))
        if not is_far_fetched(word, (lemma, part), entries[word], lexicon)
    ]


def licence(folder: Path) -> str:
    """The notice that heads each of WordNet's files, without its line numbers."""
    lines = re.findall(r"(?m)^  \d+ (.*)", (folder / "data.adv").read_text("utf-8"))
    return "".join(f"{line.strip()}\n" for line in lines)


def main() -> None:
    parser = argparse.ArgumentParser(description="Derive the bundled definitions from WordNet.")
    parser.add_argument("--wordnet", type=Path, default=Path("/usr/share/wordnet"))
    parser.add_argument(
        "--output", type=Path, default=Path(__file__).parents[1] / "src/boggle/data/en"
    )
    options = parser.parse_args()
    if not (options.wordnet / "data.noun").is_file():
        parser.error(f"{options.wordnet} has no WordNet: install Debian's wordnet-base package")

    lexicon = Lexicon.default()
    lines = choose_lines(options.wordnet, lexicon)
    options.output.mkdir(parents=True, exist_ok=True)
    with ZipFile(options.output / "definitions.zip", "w") as archive:
        for first_letters, some in groupby(lines, key=lambda line: line[:2]):
            text = "".join(f"{line}\n" for line in some)
            archive.writestr(ZipInfo(f"{first_letters}.tsv"), text, ZIP_DEFLATED, compresslevel=9)
    (options.output / "WORDNET-LICENSE").write_text(licence(options.wordnet), "utf-8")

    defined = {line.partition("\t")[0] for line in lines}
    for name, words in ("everyday", lexicon.common()), ("all", lexicon):
        print(f"{name}: {len(defined.intersection(words)) / len(words):.0%} of the words defined")


if __name__ == "__main__":
    main()
