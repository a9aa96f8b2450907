"""What a party says to its people. Each remark has a kind and facts, so a page can translate it."""

from typing import Final

from boggle.errors import BoggleError, LimitError

_TEXTS: Final = {
    # Refusals
    "no_name": "type a name",
    "long_name": "a name has at most {most} characters",
    "no_seat_left": "the party is full: it has {most} seats",
    "too_many_computers": "a party has at most {most} computer players",
    "locked": "the party is locked: ask the host to let you in",
    "names_locked": "the party is locked: ask the host to let you change your name",
    "not_joined": "join the party first",
    "not_host": "only the host can do that",
    "no_one_here": "no one is here to play: join, or wait for someone who does",
    "round_starting": "the round is about to start",
    "round_running": "a round is running: wait for its end",
    "no_round": "no round is running",
    "watching": "you are watching this round, and will play the next",
    "too_late": "time is up",
    # Notices
    "name_taken": "that name is taken, so you are {name}",
    "saved": "saved in your history",
    "not_saved": "this round could not be saved",
    # Goodbyes
    "too_many_browsers": "the party is full: {most} browsers are at it",
    "too_fast": "slow down: the limit is {most} messages a second",
    "ended": "the host has ended the party",
}


class Remark:
    def __init__(self, kind: str, **facts: int | str) -> None:
        self.kind: Final = kind
        self.facts: Final = facts

    def __str__(self) -> str:
        return _TEXTS[self.kind].format(**self.facts)


class PartyError(BoggleError):
    def __init__(self, kind: str, **facts: int | str) -> None:
        self.remark: Final = Remark(kind, **facts)
        super().__init__(str(self.remark))


class PartyLimitError(PartyError, LimitError):
    pass
