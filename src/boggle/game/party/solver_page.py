"""What the solver page answers: any board's best words, but not those of the round in play."""

import math
from collections import Counter
from collections.abc import Iterator
from typing import Final, NamedTuple

from boggle._text.tiles import WILD, Tiles, readings
from boggle.board import HOLE, Board, Cell, spelled_board
from boggle.errors import LimitError
from boggle.game.party.lobby import Lobby, check_size
from boggle.game.party.party import Party
from boggle.game.settings import spelling_for
from boggle.lexicon import language_of
from boggle.rules import Rules, spelling_under
from boggle.solution import best_first
from boggle.solver import solve

LONGEST_QUESTION: Final = 2_000  # characters
MOST_WORDS: Final = 300


class Question(NamedTuple):
    board: str = ""
    rules: str = "standard"
    bonus: str = ""


class SolvedBoard(NamedTuple):
    """The board as it was read, with its best words or the `refusal` that says why it has none."""

    board: Board
    rules: Rules
    refusal: str = ""
    best: tuple[tuple[str, int, list[Cell]], ...] = ()  # each word, its points and its path
    word_count: int = 0
    score: int = 0


def answer(question: Question, lobby: Lobby, party: Party) -> SolvedBoard:
    if sum(map(len, question)) > LONGEST_QUESTION:
        raise LimitError(f"a board is at most {LONGEST_QUESTION:,} characters of text")
    dealer, rules = lobby.dealer, lobby.rules_named(question.rules)
    spelling = spelling_under(rules, spelling_for(dealer.settings))
    board = spelled_board(question.board, spelling, bonuses=question.bonus or None)
    check_size(board.rows, board.cols)
    # Not during the countdown, when a refusal would itself tell of the tiles.
    running = party.round if party.phase == "playing" else None
    if running and gives_away(board, running.board):
        return SolvedBoard(board, rules, "that board is being played: ask again after the round")
    try:
        solution = solve(board, dealer.lexicon, rules=rules, max_steps=dealer.settings.max_steps)
    except LimitError:
        return SolvedBoard(
            board, rules, "this board has too many paths: use fewer blanks or repeats"
        )
    language = language_of(dealer.lexicon)
    words = language.without_hidden(solution.words) if dealer.family else solution.words
    points = {word: solution.points(word) for word in words}
    shown = best_first(points, points.__getitem__)[:MOST_WORDS]
    # Of words that score alike, the one that the reader knows is the better find.
    shown.sort(key=lambda word: (-points[word], language.level(word) or math.inf))
    best = tuple((word, points[word], solution.cells(word)) for word in shown)
    return SolvedBoard(board, rules, "", best, len(points), sum(points.values()))


def gives_away(asked: Board, secret: Board) -> bool:
    """Whether `asked` holds more than half of the tiles of `secret`, each in its place.

    It may hold them turned, mirrored or shifted, so it is no way round this to leave a tile out,
    to change one, or to add a row.
    """
    asked_tiles = _by_cell(asked.tiles)
    for form in map(_by_cell, _forms(secret.tiles)):
        matches_by_shift = Counter(
            (asked_row - row, asked_col - col)
            for (row, col), tile in form.items()
            for (asked_row, asked_col), asked_tile in asked_tiles.items()
            if _may_stand_for(asked_tile, tile)
        )
        if 2 * max(matches_by_shift.values(), default=0) > len(form):
            return True
    return False


def _forms(tiles: Tiles) -> Iterator[Tiles]:
    for _ in range(4):
        tiles = tuple(zip(*reversed(tiles), strict=True))
        yield tiles
        yield tiles[::-1]


def _by_cell(tiles: Tiles) -> dict[Cell, str]:
    return {
        (row, col): tile
        for row, line in enumerate(tiles)
        for col, tile in enumerate(line)
        if tile != HOLE
    }


def _may_stand_for(asked: str, tile: str) -> bool:
    return asked in (tile, WILD) or tile in readings(asked)
