"""A round in words: the phrases that both screens use, and the result as plain text or JSON."""

import textwrap
from collections.abc import Iterable
from typing import Final

from boggle._text.phrases import counted, printable
from boggle._text.spelling import as_written, word_json
from boggle.board import board_json
from boggle.game.player import Progress, percent_of
from boggle.game.result import DailyResult, Lesson, ListedWord, SingleResult, Standing
from boggle.game.round import Round, key_of
from boggle.game.settings import Settings

_HEADLINES: Final = {"win": "You win!", "loss": "The computer wins.", "draw": "A draw."}
_ASCII_SIGNS: Final = str.maketrans("🟩⬜·", "#--")


def points_text(points: int) -> str:
    return counted(points, "point")


def words_text(words: int) -> str:
    return counted(words, "word")


def length_text(seconds: int) -> str:
    """A round's set length."""
    return counted(seconds, "second") if seconds else "untimed"


def how_to_play(round_: Round) -> list[str]:
    """The rules of this round, for a new player, a sentence or two at a time."""
    settings = round_.settings
    scoring = "Longer ones score more."
    if settings.rules.letter_values:
        scoring = "It scores the values on its tiles, by its best path."
    rules = [
        "Join neighbouring tiles, diagonals too, to spell words. Use a tile only once in a word.",
        f"A word needs {settings.rules.min_length} or more letters. {scoring}",
    ]
    if bonuses := set(round_.board.bonuses.values()):
        rules.append(
            "DL and TL double and triple a letter, and DW and TW the word."
            + " 4L and 4W count four times." * bool(bonuses & {"4l", "4w"})
        )
    turn = f"You have {length_text(settings.seconds)}." if settings.seconds else "Take your time."
    if round_.computers:
        turn += " Then the computer plays. A word that you both find scores for neither."
    else:
        turn += " The more you find, the higher your rank."
    rules.append(turn)
    if round_.goal == "everyday":
        rules.append("Find all the everyday words to win. Rarer ones are extras.")
    return rules


def goal_note(round_: Round) -> str:
    """What to tell a player who asked for everyday words and cannot have them; else nothing."""
    if round_.goal == round_.settings.goal:
        return ""
    if key_of(round_).language.knows_commonness:
        return "this board has no everyday word, so every word counts"
    return "the word list is of no known language and has no commonness, so every word counts"


def as_text(lines: Iterable[str], encoding: str) -> str:
    """`lines` for a stream in `encoding`, which may lack the signs of a daily result."""
    text = "\n".join(lines)
    return text if encoding.lower().startswith("utf") else text.translate(_ASCII_SIGNS)


def headline(result: SingleResult) -> str:
    return _HEADLINES[result.outcome] if result.outcome else f"Rank: {result.you.progress.rank}"


def goal_text(progress: Progress, goal: str = "all") -> str:
    """As in "12 of 45 everyday words"."""
    noun = "everyday word" if goal == "everyday" else "word"
    return f"{progress.word_count:,} of {counted(progress.goal_word_count, noun)}"


def has_rank(settings: Settings, *, is_solo: bool) -> bool:
    """A plain round against the computer is about who won. Any other is about the goal too."""
    return is_solo or settings.goal == "everyday"


def streak_text(daily: DailyResult) -> str:
    streak = f"Daily streak: {counted(daily.streak, 'day')}." if daily.streak else ""
    return (streak + " Only the day's first round counts." * (not daily.is_first)).strip()


def lesson_lines(lesson: Lesson) -> list[str]:
    lines = []
    if lesson.learnt:
        words = (f"{as_written(w.word, w.spellings)} ({w.times_missed:,}x)" for w in lesson.learnt)
        lines.append(f"Found at last, and missed before: {', '.join(words)}.")
    if lesson.to_learn:
        words = (f"{as_written(w.word, w.spellings)} ({w.share:.1%})" for w in lesson.to_learn)
        lines.append(f"Worth learning, by share of boards: {', '.join(words)}.")
    return lines


def result_lines(result: SingleResult) -> list[str]:
    """The whole result. The outcome comes last, where a long list cannot scroll it away."""
    lists = {"Your words": result.you.words}
    if result.computer:
        lists["The computer's words"] = result.computer.words
    common = tuple(listed for listed in result.missed if listed.common)
    if 0 < len(common) < len(result.missed):
        lists["Common words you missed"] = common
        lists["Rarer words you missed"] = result.missed[len(common) :]
    elif result.goal == "everyday":
        lists["Everyday words you missed"] = result.missed
    else:
        lists["Words you missed"] = result.missed
    lines = []
    for title, words in lists.items():
        lines += [f"{title} ({len(words):,}):", *_wrapped(words), ""]
    if lesson := lesson_lines(result.lesson):
        lines += [*lesson, ""]
    return [*lines, *outcome_lines(result)]


def outcome_lines(result: SingleResult) -> list[str]:
    you, computer = result.you, result.computer
    scores = f"You scored {you.score:,}"
    if computer:
        scores = f"You {you.score:,}, the computer {computer.score:,}"
    opening = f"{headline(result)} " if result.outcome else ""
    lines = [f"{opening}{scores}. The maximum was {result.maximum:,}."]
    if has_rank(result.settings, is_solo=not computer):
        extras = sum(listed.extra for listed in you.words)
        lines.append(
            f"You found {goal_text(you.progress, result.goal)}"
            + f" and {counted(extras, 'extra')}" * bool(extras)
            + f": {percent_of(you.progress.share)}% of the goal's points."
            + f" Rank: {you.progress.rank}."
        )
    if you.hints_used:
        shown = {w.word: as_written(w.word, w.spellings) for w in result.missed}
        words = ", ".join(shown.get(word, word) for word in you.revealed)
        revealed = f", which revealed {words}" * bool(words)
        lines.append(f"You used {counted(you.hints_used, 'hint')}{revealed}.")
    lines.append(f"Play this round: {printable(result.share_command)}")
    if result.daily:
        lines += [f"{streak_text(result.daily)} To paste to a friend:".strip(), ""]
        lines.append(result.daily.share_text)
    return lines


def result_json(result: SingleResult) -> dict[str, object]:
    def listing(listed: ListedWord) -> dict[str, object]:
        return word_json(listed.word, listed.spellings) | {"points": listed.points}

    def player(standing: Standing) -> dict[str, object]:
        words = [listing(w) | {"shared": w.shared} for w in standing.words]
        return {"words": words, "score": standing.score}

    you, daily, (to_learn, learnt) = result.you, result.daily, result.lesson
    return {
        **board_json(result.board),
        "maximum": result.maximum,
        "human": player(you),
        "computer": result.computer and player(result.computer),
        "outcome": result.outcome,
        "missed": list(map(listing, result.missed)),
        "share_command": result.share_command,
        "goal": result.goal,
        "progress": vars(you.progress) | {"share": you.progress.share, "rank": you.progress.rank},
        "extras": [listed.word for listed in you.words if listed.extra],
        "hints_used": you.hints_used,
        "revealed": you.revealed,
        "to_learn": [word_json(w.word, w.spellings) | {"share": w.share} for w in to_learn],
        "learnt": [
            word_json(w.word, w.spellings) | {"times_missed": w.times_missed} for w in learnt
        ],
        "daily": daily
        and {"date": daily.day.isoformat(), "streak": daily.streak, "share_text": daily.share_text},
    }


def _wrapped(words: Iterable[ListedWord]) -> list[str]:
    def entry(listed: ListedWord) -> str:
        worth = "(shared)" if listed.shared else f"{listed.points}" + "_(extra)" * listed.extra
        return f"{as_written(listed.word, listed.spellings)}_{worth}"

    # Underscores hold an entry together until the lines are cut. No word has one.
    lines = textwrap.wrap(", ".join(map(entry, words)) or "none", 77, break_long_words=False)
    return ["  " + line.replace("_", " ") for line in lines]
