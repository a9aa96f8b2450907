"""A place at a party, and the name on it."""

import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import count
from typing import Final

from boggle.game.party.remarks import PartyError, PartyLimitError

LONGEST_NAME: Final = 20  # code points

_JOINERS: Final = "\u200c\u200d"  # invisible, but Persian names and emoji need them


@dataclass(eq=False)
class Seat:
    """It outlasts rounds, and its owner's absences."""

    number: int
    name: str
    level: str | None = None  # None for a person
    total: int = 0
    wins: int = 0
    away_since: float | None = None
    is_host: bool = False


def tidy_name(text: str) -> str:
    """One line of visible text: nothing in it can act on a terminal, or turn its neighbours."""
    kept = (char for char in text if char.isspace() or char in _JOINERS or not _is_control(char))
    name = unicodedata.normalize("NFC", " ".join("".join(kept).split()))
    if not _look(name):
        raise PartyError("no_name")
    if len(name) > LONGEST_NAME:
        raise PartyLimitError("long_name", most=LONGEST_NAME)
    return name


def unique_name(name: str, others: Iterable[Seat]) -> str:
    """`name`, with a number after it if one of `others` has it."""
    taken = {_look(seat.name) for seat in others}
    numbered = (f"{name} ({number})" if number > 1 else name for number in count(1))
    return next(each for each in numbered if _look(each) not in taken)


def _look(name: str) -> str:
    """What is the same for names that are hard to tell apart."""
    plain = unicodedata.normalize("NFKC", name).casefold()
    return "".join(char for char in plain if not (char.isspace() or _is_control(char)))


def _is_control(char: str) -> bool:
    return unicodedata.category(char) in ("Cc", "Cf", "Cs")
