"""The daily board's streaks and calendar, and the lines to paste to a friend."""

import math
from collections.abc import Sequence
from datetime import date, timedelta
from typing import Final, NamedTuple

from boggle._text.letters import word_length
from boggle._text.phrases import counted, printable
from boggle.game.history.store import PastRound
from boggle.game.player import percent_of, rank_of
from boggle.game.result import USUAL_LANGUAGE

_SQUARES: Final = 10
_CALENDAR_WEEKS: Final = 5
_VERBS: Final = {"win": "beat", "loss": "lost to", "draw": "drew with"}


class Streaks(NamedTuple):
    """Days in a row on which the daily board was finished."""

    current: int
    longest: int


def streaks(rounds: Sequence[PastRound], today: date) -> Streaks:
    """Today's board may be still to come, so a streak that reached yesterday is current."""
    run_ending: dict[int, int] = {}
    for day in sorted({past.daily.toordinal() for past in rounds if past.daily}):
        run_ending[day] = run_ending.get(day - 1, 0) + 1
    current = run_ending.get(today.toordinal()) or run_ending.get(today.toordinal() - 1, 0)
    return Streaks(current, max(run_ending.values(), default=0))


def calendar(rounds: Sequence[PastRound], today: date) -> dict[date, str | None]:
    """The days of the last weeks, from a Monday to `today`, and when their boards were played."""
    played = {past.earlier_day: "later" for past in rounds}
    played |= {past.daily: "on_the_day" for past in rounds}
    ages = range(7 * (_CALENDAR_WEEKS - 1) + today.weekday(), -1, -1)
    return {day: played.get(day) for day in (today - timedelta(age) for age in ages)}


def counted_round(rounds: Sequence[PastRound], day: date) -> PastRound | None:
    """The first round that was finished on the board of `day`."""
    return next((past for past in rounds if past.daily == day), None)


def share_text(past: PastRound, streak: int) -> str:
    """A daily round in three lines, which hold no word and no tile."""
    terms = [f"Boggle {past.daily}", "{}x{}".format(*past.size)]
    terms.append(counted(past.seconds, "second") if past.seconds else "untimed")
    if past.language != USUAL_LANGUAGE:
        terms.insert(1, past.language)
    if past.rules != "standard":
        terms.append(f"{past.rules} rules")
    if past.goal == "everyday":
        terms.append("everyday words")

    share = past.goal_share or 0.0
    filled = _SQUARES if share == 1 else min(math.ceil(share * _SQUARES), _SQUARES - 1)
    bar = "🟩" * filled + "⬜" * (_SQUARES - filled)

    facts = [counted(len(past.words), "word")]
    if past.words:
        facts.append(f"longest {max(map(word_length, past.words))}")
    if past.computer_score is not None:
        verb = _VERBS.get(past.outcome or "", "met")
        facts.append(f"{verb} {past.level} {past.human_score:,}-{past.computer_score:,}")
    facts.append(counted(past.hints_used, "hint") if past.hints_used else "no hints")
    if streak:
        facts.append(f"streak {streak}")
    lines = " · ".join(terms), f"{bar} {percent_of(share)}% {rank_of(share)}", " · ".join(facts)
    return "\n".join(map(printable, lines))
