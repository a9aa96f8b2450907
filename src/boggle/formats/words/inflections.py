"""Builds the words of a Hunspell dictionary: each stem, with up to two suffixes and a prefix.

There are millions, so Python never handles one at a time. Forms that can take the same affixes
travel as one text, each on a line of its own. A regular expression picks those that meet a
condition, and one `replace` gives them all an affix.
"""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from itertools import chain, filterfalse
from typing import NamedTuple, TypeAlias

from boggle._text import letters
from boggle.formats.words.hunspell import Affix, AffixFile, Flags

MAX_FORMS = 10_000_000  # Polish has 4 million, and Hungarian billions
# A file of few forms could still take all memory or time, by long affixes or by many conditions.
_MAX_LETTERS_MADE = 25 * MAX_FORMS
_MAX_LETTERS_SEARCHED = 200 * MAX_FORMS
_LETTERS_PER_SEARCH = 1000  # what it costs to start one
_CHUNK = 1 << 14  # characters: so few that most chunks have no accent, and are quick to spell
_CONDITION_PART = re.compile(r"\[(\^?)([^\]]+)\]|(.)")


class TooManyFormsError(Exception):
    """The dictionary has more than MAX_FORMS forms, or would take as long to build."""


@dataclass(eq=False)
class _Rule:
    """The affixes of one flag that differ only in their letters."""

    number: int  # its place in the file
    is_suffix: bool
    combines: bool
    further: Flags
    is_whole: bool  # it needs no other affix
    is_circumfix: bool  # it is half of a pair, of a prefix and a suffix
    additions: dict[tuple[str, str], list[str]] = field(default_factory=dict)  # by strip, condition


class _State(NamedTuple):
    """What the prefixes need to know of a form."""

    prefixes: frozenset[_Rule]  # that it may take
    needs_prefix: bool = False  # as it owes its suffix to one
    has_whole_suffix: bool = False
    is_circumfix: bool = False


# The texts of the forms that are to take a flag's suffixes.
_Waiting: TypeAlias = dict[tuple[bytes, _State], list[str]]


def inflected(stems: Mapping[Flags, list[str]], file: AffixFile) -> list[str]:
    """Chunks of the words that `stems` make, unsorted, and some of them twice.

    A stem that is not all letters is given as it is, and an affix that is not is left out.
    """
    builder = _Builder(file)
    allowed, forbidden = {}, {}
    for flags, group in stems.items():
        if flags & file.forbidden:
            forbidden[flags] = group
        elif not flags & file.only_in_compounds:
            allowed[flags] = group
    # Names are kept apart, as a chunk without capitals is also quicker to spell.
    lower = {flags: list(filter(str.islower, group)) for flags, group in allowed.items()}
    others = {flags: list(filterfalse(str.islower, group)) for flags, group in allowed.items()}
    chunks = _in_chunks(chain(builder.words(lower), builder.words(others)))
    if wrong := set("".join(builder.words(forbidden)).split("\n")):
        # As in Hunspell, an entry outranks a form that a forbidden one happens to make.
        for flags, group in allowed.items():
            wrong.difference_update(() if flags & file.needs_affix else group)
        wrong.update(*forbidden.values())
    if wrong - {""}:
        return ["\n".join(filterfalse(wrong.__contains__, chunk.split("\n"))) for chunk in chunks]
    return list(chunks)


class _Builder:
    def __init__(self, file: AffixFile) -> None:
        self._file = file
        self._prefixes: dict[bytes, list[_Rule]] = {}
        self._suffixes: dict[bytes, list[_Rule]] = {}
        self._patterns: dict[tuple[bool, str, str], re.Pattern[str]] = {}
        self._forms = self._letters_made = self._letters_searched = 0

        barred = file.forbidden | file.only_in_compounds
        affixes = [
            affix
            for affix in file.affixes
            if not affix.further & barred and _is_word("a" + affix.add)
        ]
        usable = {affix.flag for affix in affixes} | file.needs_affix | file.circumfix
        rules: dict[tuple[bool, bytes, bool, Flags], _Rule] = {}
        for affix in affixes:
            key = affix.is_suffix, affix.flag, affix.combines, affix.further & usable
            if key not in rules:
                rules[key] = self._new_rule(len(rules), affix)
            rules[key].additions.setdefault((affix.strip, affix.condition), []).append(affix.add)

    def _new_rule(self, number: int, affix: Affix) -> _Rule:
        is_whole = not affix.further & self._file.needs_affix
        is_circumfix = bool(affix.further & self._file.circumfix)
        rule = _Rule(number, affix.is_suffix, affix.combines, affix.further, is_whole, is_circumfix)
        by_flag = self._suffixes if affix.is_suffix else self._prefixes
        by_flag.setdefault(affix.flag, []).append(rule)
        return rule

    def words(self, stems: Mapping[Flags, list[str]]) -> Iterator[str]:
        """Texts of the words of `stems`."""
        waiting: _Waiting = defaultdict(list)
        bare = defaultdict(list)
        for flags, group in stems.items():
            if not group:
                continue
            if not flags & self._file.needs_affix:
                yield _text(group)
            text, state = _text(filter(_is_word, group)), _State(self._prefixes_of(flags))
            bare[state].append(text)
            for flag in sorted(flags & self._suffixes.keys()):
                waiting[flag, state].append(text)
            for prefix in _in_order(state.prefixes):
                for flag in sorted((prefix.further - flags) & self._suffixes.keys()):
                    waiting[flag, _State(frozenset([prefix]), needs_prefix=True)].append(text)
        for state, texts in bare.items():
            yield from self._prefixed("".join(texts), state)
        waiting_again: _Waiting = defaultdict(list)
        yield from self._suffixed(waiting, waiting_again)
        yield from self._suffixed(waiting_again, None)

    def _suffixed(self, waiting: _Waiting, waiting_again: _Waiting | None) -> Iterator[str]:
        """The words that one more suffix makes. Adds the forms that can take a second."""
        # The largest go first, so that a dictionary of too many forms proves so early.
        for flag, before in sorted(waiting, key=lambda key: -sum(map(len, waiting[key]))):
            stems = "".join(waiting[flag, before])
            for rule in self._suffixes[flag]:
                if not (text := self._applied(rule, stems)):
                    continue
                prefixes = before.prefixes
                if not before.needs_prefix:
                    prefixes |= self._prefixes_of(rule.further)
                state = _State(
                    frozenset(prefix for prefix in prefixes if prefix.combines and rule.combines),
                    before.needs_prefix,
                    rule.is_whole,
                    before.is_circumfix or rule.is_circumfix,
                )
                if rule.is_whole and not (state.needs_prefix or state.is_circumfix):
                    yield text
                yield from self._prefixed(text, state)
                if waiting_again is not None:
                    for further in sorted(rule.further & self._suffixes.keys()):
                        waiting_again[further, state].append(text)

    def _prefixed(self, text: str, state: _State) -> Iterator[str]:
        for rule in _in_order(state.prefixes):
            is_whole = rule.is_whole or state.has_whole_suffix
            if is_whole and rule.is_circumfix == state.is_circumfix:
                yield self._applied(rule, text)

    def _prefixes_of(self, flags: Flags) -> frozenset[_Rule]:
        return frozenset(
            rule for flag in flags & self._prefixes.keys() for rule in self._prefixes[flag]
        )

    def _applied(self, rule: _Rule, text: str) -> str:
        """The forms that `rule` makes of those in `text`."""
        # A suffix is a prefix of the word read backwards, and a search is quick to find a start.
        step = -1 if rule.is_suffix else 1
        lines = f"\n{text}"[::step]
        made: list[str] = []
        for (strip, condition), additions in rule.additions.items():
            found = self._pattern(rule.is_suffix, strip, condition).findall(lines)
            rests = "\n".join(found)[::step]
            self._forms += len(found) * len(additions)
            self._letters_made += sum(len(rests) + len(found) * len(add) for add in additions)
            self._letters_searched += len(lines) + _LETTERS_PER_SEARCH
            if (
                self._forms > MAX_FORMS
                or self._letters_made > _MAX_LETTERS_MADE
                or self._letters_searched > _MAX_LETTERS_SEARCHED
            ):
                raise TooManyFormsError
            for add in additions if found else ():
                if rule.is_suffix:
                    made += rests.replace("\n", f"{add}\n"), f"{add}\n"
                else:
                    made += add, rests.replace("\n", f"\n{add}"), "\n"
        return "".join(made)

    def _pattern(self, is_suffix: bool, strip: str, condition: str) -> re.Pattern[str]:
        """Finds what `strip` leaves of each line that meets `condition`. A suffix reads back."""
        key = is_suffix, strip, condition
        if key not in self._patterns:
            step = -1 if is_suffix else 1
            parts = [_part_pattern(*part) for part in _CONDITION_PART.findall(condition)]
            test, start = "".join(parts[::step]), re.escape(strip[::step])
            rest = ".*" if strip and self._file.strips_whole_words else ".+"
            self._patterns[key] = re.compile(f"\n(?={test}){start}({rest})")
        return self._patterns[key]


def _part_pattern(negation: str, choices: str, letter: str) -> str:
    """A condition has only sets and full stops: no other sign is special, not even a hyphen."""
    if choices:
        return f"[^\n{re.escape(choices)}]" if negation else f"[{re.escape(choices)}]"
    return letter if letter == "." else re.escape(letter)


def _in_order(rules: Iterable[_Rule]) -> list[_Rule]:
    """Sets differ from run to run, and the order in which a word's spellings show must not."""
    return sorted(rules, key=lambda rule: rule.number)


def _is_word(text: str) -> bool:
    return text.isalpha() or letters.is_word(letters.visible(text))


def _text(forms: Iterable[str]) -> str:
    return "\n".join([*forms, ""])


def _in_chunks(texts: Iterable[str]) -> Iterator[str]:
    """`texts`, with the short ones joined and the long ones cut between lines."""
    rest = ""
    for text in texts:
        text, start = rest + text, 0
        while end := text.find("\n", start + _CHUNK) + 1:
            yield text[start:end]
            start = end
        rest = text[start:]
    yield rest
