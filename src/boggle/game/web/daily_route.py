"""The daily puzzle, which each guest plays alone. The server only hands out the page."""

import asyncio
from dataclasses import replace
from datetime import date

from starlette.requests import Request
from starlette.responses import HTMLResponse, PlainTextResponse, Response

from boggle.errors import BoggleError
from boggle.game.own_words import OwnWords
from boggle.game.party.lobby import Lobby
from boggle.game.publish.daily import daily_page
from boggle.game.publish.inlining import InlinedPage


class DailyRoute:
    """It follows the party's language, but keeps the size and rules that the party began with."""

    def __init__(self, lobby: Lobby) -> None:
        self._lobby, self._first = lobby, lobby.dealer
        self._made: tuple[tuple[date, str, OwnWords], InlinedPage] | None = None
        self._lock = asyncio.Lock()  # a class that comes at once waits for one page

    async def page(self, request: Request) -> Response:
        try:
            html, policy = await self._current()
        except BoggleError as error:
            return PlainTextResponse(f"There is no daily puzzle: {error}.", 503)
        headers = {"Content-Security-Policy": f"{policy}; frame-ancestors 'none'"}
        return HTMLResponse(html, headers=headers)

    async def _current(self) -> InlinedPage:
        async with self._lock:
            today, dealer = date.today(), self._lobby.dealer
            own_words = dealer.own_words()
            wanted = today, self._lobby.languages.chosen, own_words
            if not self._made or self._made[0] != wanted:
                settings = replace(dealer.settings, rules=self._first.settings.rules)
                dealer = replace(dealer, settings=settings, size=self._first.size)
                self._made = wanted, await asyncio.to_thread(daily_page, dealer, today, own_words)
            return self._made[1]
