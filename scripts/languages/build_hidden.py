"""Writes out each language's hidden.txt, with every inflection, from the patterns in hidden/.

    python scripts/languages/build_hidden.py [CODE...]

A line of patterns is a family of words. `{a,b}` is either ending, and a line `NAME = {a,b}` names
such a set. A pattern with `*` takes the language's words that match it. `!` marks an exception.
The kinds that a line names before a colon go into hidden.txt with its words.
"""

import re
import sys
import textwrap
from collections.abc import Iterator

from folders import DATA, EVERYDAY_LEVELS, HERE, spelling_of, words_of

HEADING = """\
# Words that the game never plays, hints or lists as missed. This file is offensive by design.
#
# The list is model-labelled, and scripts/languages/build_hidden.py writes it out. A word is here if
# a reader who met it alone would likely take it as a slur or an obscenity. Everyday words with a
# second, rude sense and mild oaths are not. Words are in their true spelling.
#
# A line may start with either or both of these kinds, and a colon:
#   obscure  A child would not notice it in a theme word, so such a word is not refused.
#   family   It is only kept off family boards. The game shows it like any other word."""


def choices(pattern: str) -> Iterator[str]:
    if not (braces := re.search(r"\{(.*?)\}", pattern)):
        yield pattern
        return
    for choice in braces[1].split(","):
        yield from choices(pattern[: braces.start()] + choice + pattern[braces.end() :])


def matches(pattern: str, text: str) -> set[str]:
    """The words that a pattern stands for. `text` has a line feed on each side of every word."""
    found = set()
    for choice in choices(pattern):
        if "*" not in choice:
            found.add(choice)
            continue
        whole = re.compile(choice.replace("*", ".*"))
        for piece in re.finditer(max(choice.split("*"), key=len), text):
            word = text[text.rfind("\n", 0, piece.start()) + 1 : text.find("\n", piece.end())]
            if whole.fullmatch(word):
                found.add(word)
    return found


def families(code: str, text: str) -> Iterator[str | tuple[str, set[str]]]:
    """Each heading of the patterns, and the kinds and the words of each family."""
    named: dict[str, str] = {}
    for line in (HERE / f"hidden/{code}.txt").read_text("utf-8").splitlines()[1:]:
        if line.startswith("#"):
            yield line
        elif " = " in line:
            name, endings = line.split(" = ")
            named[name] = endings
        else:
            kinds, colon, rest = line.rpartition(": ")
            patterns = re.sub("[A-Z]+", lambda name: named[name[0]], rest).split()
            words = set().union(*(matches(each, text) for each in patterns if each[0] != "!"))
            own = "\n".join(["", *words, ""])
            exceptions = (matches(each[1:], own) for each in patterns if each[0] == "!")
            yield kinds + colon, words.difference(*exceptions)


def write(code: str) -> None:
    packed = words_of(code)
    on_tiles = spelling_of(code).on_tiles
    found = list(families(code, "\n" + "".join(packed.chunks(str.lower))))
    hidden = {word for family in found if isinstance(family, tuple) for word in family[1]}

    # Tiles have no accents, so a rude word must not hide an everyday one that is spelled like it.
    everyday = [packed.chunks(str.lower, level) for level in EVERYDAY_LEVELS]
    innocent = {word for chunks in everyday for word in "".join(chunks).split()} - hidden
    taken = set(on_tiles("\n".join(innocent)).split())
    if spared := sorted(word for word in hidden if on_tiles(word) in taken):
        print(f"{code}: not hidden, for the sake of a word with the same tiles:", *spared)

    lines, left = [HEADING], hidden.difference(spared)
    for family in found:
        if isinstance(family, str):
            lines += "", family
        else:
            kinds, words = family
            text = " ".join(sorted(words & left))
            lines += textwrap.wrap(text, 100, initial_indent=kinds, subsequent_indent=kinds)
            left -= words
    (DATA / code / "hidden.txt").write_text("\n".join(lines) + "\n", "utf-8")
    print(f"{code}: {len(hidden) - len(spared):,} words")


if __name__ == "__main__":
    for code in sys.argv[1:] or sorted(path.stem for path in HERE.glob("hidden/*.txt")):
        write(code)
