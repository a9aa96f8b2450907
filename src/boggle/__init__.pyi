# The package's public names. lazy_loader reads this file, and takes only relative imports.

from . import errors as errors
from . import reference as reference
from .batch import Tallies as Tallies
from .batch import score_boards as score_boards
from .batch import tally_boards as tally_boards
from .board import Board as Board
from .errors import BoardError as BoardError
from .errors import BoggleError as BoggleError
from .errors import BoggleNote as BoggleNote
from .errors import BoggleWarning as BoggleWarning
from .errors import LimitError as LimitError
from .errors import WordListError as WordListError
from .lexicon import Lexicon as Lexicon
from .rules import RULES as RULES
from .rules import Rules as Rules
from .solution import Solution as Solution
from .solver import cells_for_word as cells_for_word
from .solver import solve as solve
from .word_counts import count_words as count_words

__version__: str
