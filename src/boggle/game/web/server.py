"""uvicorn, set up with the game's limits, and running the room's clock."""

import asyncio
import socket
from typing import Final

import uvicorn

from boggle.game.web.app import make_app
from boggle.game.web.connection import LARGEST_MESSAGE
from boggle.game.web.room import PartyRoom

_LARGEST_REQUEST: Final = 32 * 1024
_PING_SECONDS: Final = 5  # a phone that sleeps is seen to be away after two of these


class Server(uvicorn.Server):
    """`run([listener])` serves until Ctrl-C, or until `should_exit` is set."""

    def __init__(self, room: PartyRoom) -> None:
        config = uvicorn.Config(
            make_app(room),
            # The usual loop of Windows stops listening for good if a phone hangs up as it connects.
            loop="asyncio:SelectorEventLoop",
            ws="websockets-sansio",
            ws_max_size=LARGEST_MESSAGE,
            ws_per_message_deflate=False,
            ws_ping_interval=_PING_SECONDS,
            ws_ping_timeout=_PING_SECONDS,
            http="h11",
            h11_max_incomplete_event_size=_LARGEST_REQUEST,
            timeout_graceful_shutdown=2,
            lifespan="off",
            proxy_headers=False,
            server_header=False,
            log_config=None,
            log_level="error",
            access_log=False,  # addresses hold secrets
        )
        super().__init__(config)
        self._room = room

    async def main_loop(self) -> None:
        async with asyncio.TaskGroup() as group:
            clock = group.create_task(self._room.keep_time())
            await super().main_loop()
            clock.cancel()

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        await self._room.close()
        await super().shutdown(sockets)
