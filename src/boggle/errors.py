"""What the package raises and warns of. A message is one line: the cause, then the mend."""


class BoggleError(ValueError):
    """The base of every error raised for bad input."""


class BoardError(BoggleError):
    """A board, or an array of boards, cannot be read."""


class WordListError(BoggleError):
    """A word list cannot be read, or holds no usable word."""


class LimitError(BoggleError):
    """A request is past a stated limit, or a search spent its budget with nothing to show."""


class BoggleWarning(UserWarning):
    """The input was read, but part of it was skipped or guessed at."""


class BoggleNote(BoggleWarning):
    """The input was read whole, in one of several possible ways."""
