"""What the game's tests share: a clock that they move, and small rounds."""

from boggle import Board, Lexicon
from boggle.game.round import Round
from boggle.game.settings import Settings

CATS = ["act", "acts", "cast", "cat", "cats", "sac", "sat", "scat", "tas"]  # all of ca/ts


class FakeClock:
    def __init__(self):
        self.now = 1000.0

    def __call__(self):
        return self.now


def new_round(board="ca/ts", words=(*CATS, "at", "dog"), clock=None, **settings):
    """A round whose clock has not started."""
    lexicon = words if isinstance(words, Lexicon) else Lexicon(words)
    return Round(Board(board), lexicon, Settings(**settings), clock or FakeClock())


def started_round(*arguments, entries=(), **options):
    round_ = new_round(*arguments, **options)
    round_.start()
    for entry in entries:
        round_.enter(entry)
    return round_


def words_of(listed_words):
    return [listed.word for listed in listed_words]
