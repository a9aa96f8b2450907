"""What every request must pass, and what every response carries."""

from collections.abc import Collection
from typing import Final

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send
from starlette.websockets import WebSocketClose

_HEADERS: Final = {
    "Content-Security-Policy": (
        "default-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
    ),
    "Referrer-Policy": "same-origin",  # an address holds a secret
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-cache",
}


class Guard:
    """Keeps out other sites' pages, which a browser on this network might be showing."""

    def __init__(self, app: ASGIApp, machine_names: Collection[str]) -> None:
        self._app = app
        self._machine_names = machine_names

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                for name, value in _HEADERS.items():
                    headers.setdefault(name, value)  # the daily page has a policy of its own
            await send(message)

        app = self._app
        if refusal := self._refusal(Headers(scope=scope)):
            app = PlainTextResponse(refusal, 403) if scope["type"] == "http" else WebSocketClose()
        await app(scope, receive, send_with_headers)

    def _refusal(self, headers: Headers) -> str | None:
        host = headers.get("host", "").lower()
        if host.partition(":")[0] not in self._machine_names:
            return "The game is not served under this name. Use the address that it printed."
        if headers.get("origin", f"http://{host}").lower() != f"http://{host}":
            return "The game answers only its own pages."
        return None
