"""Making boards: rolling them to order, searching for the best, and proving them so."""

from boggle.generate.placing import place_dice
from boggle.generate.proof.cost import ProofCost
from boggle.generate.proof.prove import Proof, ProofStatus, prove_boards
from boggle.generate.rolling.boards import roll_array, roll_boards
from boggle.generate.search.best import RankedBoard, SearchStatus, best_boards

__all__ = [
    "Proof",
    "ProofCost",
    "ProofStatus",
    "RankedBoard",
    "SearchStatus",
    "best_boards",
    "place_dice",
    "prove_boards",
    "roll_array",
    "roll_boards",
]
