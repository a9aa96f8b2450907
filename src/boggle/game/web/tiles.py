"""A board's tiles, as static/board.js draws them."""

from boggle._text.tiles import faces
from boggle.board import HOLE, Board, Cell
from boggle.game.answer_key import shown_values
from boggle.rules import Rules

Tile = dict[str, str | None]


def tiles_json(board: Board, rules: Rules) -> list[list[Tile | None]]:
    """Row by row, with None for a hole."""
    shown, values, bonuses = faces(board.tiles), shown_values(board, rules), board.bonuses

    def tile(cell: Cell) -> Tile | None:
        if board[cell] == HOLE:
            return None
        return {
            "text": board[cell],
            "face": shown[board[cell]],
            "value": values.get(cell),
            "bonus": bonuses.get(cell),
        }

    return [[tile((row, col)) for col in range(board.cols)] for row in range(board.rows)]
