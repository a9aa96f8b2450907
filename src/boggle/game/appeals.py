"""After a round: the words that can be allowed or banned, from the next round on."""

from collections import Counter
from typing import Final

from boggle._text.phrases import quoted
from boggle.errors import BoggleError
from boggle.game.dealer import Dealer
from boggle.game.player import unlisted_words
from boggle.game.round import Round, key_of

MOST_REFUSED: Final = 100  # a party swipes a great deal of nonsense


class Appeals:
    """Of a round that is over, and that `dealer` dealt. The round's result stays as it is."""

    def __init__(self, round_: Round, dealer: Dealer) -> None:
        self._key, self._dealer = key_of(round_), dealer
        tries = Counter(word for each in round_.players.values() for word in unlisted_words(each))
        likeliest = (word for word, _ in tries.most_common())
        # The entries whose only fault was that the word list lacks them.
        self.refused: Final = self._key.language.without_hidden(likeliest)[:MOST_REFUSED]
        self.overruled: Final[set[str]] = set()

    def will_count(self, word: str) -> bool:
        return (word in self._key.points) != (word in self.overruled)

    def decide(self, word: str, counts: bool) -> None:
        """Allow or ban one of the board's words, or one that was refused."""
        lists = self._dealer.own_lists
        if lists is None or not (word in self._key.points or word in self.refused):
            raise BoggleError(f"{quoted(word)} cannot be allowed or banned here")
        lists.overrule(word, self._dealer.lexicon, counts=counts)
        if counts != self.will_count(word):
            self.overruled.symmetric_difference_update([word])


def appeals_of(round_: Round, dealer: Dealer | None) -> Appeals | None:
    """None if no own words are in use."""
    return Appeals(round_, dealer) if dealer and dealer.own_lists else None
