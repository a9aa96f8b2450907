"""What the history adds up to."""

from collections import Counter
from collections.abc import Sequence
from datetime import date
from statistics import fmean
from typing import Any, Final

from boggle._text.letters import word_length
from boggle._text.spelling import word_json
from boggle.game.computer import LEVELS
from boggle.game.history.daily import calendar, counted_round, share_text, streaks
from boggle.game.history.store import PastRound
from boggle.game.player import rank_of
from boggle.game.result import SOLO, USUAL_LANGUAGE
from boggle.language import UNKNOWN, languages

_RECENT: Final = 10
_LONGEST: Final = 5


def summarise(rounds: Sequence[PastRound], today: date) -> dict[str, Any]:
    """The figures of `boggle stats`, as its JSON has them. `rounds` come oldest first."""
    levels = dict.fromkeys([*LEVELS, SOLO, *(past.level for past in rounds)])
    by_level = {level: [past for past in rounds if past.level == level] for level in levels}
    words = {word: past.language for past in rounds for word in past.words}
    longest = sorted(words, key=lambda word: (-word_length(word), word))[:_LONGEST]
    recent, earlier = rounds[-_RECENT:], rounds[-2 * _RECENT : -_RECENT]
    played = (past.language for past in reversed(rounds) if past.daily or past.earlier_day)
    codes = list(dict.fromkeys(played)) or [USUAL_LANGUAGE]
    daily, *others = (_daily(rounds, code, today) for code in codes)
    days = calendar([past for past in rounds if past.language == codes[0]], today)
    return {
        **_record(rounds),
        "levels": [{"level": level, **_record(some)} for level, some in by_level.items() if some],
        "best": [_described(past) for past in _best(rounds)],
        "longest_words": [_long_word(word, words[word]) for word in longest],
        "recent": [_described(past) for past in recent],
        "trend": {"recent": _mean_word_count(recent), "earlier": _mean_word_count(earlier)},
        "daily": daily,
        "other_dailies": others,
        "calendar": [{"date": day.isoformat(), "played": when} for day, when in days.items()],
        "solo": _solo(by_level[SOLO]),
    }


def _long_word(word: str, code: str) -> dict[str, object]:
    # A later release may have played in a language that this one lacks.
    language = next((each for each in languages() if each.code == code), UNKNOWN)
    spellings = language.true_spellings(language.spelling.word(word))
    return word_json(word, spellings) | {"length": word_length(word)}


def _daily(rounds: Sequence[PastRound], language: str, today: date) -> dict[str, object]:
    rounds = [past for past in rounds if past.language == language]
    todays = counted_round(rounds, today)
    current, longest = streaks(rounds, today)
    return {
        "day_count": sum(past.daily is not None for past in rounds),
        "current_streak": current,
        "longest_streak": longest,
        "share_text": todays and share_text(todays, current),
        **_named(language),
    }


def _named(language: str) -> dict[str, str]:
    return {} if language == USUAL_LANGUAGE else {"language": language}


def _solo(rounds: Sequence[PastRound]) -> dict[str, object]:
    best = max((past.goal_share or 0.0 for past in rounds), default=None)
    return {
        "round_count": len(rounds),
        "best_share": best,
        "best_rank": None if best is None else rank_of(best),
    }


def _record(rounds: Sequence[PastRound]) -> dict[str, int]:
    outcomes = Counter(past.outcome for past in rounds)
    return {
        "round_count": len(rounds),
        "wins": outcomes["win"],
        "losses": outcomes["loss"],
        "draws": outcomes["draw"],
    }


def _best(rounds: Sequence[PastRound]) -> list[PastRound]:
    """The first top score of each language, size, time and rules, and solo or not."""
    best: dict[tuple[str, tuple[int, int], int, str, bool], PastRound] = {}
    for past in sorted(rounds, key=lambda past: -past.human_score):
        terms = past.language, past.size, past.seconds, past.rules, past.level == SOLO
        best.setdefault(terms, past)
    return [best[terms] for terms in sorted(best)]


def _described(past: PastRound) -> dict[str, object]:
    return {
        "finished_at": past.finished_at.isoformat(),
        "size": past.size,
        "seconds": past.seconds,
        "rules": past.rules,
        "level": past.level,
        "outcome": past.outcome,
        "score": past.human_score,
        "computer_score": past.computer_score,
        "maximum": past.maximum,
        "word_count": len(past.words),
        **_named(past.language),
    }


def _mean_word_count(rounds: Sequence[PastRound]) -> float | None:
    return round(fmean(len(past.words) for past in rounds), 1) if rounds else None
