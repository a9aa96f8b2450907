"""The solver page's questions. They are answered one at a time, away from the event loop."""

import asyncio
import heapq
import math
from concurrent.futures import ThreadPoolExecutor
from typing import Final, NamedTuple

from boggle._text.spelling import Spelling
from boggle.board import spelled_board
from boggle.errors import LimitError
from boggle.game.party.dealer import MOST_STEPS, HouseRules, check_size
from boggle.game.party.party import Party
from boggle.game.spoilers import gives_away
from boggle.game.web import messages
from boggle.lexicon import language_of
from boggle.rules import spelling_under
from boggle.solver import solve

LONGEST_QUESTION: Final = 2_000  # characters
MOST_WAITING: Final = 8
MOST_WORDS: Final = 300


class Question(NamedTuple):
    board: str
    rules: str
    bonuses: str


class SolverBusyError(LimitError):
    pass


class SolverDesk:
    def __init__(self, house: HouseRules, party: Party) -> None:
        self._house = house
        self._party = party
        self._thread = ThreadPoolExecutor(1, "solver")
        self._waiting = 0

    async def answer(self, question: Question) -> messages.Json:
        """The board as it was read, with its best words or the reason why it gets none."""
        if sum(map(len, question)) > LONGEST_QUESTION:
            raise LimitError(f"a board is at most {LONGEST_QUESTION:,} characters of text")
        if self._waiting >= MOST_WAITING:
            raise SolverBusyError("the solver is busy: try again in a moment")
        self._waiting += 1
        try:
            return await asyncio.wrap_future(self._thread.submit(self._answer, question))
        finally:
            self._waiting -= 1

    def _answer(self, question: Question) -> messages.Json:
        house = self._house
        rules = house.rules(question.rules)
        spelling = spelling_under(rules, Spelling(house.fold_accents))
        board = spelled_board(question.board, spelling, bonuses=question.bonuses or None)
        check_size(board.rows, board.cols)
        shown = {"board": messages.board(board, rules)}
        # Not during the countdown, when a refusal would itself tell of the tiles.
        running = self._party.round if self._party.phase == "playing" else None
        if running and gives_away(board, running.board):
            return shown | _refusal("that board is being played: ask again after the round")
        try:
            solution = solve(board, house.lexicon, rules=rules, max_steps=MOST_STEPS)
        except LimitError:
            return shown | _refusal("this board has too many paths: use fewer blanks or repeats")
        words = (
            language_of(house.lexicon).without_hidden(solution.words)
            if house.family
            else solution.words
        )
        points = {word: solution.points(word) for word in words}
        best = heapq.nsmallest(MOST_WORDS, points, key=lambda w: (-points[w], -len(w), w))
        # Of words that score alike, the one that the reader knows is the better find.
        best.sort(key=lambda w: (-points[w], house.lexicon.commonness(w) or math.inf))
        return shown | {
            "words": [{"word": w, "points": points[w], "path": solution.cells(w)} for w in best],
            "word_count": len(points),
            "score": sum(points.values()),
        }


def _refusal(reason: str) -> messages.Json:
    return {"refusal": messages.sentence(reason)}
