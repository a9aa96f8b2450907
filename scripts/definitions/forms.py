"""Which words are forms of an entry: cats of cat, but not his of hi."""

import re
from collections.abc import Container

from boggle.language import EVERYDAY_LEVEL
from definitions import Entry, Levels

# A form is about as common as its lemma. One that is so many levels commoner is another word:
MOST_LEVELS_COMMONER = 30
MOST_LEVELS_COMMONER_IF_EXPLAINED = 15  # if it has another entry: syringes is not from syrinx
# Forms that no reader takes for these lemmas', and that no rule below rejects. Model-labelled.
LOOKALIKES = {
    *("as a", "cola colon", "dive diva", "feed fee", "has ha", "his hi", "is i"),
    *("its it", "rove reeve", "species specie", "stamina stamen", "us u", "was wa", "yes ye"),
}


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


def regular_forms(entry: Entry, entries: Container[Entry], levels: Levels) -> set[str]:
    """The regular forms that `entry` really has."""
    lemma, part = entry

    def listed(ending: str) -> set[str]:
        least = levels[lemma] - MOST_LEVELS_COMMONER
        spelled = with_ending(lemma, ending)
        return {form for form in spelled if levels.get(form, -100) >= least}

    if part == "noun":
        plural = {lemma[:-3] + "men"} if lemma.endswith("man") else set()
        return listed("s") | {form for form in plural if (form, "noun") not in entries}
    if part == "verb":
        # A past form is often an adjective too, but not a verb or a noun: seed is not from see.
        past = {form for form in listed("ed") if (form, "verb") not in entries}
        present = {lemma + "es"} if lemma in ("do", "go") else listed("s")  # dos is a noun's
        return present | listed("ing") | past
    # An adjective that compares has both forms: owner is not from own, nor forest from fore.
    more, most = listed("er"), listed("est")
    return more | most if part == "adjective" and more and most else set()


def is_far_fetched(word: str, entry: Entry, others: set[Entry], levels: Levels) -> bool:
    """Whether to refuse `word` as a form of `entry`, given its `others`."""
    lemma, part = entry

    def level(each: str) -> int:
        return levels.get(each, 100)

    if lemma == word:
        return False
    is_noun_or_verb = bool({(word, "noun"), (word, "verb")} & others)
    if part == "adjective" and word in with_ending(lemma, "er") and is_noun_or_verb:
        # Cleaner is a comparative too, and offer is not: nobody says offest.
        return level(word[:-2] + "est") > max(EVERYDAY_LEVEL, level(word))
    is_explained = any(level(other) < level(lemma) for other, _ in others)
    return f"{word} {lemma}" in LOOKALIKES or (
        is_explained and level(lemma) > level(word) + MOST_LEVELS_COMMONER_IF_EXPLAINED
    )
