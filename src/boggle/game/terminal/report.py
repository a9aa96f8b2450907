"""A round in words: the phrases that both screens use, and the result as plain text."""

import textwrap
from collections.abc import Iterable
from typing import Final
from urllib.parse import quote

from boggle._text.phrases import counted, printable
from boggle.game.result import ListedWord, Outcome, Result

HEADLINES: Final[dict[Outcome, str]] = {
    "win": "You win!",
    "loss": "The computer wins.",
    "draw": "A draw.",
}


def points_text(points: int) -> str:
    return counted(points, "point")


def words_text(words: int) -> str:
    return counted(words, "word")


def length_text(seconds: int) -> str:
    """A round's set length."""
    return counted(seconds, "second") if seconds else "untimed"


def wiktionary_url(word: str) -> str:
    return f"https://en.wiktionary.org/wiki/{quote(word)}"


def result_lines(result: Result) -> list[str]:
    """The whole result. The outcome comes last, where a long list cannot scroll it away."""
    lists = {"Your words": result.human, "The computer's words": result.computer}
    common = tuple(listed for listed in result.missed if listed.common)
    if 0 < len(common) < len(result.missed):
        lists["Common words you missed"] = common
        lists["Rarer words you missed"] = result.missed[len(common) :]
    else:
        lists["Words you missed"] = result.missed
    lines = []
    for title, words in lists.items():
        lines += [f"{title} ({len(words):,}):", *_wrapped(words), ""]
    return [*lines, *outcome_lines(result)]


def outcome_lines(result: Result) -> list[str]:
    return [
        f"{HEADLINES[result.outcome]} You {result.human_score:,}, "
        f"the computer {result.computer_score:,}. The maximum was {result.maximum:,}.",
        f"Play this round: {printable(result.share_command)}",
    ]


def _wrapped(words: Iterable[ListedWord]) -> list[str]:
    # Underscores hold an entry together until the lines are cut. No word has one.
    text = ", ".join(f"{w.word}_(shared)" if w.shared else f"{w.word}_{w.points}" for w in words)
    lines = textwrap.wrap(text or "none", 77, break_long_words=False)
    return ["  " + line.replace("_", " ") for line in lines]
