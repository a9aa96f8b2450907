"""What a party says to its people. The catalogues word each remark, by its kind."""

import re
from typing import Final

from boggle._text.phrases import sentence
from boggle.errors import BoggleError, LimitError
from boggle.language import ENGLISH


class Remark:
    def __init__(self, kind: str, **facts: int | str) -> None:
        self.kind: Final = kind
        self.facts: Final = facts

    def __str__(self) -> str:
        return ENGLISH.catalogue.say(f"remark.{self.kind}", **self.facts)


class PartyError(BoggleError):
    def __init__(self, kind: str, **facts: int | str) -> None:
        self.remark: Final = Remark(kind, **facts)
        super().__init__(str(self.remark))


class PartyLimitError(PartyError, LimitError):
    pass


def refusal_of(error: BoggleError) -> Remark:
    """The party's own remark, or else the library's message, which is in English."""
    if isinstance(error, PartyError):
        return error.remark
    return Remark("other", text=_sentence(str(error)))


def note_of(text: str) -> Remark:
    return Remark("other_note", text=_sentence(text))


def _sentence(text: str) -> str:
    # A quoted row spells out its blanks, which on the page are just gaps.
    return sentence(re.sub(r"(?<!\\)(\\t|\\xa0)+", " ", text))
