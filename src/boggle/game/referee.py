"""Judges lists that were written on paper, by entering them in an untimed round."""

import reprlib
from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from boggle.board import Board, BoardLike
from boggle.errors import BoggleError
from boggle.formats.words.player_list import entries_in
from boggle.game.judge import Verdict
from boggle.game.player import Answer
from boggle.game.result import ListedWord, Standing
from boggle.game.round import Round
from boggle.game.settings import Settings
from boggle.lexicon import Lexicon
from boggle.rules import Rules


@dataclass(frozen=True)
class JudgedWord:
    """An entry of a list. It is rejected if it has `reasons`."""

    word: str
    points: int  # what it is worth, even if it was cancelled
    shared: bool  # found by more than one player
    reasons: tuple[Verdict, ...]
    spellings: tuple[str, ...] = ()  # how its language writes it, if not as the tiles do


@dataclass(frozen=True)
class JudgedList:
    """How one player did. Players who tie have the same `place`, counted from 1."""

    name: str
    place: int
    score: int
    words: tuple[JudgedWord, ...]  # each once, in the order in which they were written


@dataclass(frozen=True)
class Ruling:
    """What `judge_lists` returns."""

    board: Board
    players: tuple[JudgedList, ...]  # by place
    unfound: tuple[ListedWord, ...]  # best first, without the hidden words


def judge_lists(
    board: BoardLike,
    lists: Mapping[str, str | Iterable[str]],
    lexicon: Lexicon | None = None,
    *,
    rules: Rules | str = "standard",
    min_length: int | None = None,
    cancel_shared: bool = True,
    fold_accents: bool = False,
    diagonals: bool = True,
    max_steps: int | None = None,
) -> Ruling:
    """Judge every player's words on `board`, and rank the players.

    `lists` maps each name to the player's entries, or to the text of the list as it was typed.
    The keywords are those of `Settings`.
    """
    if not isinstance(lists, Mapping):
        raise BoggleError(
            f"lists must map names to words, such as {{'Ann': ['cat']}}, not {reprlib.repr(lists)}"
        )
    settings = Settings(
        rules,
        min_length=min_length,
        seconds=0,
        cancel_shared=cancel_shared,
        fold_accents=fold_accents,
        diagonals=diagonals,
        max_steps=max_steps,
    )
    round_ = Round(board, lexicon, settings)
    round_.start()
    answers: dict[str, dict[str, Answer]] = {name: {} for name in lists}
    for name, written in lists.items():
        for answer in map(round_.player(name).enter, _entries(written)):
            answers[name].setdefault(answer.word, answer)  # a word written twice counts once
    result = round_.finish()
    players = (_judged(standing, answers[standing.name].values()) for standing in result.players)
    return Ruling(result.board, tuple(players), result.unfound)


def _entries(written: str | Iterable[str]) -> Iterable[str]:
    if not isinstance(written, Iterable):
        raise BoggleError(f"a player's list is text or a list of words, not {written!r:.40}")
    return entries_in(written) if isinstance(written, str) else written


def _judged(standing: Standing, answers: Iterable[Answer]) -> JudgedList:
    shared = {listed.word for listed in standing.words if listed.shared}
    words = (
        JudgedWord(a.word, a.points, a.word in shared, a.reasons, a.spellings) for a in answers
    )
    return JudgedList(standing.name, standing.place, standing.score, tuple(words))
