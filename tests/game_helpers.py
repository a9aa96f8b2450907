"""What the game's tests share: a clock that they move, and small rounds."""

from boggle import Lexicon
from boggle.game import Computer, Round, Settings
from boggle.game.result import SingleResult

CATS = ["act", "acts", "cast", "cat", "cats", "sac", "sat", "scat", "tas"]  # all of ca/ts
FINDS_ALL = 200  # a pace at which the computer finds every word of a small board


class FakeClock:
    def __init__(self):
        self.now = 1000.0

    def __call__(self):
        return self.now


def new_round(
    board="ca/ts", words=(*CATS, "at", "dog"), clock=None, level="medium", pace=None, **settings
):
    """A round for "you" and the computer, or solo with no `level`. Its clock has not started."""
    lexicon = words if isinstance(words, Lexicon) else Lexicon(words)
    computers = [Computer(level, pace=pace)] if level else []
    round_ = Round(
        board, lexicon, Settings(**settings), computers=computers, clock=clock or FakeClock()
    )
    round_.player()
    return round_


def started_round(*arguments, entries=(), **options):
    round_ = new_round(*arguments, **options)
    round_.start()
    for entry in entries:
        round_.player().enter(entry)
    return round_


def result_of(round_):
    """Finish `round_`, and see it as "you" do. The history is left alone."""
    return SingleResult(**vars(round_.finish()))


def words_of(listed_words):
    return [listed.word for listed in listed_words]
