"""One browser's socket. Nothing that is done to it waits, so a stalled phone holds up no one."""

import asyncio
import json
import time
from collections.abc import Awaitable, Callable, Hashable
from contextlib import suppress
from typing import Any, Final, TypeVar

from starlette.websockets import WebSocket, WebSocketDisconnect

from boggle.board import Cell
from boggle.errors import BoggleError
from boggle.game.party.remarks import PartyLimitError
from boggle.game.party.seat import Seat
from boggle.game.web import messages

LARGEST_MESSAGE: Final = 1024  # bytes
MESSAGES_A_SECOND: Final = 30
MESSAGES_AT_ONCE: Final = 60
_MOST_UNSENT: Final = 256
_PARTING_SECONDS: Final = 0.5

Field = TypeVar("Field")


class Command:
    """A message from a browser: a JSON object with a `type`. Nothing in it is trusted."""

    def __init__(self, text: str | None) -> None:
        try:
            fields = json.loads(text or "")
        except (ValueError, RecursionError):
            fields = None
        self._fields: dict[str, Any] = fields if isinstance(fields, dict) else {}

    @property
    def id(self) -> int | None:
        """The browser's number for it, which the answer repeats."""
        given = self._fields.get("id")
        return given if type(given) is int else None

    def get(self, name: str, kind: type[Field], default: Field | None = None) -> Field:
        value = self._fields.get(name, default)
        if type(value) is not kind:
            raise BoggleError(f"a message must be a JSON object with the {kind.__name__} {name}")
        return value

    def cells(self, name: str) -> list[Cell]:
        """Empty, if the field is left out."""
        cells = self.get(name, list, [])
        if any(type(cell) is not list or list(map(type, cell)) != [int, int] for cell in cells):
            raise BoggleError("a cell is [row, column]")
        return [(row, col) for row, col in cells]


class Connection:
    def __init__(self, socket: WebSocket, is_host: bool) -> None:
        self.is_host: Final = is_host
        self.seat: Seat | None = None
        self._socket = socket
        self._unsent: dict[Hashable, str] = {}
        self._latest: dict[str, str] = {}
        self._has_unsent = asyncio.Event()
        self._is_closing = asyncio.Event()
        self._allowance = float(MESSAGES_AT_ONCE)
        self._allowance_at = time.monotonic()

    def post(self, message: str, topic: str | None = None) -> None:
        """Queue `message`. It replaces an unsent one on the same `topic`."""
        if self._is_closing.is_set():
            return
        self._unsent.pop(topic, None)  # to the back: it may tell of the answers before it
        self._unsent[topic or object()] = message
        self._has_unsent.set()
        if len(self._unsent) > _MOST_UNSENT:
            self._is_closing.set()  # it is told all that it needs when it comes back

    def post_if_new(self, message: str, topic: str) -> None:
        if self._latest.get(topic) != message:
            self._latest[topic] = message
            self.post(message, topic)

    def close(self, last_message: str) -> None:
        self.post(last_message)
        self._is_closing.set()

    async def run(self, obey: Callable[["Connection", Command], Awaitable[None]]) -> None:
        """Pass each command to `obey`, until either side closes."""
        async with asyncio.TaskGroup() as group:
            reader, writer = group.create_task(self._read(obey)), group.create_task(self._write())
            await self._is_closing.wait()
            reader.cancel()
            self._has_unsent.set()
            await asyncio.wait([writer], timeout=_PARTING_SECONDS)
            writer.cancel()

    async def _read(self, obey: Callable[["Connection", Command], Awaitable[None]]) -> None:
        while (event := await self._socket.receive())["type"] == "websocket.receive":
            command = Command(event.get("text"))
            try:
                self._spend_allowance()
                await obey(self, command)
            except BoggleError as error:
                self.post(messages.refusal(error, command.id))
            await asyncio.sleep(0)  # messages that came together must not keep others waiting
        self._is_closing.set()

    async def _write(self) -> None:
        # RuntimeError is how uvicorn refuses to send on a socket that it has closed itself.
        with suppress(WebSocketDisconnect, RuntimeError):
            while self._unsent or not self._is_closing.is_set():
                if self._unsent:
                    await self._socket.send_text(self._unsent.pop(next(iter(self._unsent))))
                else:
                    self._has_unsent.clear()
                    await self._has_unsent.wait()
            await self._socket.close()
        self._is_closing.set()

    def _spend_allowance(self) -> None:
        now = time.monotonic()
        earned = (now - self._allowance_at) * MESSAGES_A_SECOND
        self._allowance = min(self._allowance + earned, MESSAGES_AT_ONCE) - 1
        self._allowance_at = now
        if self._allowance < 0:
            error = PartyLimitError("too_fast", most=MESSAGES_A_SECOND)
            if self._allowance < -MESSAGES_AT_ONCE:
                self.close(messages.goodbye(error.remark))
            raise error
