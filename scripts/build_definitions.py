"""Derive the bundled definitions from WordNet 3.0, glosses.txt and the 1913 Webster.

    sudo apt-get install wordnet-base dict-gcide
    .venv/bin/python scripts/build_definitions.py

Run it again when the word list, glosses.txt or usual_senses.txt changes. The same inputs give the
same files, which hold no date. boggle/game/definitions.py describes the format.
"""

import argparse
import gc
import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from functools import partial
from itertools import groupby
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from definitions import Entry, Glosses, Levels, webster, wordnet
from definitions.forms import is_far_fetched, regular_forms

from boggle import Lexicon, count_words
from boggle.game.definitions import MODEL, WEBSTER, WORDNET
from boggle.generate import roll_array
from boggle.language import ENGLISH
from boggle.lexicon import trie_of

PARTS = [*wordnet.PARTS.values(), "pronoun", "determiner", "preposition", "conjunction"]
PARTS += ["interjection", "modal verb"]
MODAL_VERBS = {"can", "could", "may", "might", "ought", "shall", "should", "would"}

Entries = dict[str, list[Entry]]  # of each word, the likeliest first


def read_list(name: str, levels: Levels) -> Glosses:
    """A file beside this one, with lines such as "ria noun: a long narrow inlet"."""
    texts: Glosses = {}
    for number, line in enumerate(Path(__file__).with_name(name).read_text("utf-8").split("\n"), 1):
        if line and not line.startswith("#"):
            found = re.fullmatch(rf"([a-z]+) ({'|'.join(PARTS)})(?:: (\S[^\t]*))?", line)
            if not found or found[1] not in levels:
                raise SystemExit(f"{name}:{number}: expected a bundled word and a part of speech")
            texts.setdefault((found[1], found[2]), []).append(found[3] or "")
    return texts


def read_own_glosses(levels: Levels) -> Glosses:
    """A modal verb is an entry apart, with no forms: canned is from the other can."""
    return {
        (word, "modal verb" if part == "verb" and word in MODAL_VERBS else part): glosses
        for (word, part), glosses in read_list("glosses.txt", levels).items()
    }


def put_usual_first(glosses: Glosses, usual: Glosses) -> None:
    for entry, (phrase,) in usual.items():
        fitting = [gloss for gloss in glosses.get(entry, ()) if phrase in gloss]
        if not fitting:
            raise SystemExit(f"WordNet has no gloss of {' '.join(entry)} with {phrase!r}")
        glosses[entry].remove(fitting[0])
        glosses[entry].insert(0, fitting[0])


def entries_by_form(glosses: Glosses, irregular: dict[Entry, set[str]], levels: Levels) -> Entries:
    """For each word, the entries of which it is the lemma or a form, in the order of `glosses`."""
    found = defaultdict(list)
    for entry in glosses:
        for form in {entry[0], *irregular[entry], *regular_forms(entry, glosses, levels)}:
            if form in levels:
                found[form].append(entry)
    return {
        word: fit
        for word, entries in found.items()
        if (fit := [e for e in entries if not is_far_fetched(word, e, set(entries), levels)])
    }


def choose_entries(
    sources: dict[str, Glosses],
    irregular: dict[Entry, set[str]],
    frequencies: Counter[Entry],
    levels: Levels,
) -> Entries:
    """A word leads to the forms of one source, the best that has any: reed is not from ree."""
    own, old = sources[MODEL], sources[WEBSTER]
    places = {entry: place for place, entry in enumerate(own)}

    def is_current(entry: Entry) -> bool:
        return entry in old and not webster.is_old(old[entry][0])

    def likelihood(word: str, entry: Entry) -> tuple[object, ...]:
        lemma, part = entry
        merits = (
            entry in own and lemma == word,  # which is written to be first
            entry in sources[WORDNET],
            is_current(entry) and lemma == word,
            entry in own,
            is_current(entry),
        )
        if merits[0]:
            return 0, places[entry]
        rank = (*merits, True).index(True)
        return rank, -frequencies[entry], lemma != word, PARTS.index(part), lemma

    chosen = entries_by_form(old, irregular, levels)
    glossed = {lemma for lemma, _ in own}
    for word, entries in entries_by_form(own, irregular, levels).items():
        # Sans is "without" before it is the plural of san.
        kept = [entry for entry in chosen.get(word, ()) if entry[0] == word and is_current(entry)]
        chosen[word] = entries if word in glossed else kept + entries
    chosen |= entries_by_form(sources[WORDNET], irregular, levels)
    # Its lemma's line holds an entry's glosses, so every entry in use needs one.
    for entry in {*own, *(entry for entries in chosen.values() for entry in entries)}:
        if entry not in chosen.setdefault(entry[0], []):
            chosen[entry[0]].append(entry)
    return {word: sorted(chosen[word], key=partial(likelihood, word)) for word in sorted(chosen)}


def lines_of(entries: Entries, sources: dict[str, Glosses]) -> Iterator[str]:
    def marked(entry: Entry, *marks: str) -> list[str]:
        return [mark + gloss for mark in marks for gloss in sources[mark].get(entry, ())]

    for word, its_entries in entries.items():
        for entry in its_entries:
            lemma, part = entry
            glosses = marked(entry, MODEL, WORDNET) or marked(entry, WEBSTER)
            yield "\t".join([word, part, lemma, *(glosses if lemma == word else ())])


def print_coverage(defined: Entries, lexicon: Lexicon) -> None:
    on_boards = count_words(roll_array(20_000, size=4, seed=1913), lexicon)
    for name, counts in {
        "the words on rolled 4x4 boards": on_boards,
        "the everyday words": dict.fromkeys(lexicon.common(), 1),
        "all words": dict.fromkeys(lexicon, 1),
    }.items():
        share = sum(n for word, n in counts.items() if word in defined) / sum(counts.values())
        print(f"{share:.1%} of {name} are defined")


def main() -> None:
    parser = argparse.ArgumentParser(description="Derive the bundled definitions.")
    parser.add_argument("--wordnet", type=Path, default=Path("/usr/share/wordnet"))
    parser.add_argument("--gcide", type=Path, default=Path("/usr/share/dictd/gcide.dict.dz"))
    parser.add_argument(
        "--output", type=Path, default=Path(__file__).parents[1] / "src/boggle/data/en"
    )
    options = parser.parse_args()
    for needed in options.wordnet / "data.noun", options.gcide:
        if not needed.is_file():
            parser.error(f"{needed} is missing: install Debian's wordnet-base and dict-gcide")

    gc.disable()  # millions of objects stay to the end, and it would search them again and again
    lexicon = Lexicon.default()
    levels = dict(zip(lexicon, ENGLISH.levels(trie_of(lexicon)), strict=True))
    sources = {
        MODEL: read_own_glosses(levels),
        WORDNET: wordnet.read_glosses(options.wordnet, levels),
    }
    sources[WEBSTER] = webster.read_glosses(options.gcide, levels, sources[WORDNET])
    usual = read_list("usual_senses.txt", levels)
    put_usual_first(sources[WORDNET], usual)
    frequencies = wordnet.read_frequencies(options.wordnet)
    frequencies.update(dict.fromkeys(usual, frequencies.total()))
    irregular = wordnet.read_irregular_forms(options.wordnet)
    entries = choose_entries(sources, irregular, frequencies, levels)
    options.output.mkdir(parents=True, exist_ok=True)
    with ZipFile(options.output / "definitions.zip", "w") as archive:
        for first_letters, some in groupby(lines_of(entries, sources), key=lambda line: line[:2]):
            text = "".join(f"{line}\n" for line in some)
            archive.writestr(ZipInfo(f"{first_letters}.tsv"), text, ZIP_DEFLATED, compresslevel=9)
    (options.output / "WORDNET-LICENSE").write_text(wordnet.licence(options.wordnet), "utf-8")
    print_coverage(entries, lexicon)


if __name__ == "__main__":
    main()
