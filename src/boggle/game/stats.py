"""What the history adds up to."""

from collections import Counter
from collections.abc import Iterator, Sequence
from statistics import fmean
from typing import Any, Final

from boggle._text.letters import word_length
from boggle._text.phrases import printable
from boggle.game.computer import LEVELS
from boggle.game.history import PastRound
from boggle.game.terminal.report import length_text

_RECENT: Final = 10
_LONGEST: Final = 5
_BAR_WIDTH: Final = 12


def summarise(rounds: Sequence[PastRound]) -> dict[str, Any]:
    """The object that `boggle stats --format json` prints. `rounds` come oldest first."""
    levels = dict.fromkeys([*LEVELS, *(past.level for past in rounds)])
    by_level = {level: [past for past in rounds if past.level == level] for level in levels}
    words = {word for past in rounds for word in past.words}
    longest = sorted(words, key=lambda word: (-word_length(word), word))[:_LONGEST]
    recent, earlier = rounds[-_RECENT:], rounds[-2 * _RECENT : -_RECENT]
    return {
        **_record(rounds),
        "levels": [{"level": level, **_record(some)} for level, some in by_level.items() if some],
        "best": [_described(past) for past in _best(rounds)],
        "longest_words": [{"word": word, "length": word_length(word)} for word in longest],
        "recent": [_described(past) for past in recent],
        "trend": {"recent": _mean_word_count(recent), "earlier": _mean_word_count(earlier)},
    }


def summary_lines(summary: dict[str, Any]) -> Iterator[str]:
    """`summary` as text."""
    if not summary["round_count"]:
        yield "No rounds yet. Start one with: boggle play"
        return
    yield from _table(
        ("Level", "Rounds", "Wins", "Losses", "Draws"),
        [
            (row.get("level", "all"), row["round_count"], row["wins"], row["losses"], row["draws"])
            for row in (*summary["levels"], summary)
        ],
    )
    yield "\nBest scores"
    yield from _table(
        ("Size", "Time", "Rules", "Score", "Maximum", "Level", "Date"),
        [
            (*_terms(row), row["rules"], row["score"], row["maximum"], row["level"], _day(row))
            for row in summary["best"]
        ],
    )
    if summary["longest_words"]:
        words = (f"{row['word']} ({row['length']})" for row in summary["longest_words"])
        yield "\nLongest words\n" + printable(", ".join(words))
    yield "\nRecent rounds"
    most = max(1, *(row["word_count"] for row in summary["recent"]))
    yield from _table(
        ("Date", "Size", "Time", "Level", "You", "Computer", "", "Words", ""),
        [
            (
                *(_day(row), *_terms(row), row["level"], row["score"], row["computer_score"]),
                *(
                    row["outcome"],
                    row["word_count"],
                    "#" * (_BAR_WIDTH * row["word_count"] // most),
                ),
            )
            for row in summary["recent"]
        ],
    )
    yield "\n" + _trend_text(**summary["trend"])


def _record(rounds: Sequence[PastRound]) -> dict[str, int]:
    outcomes = Counter(past.outcome for past in rounds)
    return {
        "round_count": len(rounds),
        "wins": outcomes["win"],
        "losses": outcomes["loss"],
        "draws": outcomes["draw"],
    }


def _best(rounds: Sequence[PastRound]) -> list[PastRound]:
    """The first to reach the top score of each size and time. Points differ by rules, too."""
    best: dict[tuple[tuple[int, int], int, str], PastRound] = {}
    for past in sorted(rounds, key=lambda past: -past.human_score):
        best.setdefault((past.size, past.seconds, past.rules), past)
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
    }


def _mean_word_count(rounds: Sequence[PastRound]) -> float | None:
    return round(fmean(len(past.words) for past in rounds), 1) if rounds else None


def _trend_text(recent: float, earlier: float | None) -> str:
    text = f"Trend: {recent} words a round lately"
    if earlier is None:
        return f"{text}."
    change = "up from" if recent > earlier else "down from" if recent < earlier else "level with"
    return f"{text}, {change} {earlier} before."


def _terms(row: dict[str, Any]) -> tuple[str, str]:
    return "{}x{}".format(*row["size"]), length_text(row["seconds"])


def _day(row: dict[str, Any]) -> str:
    return str(row["finished_at"]).partition("T")[0]


def _table(header: Sequence[str], rows: Sequence[Sequence[str | int]]) -> Iterator[str]:
    """Columns of text to the left, and of numbers to the right."""
    texts = [[f"{v:,}" if isinstance(v, int) else printable(v) for v in r] for r in (header, *rows)]
    widths = [max(map(len, column)) for column in zip(*texts, strict=True)]
    aligns = [str.rjust if isinstance(value, int) else str.ljust for value in rows[0]]
    for row in texts:
        fields = zip(aligns, row, widths, strict=True)
        yield "  ".join(align(text, width) for align, text, width in fields).rstrip()
