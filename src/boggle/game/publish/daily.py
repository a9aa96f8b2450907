"""The daily boards as a collection, which `serve` offers."""

from dataclasses import replace
from datetime import date, timedelta
from typing import Final

from boggle.game.dealer import Dealer
from boggle.game.own_words import OwnWords
from boggle.game.publish.collection import Collection
from boggle.game.publish.inlining import InlinedPage
from boggle.game.publish.page import page_of
from boggle.lexicon import language_of

_PAST_DAYS: Final = 31


def daily_page(dealer: Dealer, today: date, own_words: OwnWords) -> InlinedPage:
    """The past month's boards, today's, and tomorrow's for a player who is past midnight."""
    days = [today + timedelta(ahead) for ahead in range(-_PAST_DAYS, 2)]
    language = language_of(dealer.lexicon)
    title = language.catalogue.say("puzzle.daily")
    lexicon = own_words.applied_to(dealer.lexicon)
    collection = Collection(title, lexicon, dealer.settings, first_day=days[0])
    for day in days:
        collection.add(next(replace(dealer, seed=None, daily=day).boards()))
    # Not the page's address, whose secret changes each time that the server starts.
    return page_of(collection, place=f"daily {language.catalogue.language}")
