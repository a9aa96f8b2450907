"""The party and the browsers at it: carries out their commands, and tells each what it may see."""

import asyncio
import secrets
import time
from collections import deque
from collections.abc import Callable
from concurrent.futures import Future
from typing import Final

from starlette.websockets import WebSocket

from boggle._text.phrases import printable, quoted
from boggle.errors import BoggleError
from boggle.game.appeals import Appeals, appeals_of
from boggle.game.party.lobby import Lobby
from boggle.game.party.party import MOST_PEOPLE, Party
from boggle.game.party.party_result import PartyResult
from boggle.game.party.remarks import PartyError, Remark
from boggle.game.party.seat import Seat, tidy_name
from boggle.game.timer import Clock
from boggle.game.web import messages
from boggle.game.web.addresses import Addresses
from boggle.game.web.connection import Command, Connection

MOST_GUEST_CONNECTIONS: Final = 150
MOST_HOST_CONNECTIONS: Final = 10  # counted apart, so that guests cannot shut the host out
_TICK_SECONDS: Final = 0.1
_NAMED_IN_LOG: Final = 5
_HOST_COMMANDS: Final = (
    "terms",
    "language",
    "add_computer",
    "remove",
    "lock",
    "start",
    "finish",
    "reset",
    "overrule",
)


class PartyRoom:
    """It lives on the event loop, so it needs no lock. `log` takes lines for the terminal."""

    def __init__(
        self,
        lobby: Lobby,
        addresses: Addresses,
        log: Callable[[str], None],
        clock: Clock = time.monotonic,
    ) -> None:
        self.lobby: Final = lobby
        self.addresses: Final = addresses
        self.party: Final = Party(clock)
        self._log = log
        self._clock = clock
        self._is_dealing = False
        self._connections: list[Connection] = []
        self._tokens: dict[Seat, str] = {}  # a browser that shows one gets its seat back
        self._removed_tokens: deque[str] = deque(maxlen=MOST_PEOPLE)  # or is told why not
        self._played_terms, self._played_dealer = lobby.terms, lobby.dealer
        self._appeals: Appeals | None = None
        # What the browsers were last told.
        self._stage = self.party.phase, self.party.round_number
        self._results = self._hosts_results = ""
        self._names_in_results: list[str] = []

    async def attend(self, socket: WebSocket, is_host: bool, token: str) -> None:
        """Serve one browser until it goes."""
        connection = Connection(socket, is_host)
        most = MOST_HOST_CONNECTIONS if is_host else MOST_GUEST_CONNECTIONS
        if sum(other.is_host == is_host for other in self._connections) >= most:
            connection.close(messages.goodbye(Remark("too_many_browsers", most=most)))
            await connection.run(self._obey)
            return
        self._connections.append(connection)
        try:
            connection.post(messages.welcome(is_host, self.addresses, self.lobby))
            seat = next((seat for seat, its in self._tokens.items() if its == token), None)
            self._seat(connection, seat, is_removed=token in self._removed_tokens)
            await connection.run(self._obey)
        finally:
            self._connections.remove(connection)
            if connection.seat and not self._connections_of(connection.seat):
                self.party.mark_away(connection.seat)

    async def keep_time(self) -> None:
        while True:
            self.tick()
            await asyncio.sleep(_TICK_SECONDS)

    def tick(self) -> None:
        """Move the party on, and tell everyone what has changed since the last tick."""
        self._advance()
        self._take_up_language()
        self._share_news(self._connections)
        if self._names_in_results != _names_in(self.party.last_result):
            self._tell_everyone_the_stage()

    async def close(self) -> None:
        """Say goodbye, and wait for it to go out. No connection takes long over that."""
        while self._connections:
            for connection in self._connections:
                connection.close(messages.goodbye(Remark("ended")))
            await asyncio.sleep(0.01)

    # Commands

    async def _obey(self, connection: Connection, command: Command) -> None:
        self._advance()
        match kind := command.get("type", str):
            case "ping":
                connection.post(messages.clock(self.party), "clock")
            case "join":
                self._join(connection, command.get("name", str))
            case "trace":
                text = command.get("text", str)
                shown = self.party.round if self.party.phase == "playing" else None
                connection.post(messages.trace(text, shown.trace(text) if shown else []), "trace")
            case "word" | "done" | "leave":
                if connection.seat is None:
                    raise PartyError("not_joined")
                self._obey_player(connection, connection.seat, kind, command)
            case _ if kind in _HOST_COMMANDS:
                if not connection.is_host:
                    raise PartyError("not_host")
                await self._obey_host(kind, command)
            case _:
                raise BoggleError(f"there is no command {quoted(kind)}")
        self._advance()

    def _obey_player(self, connection: Connection, seat: Seat, kind: str, command: Command) -> None:
        if kind == "leave":
            self.party.leave(seat)
            self._unseat(seat)
        elif command.get("round", int) != self.party.round_number or self.party.last_result:
            raise PartyError("too_late")  # a phone without a network sends its words late
        elif kind == "done":
            self.party.set_done(seat, command.get("is_done", bool))
        else:
            answer = self.party.enter(seat, command.cells("path") or command.get("text", str))
            player = self.party.player_of(seat)
            assert player
            for each in self._connections_of(seat):
                command_id = command.id if each is connection else None
                each.post(messages.answer(answer, player.progress, command_id))

    async def _obey_host(self, kind: str, command: Command) -> None:
        match kind:
            case "start" if self._is_dealing or self.party.phase == "countdown":
                pass  # the second half of a double click
            case "start":
                await self._start()
            case "finish":
                self.party.finish()
            case "overrule":
                await self._overrule(command.get("word", str), command.get("counts", bool))
            case "lock":
                self.party.is_locked = command.get("is_locked", bool)
            case "remove":
                number = command.get("number", int)
                for seat in [seat for seat in self.party.seats if seat.number == number]:
                    self._remove(seat)
            case "terms":
                self._check_between_rounds()
                terms = self.lobby.terms.items()
                self.lobby.choose(**{key: command.get(key, type(old), old) for key, old in terms})
            case "language":
                self._check_between_rounds()
                self.lobby.languages.ask_for(command.get("code", str))
                self._share_news(self._connections)
            case "add_computer":
                self._check_between_rounds()
                self.party.add_computer(command.get("level", str))
            case "reset":
                self._check_between_rounds()
                self.party.reset_totals()

    async def _overrule(self, word: str, counts: bool) -> None:
        if self._appeals is None:
            raise PartyError("too_late")
        await asyncio.to_thread(self._appeals.decide, word, counts)
        self._log(
            printable(f"From the next round on, {word} is {'allowed' if counts else 'banned'}.")
        )
        self._tell_everyone_the_stage()

    def _check_between_rounds(self) -> None:
        self.party.check_between_rounds()
        if self._is_dealing:
            raise PartyError("round_starting")

    def _join(self, connection: Connection, name: str) -> None:
        if seat := connection.seat:
            self.party.rename(seat, name)
        else:
            seat = self.party.join(name, connection.is_host)
            self._tokens[seat] = secrets.token_urlsafe()
            self._forget_lost_seats()
            self._seat(connection, seat)
            self._log(f"{printable(seat.name)} has joined.")
        if seat.name != tidy_name(name):
            connection.post(messages.notice(Remark("name_taken", name=seat.name)))

    def _remove(self, seat: Seat) -> None:
        if seat.level:
            self._check_between_rounds()
        self.party.remove(seat)
        if seat in self._tokens:
            self._removed_tokens.append(self._tokens[seat])
        self._unseat(seat, is_removed=True)

    def _unseat(self, seat: Seat, is_removed: bool = False) -> None:
        self._forget_lost_seats()
        for connection in self._connections_of(seat):
            self._seat(connection, None, is_removed)

    async def _start(self) -> None:
        self.party.check_can_begin()  # or a seed would lose a board
        if self.lobby.languages.loading:
            raise PartyError("loading")
        levels = [seat.level for seat in self.party.seats if seat.level]
        self._is_dealing = True
        try:
            round_ = await asyncio.to_thread(self.lobby.deal, levels, self._clock)
        finally:
            self._is_dealing = False
        self.party.begin(round_, self.lobby.together)
        self._played_terms, self._played_dealer = self.lobby.terms, self.lobby.dealer

    def _take_up_language(self) -> None:
        name = self.lobby.languages.names.get(self.lobby.languages.loading or "", "")
        try:
            is_new = self.lobby.take_up_language()
        except (BoggleError, MemoryError) as error:
            self._log(f"warning: {printable(str(error)) or 'out of memory'}")
            self._tell_hosts(Remark("no_word_list", language=name))
            return
        for connection in self._connections if is_new else ():
            connection.post(messages.welcome(connection.is_host, self.addresses, self.lobby))

    # Telling

    def _tell_hosts(self, remark: Remark) -> None:
        for connection in self._connections:
            if connection.is_host:
                connection.post(messages.notice(remark))

    def _seat(self, connection: Connection, seat: Seat | None, is_removed: bool = False) -> None:
        """Give `connection` a seat or none, and all that a browser needs to show the party."""
        self._advance()
        connection.seat = seat
        if seat:
            self.party.mark_present(seat)
            seat.is_host |= connection.is_host
        token = self._tokens[seat] if seat else None
        connection.post(messages.seat(seat.number if seat else None, token, is_removed), "seat")
        self._share_news([connection])
        self._tell_stage(connection)

    def _advance(self) -> None:
        party = self.party
        party.advance()
        if self._stage == (party.phase, party.round_number):
            return
        self._stage = party.phase, party.round_number
        ended = party.last_result
        self._appeals = appeals_of(ended.round, self._played_dealer) if ended else None
        if ended:
            self._log_result(ended)
            if ended.saving:
                self._tell_when_saved(ended.saving)
        self._share_news(self._connections)
        self._tell_everyone_the_stage()

    def _tell_everyone_the_stage(self) -> None:
        ended, number = self.party.last_result, self.party.round_number
        self._results, self._hosts_results = (
            messages.results(number, ended, self._played_terms, appeals) if ended else ""
            for appeals in (None, self._appeals)
        )
        self._names_in_results = _names_in(ended)
        for connection in self._connections:
            self._tell_stage(connection)

    def _tell_stage(self, connection: Connection) -> None:
        results = self._hosts_results if connection.is_host else self._results
        connection.post(results or messages.stage(self.party, connection.seat), "stage")

    def _share_news(self, readers: list[Connection]) -> None:
        has_host = any(connection.is_host for connection in self._connections)
        roster = messages.roster(self.party, self.lobby, has_host)
        counts = messages.counts(self.party)
        for connection in readers:
            connection.post_if_new(roster, "roster")
            connection.post_if_new(counts, "counts")

    def _log_result(self, ended: PartyResult) -> None:
        best = list(ended.standings.items())[:_NAMED_IN_LOG]
        scores = ", ".join(f"{seat.name} {standing.score:,}" for seat, standing in best)
        if unnamed := len(ended.standings) - len(best):
            scores += f", and {unnamed} more"
        if ended.team:
            scores = f"{ended.team.score:,} together, {ended.team.progress.rank}"
        self._log(printable(f"Round {self.party.round_number}: {scores or 'no one played'}."))

    def _tell_when_saved(self, saving: Future[list[str]]) -> None:
        def report(_: object) -> None:
            for line in saving.result():
                self._log(f"warning: {printable(line)}")
            self._tell_hosts(Remark("not_saved" if saving.result() else "saved"))

        # The loop does not close before its own threads end, so neither does the server.
        asyncio.get_running_loop().run_in_executor(None, saving.result).add_done_callback(report)

    def _connections_of(self, seat: Seat) -> list[Connection]:
        return [connection for connection in self._connections if connection.seat is seat]

    def _forget_lost_seats(self) -> None:
        self._tokens = {s: token for s, token in self._tokens.items() if s in self.party.seats}


def _names_in(ended: PartyResult | None) -> list[str]:
    """They change when a player is renamed or removed, and the result is then told again."""
    return [seat.name for seat in ended.standings] if ended else []
