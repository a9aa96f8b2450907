"""Making boards: rolling them to order, and searching for the best."""

from boggle.generate.rolling.boards import roll_array, roll_boards
from boggle.generate.search.best import RankedBoard, SearchStatus, best_boards

__all__ = ["RankedBoard", "SearchStatus", "best_boards", "roll_array", "roll_boards"]
