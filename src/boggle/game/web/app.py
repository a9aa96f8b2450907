"""The routes. Every file is read once, at the start, so no request ever names one."""

import asyncio
import io
from collections.abc import Awaitable, Callable
from importlib import resources
from pathlib import PurePath
from typing import Final

import segno
from starlette.applications import Starlette
from starlette.requests import Request
from starlette.responses import JSONResponse, RedirectResponse, Response
from starlette.routing import Route, WebSocketRoute
from starlette.types import ASGIApp
from starlette.websockets import WebSocket

from boggle.game.web import messages
from boggle.game.web.daily_route import DailyRoute
from boggle.game.web.guard import Guard
from boggle.game.web.pages import page_in
from boggle.game.web.room import PartyRoom
from boggle.game.web.solver_routes import SolverRoutes
from boggle.language import UNKNOWN, languages
from boggle.lexicon import language_of

# Not `mimetypes`, which goes by the machine's settings: some call a script plain text.
_MEDIA_TYPES: Final = {
    ".css": "text/css",
    ".html": "text/html",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
    ".woff2": "font/woff2",
}

Endpoint = Callable[[Request], Awaitable[Response]]


def make_app(room: PartyRoom) -> ASGIApp:
    addresses, files = room.addresses, _static_files()
    solver = SolverRoutes(room.lobby, room.party)
    daily = DailyRoute(room.lobby)
    qr_code = io.BytesIO()
    segno.make_qr(addresses.for_guests()).save(qr_code, "svg", omitsize=True, light="#fff")

    def file(name: str, status: int = 200) -> Response:
        suffix, content = PurePath(name).suffix, files[name]
        if suffix == ".html":
            content = page_in(room.lobby.catalogue, content.decode()).encode()
        return Response(content, status, media_type=_MEDIA_TYPES[suffix])

    async def not_found(request: Request, error: Exception | None = None) -> Response:
        return file("lost.html", 404)

    def behind_secret(path: str, endpoint: Endpoint) -> Route:
        async def checked(request: Request) -> Response:
            is_known = addresses.role_of(request.path_params["secret"])
            return await (endpoint if is_known else not_found)(request)

        return Route("/{secret}" + path, checked)

    async def static(request: Request) -> Response:
        name = request.path_params["name"]
        return file(name) if name in files else await not_found(request)

    async def party_page(request: Request) -> Response:
        return file("party.html")

    def for_sharing(path: str, endpoint: Endpoint) -> Route:
        """An address that is made to be shared must not hold the host's secret."""

        async def as_guest(request: Request) -> Response:
            if addresses.role_of(request.path_params["secret"]) == "host":
                return RedirectResponse(f"/{addresses.guest_secret}{path}?{request.url.query}")
            return await endpoint(request)

        return behind_secret(path, as_guest)

    async def solver_page(request: Request) -> Response:
        return file("solver.html")

    async def invitation(request: Request) -> Response:
        return Response(qr_code.getvalue(), media_type=_MEDIA_TYPES[".svg"])

    async def rules(request: Request) -> Response:
        return JSONResponse(messages.rule_choices(room.lobby))

    async def text(request: Request) -> Response:
        return JSONResponse(room.lobby.catalogue.for_page())

    async def define(request: Request) -> Response:
        query = request.query_params
        word, language = query.get("word", ""), language_of(room.lobby.dealer.lexicon)
        if "language" in query:  # that of a past round
            language = {each.code: each for each in languages()}.get(query["language"], UNKNOWN)
        return JSONResponse(await asyncio.to_thread(messages.definition, word, language))

    async def unfound(request: Request) -> Response:
        return JSONResponse(await asyncio.to_thread(messages.all_unfound, room.party.last_result))

    async def attend(socket: WebSocket) -> None:
        role = addresses.role_of(socket.path_params["secret"])
        if role is None:
            await socket.close()
            return
        await socket.accept()
        await room.attend(socket, role == "host", socket.query_params.get("token", ""))

    routes = [
        Route("/static/{name}", static),
        behind_secret("/", party_page),
        for_sharing("/solver", solver_page),
        for_sharing("/daily", daily.page),
        behind_secret("/invitation.svg", invitation),
        behind_secret("/rules", rules),
        behind_secret("/text", text),
        behind_secret("/define", define),
        behind_secret("/unfound", unfound),
        behind_secret("/read", solver.read),
        behind_secret("/solve", solver.solve),
        WebSocketRoute("/{secret}/socket", attend),
    ]
    app = Starlette(routes=routes, exception_handlers={404: not_found})
    return Guard(app, addresses.machine_names)


def _static_files() -> dict[str, bytes]:
    folder = resources.files("boggle.game.web").joinpath("static")
    served = (each for each in folder.iterdir() if PurePath(each.name).suffix in _MEDIA_TYPES)
    # The puzzles' files are only ever written into their page.
    return {each.name: each.read_bytes() for each in served if not each.name.startswith("puzzle")}
