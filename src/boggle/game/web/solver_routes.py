"""The solver page's questions, and their answers as JSON. static/solver.js gives the shapes."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Final

from starlette.datastructures import QueryParams
from starlette.requests import Request
from starlette.responses import JSONResponse, Response

from boggle._text.spelling import word_json
from boggle.errors import BoggleError
from boggle.game.party.lobby import Lobby
from boggle.game.party.party import Party
from boggle.game.party.pasted_board import read_pasted
from boggle.game.party.remarks import Remark, refusal_of
from boggle.game.party.solver_page import Find, Question, answer
from boggle.game.settings import spelling_for
from boggle.game.web.messages import Json, board, remark_fields

MOST_WAITING: Final = 8


class SolverRoutes:
    """Answers one question at a time, away from the event loop."""

    def __init__(self, lobby: Lobby, party: Party) -> None:
        self._lobby, self._party = lobby, party
        self._thread = ThreadPoolExecutor(1, "solver")
        self._places = asyncio.Semaphore(MOST_WAITING)

    async def read(self, request: Request) -> Response:
        return await self._respond(self._read, request)

    async def solve(self, request: Request) -> Response:
        return await self._respond(self._solve, request)

    async def _respond(self, work: Callable[[QueryParams], Json], request: Request) -> Response:
        if self._places.locked():
            return JSONResponse(_refusal(Remark("busy")), 503)
        language = {"language": self._lobby.catalogue.language}
        try:
            async with self._places:
                job = self._thread.submit(work, request.query_params)
                return JSONResponse(await asyncio.wrap_future(job) | language)
        except BoggleError as error:
            return JSONResponse(_refusal(refusal_of(error)) | language, 400)

    def _read(self, query: QueryParams) -> Json:
        chosen = _number(query, "rows"), _number(query, "cols")
        spelling = spelling_for(self._lobby.dealer.settings, self._lobby.dealer.lexicon)
        pasted = read_pasted(query.get("board", ""), chosen, spelling)
        bonuses = pasted.board.bonuses
        cells = [
            [{"source": text, "bonus": bonuses.get((row, col))} for col, text in enumerate(texts)]
            for row, texts in enumerate(pasted.sources)
        ]
        return {"cells": cells, "notes": list(map(remark_fields, pasted.notes))}

    def _solve(self, query: QueryParams) -> Json:
        question = Question(
            query.get("board", ""),
            query.get("rules", "standard"),
            query.get("bonus", ""),
            everyday_only=bool(_number(query, "everyday")),
            start=_number(query, "start"),
        )
        solved = answer(question, self._lobby, self._party)
        shown = {"board": board(solved.board, solved.rules)}
        if solved.refusal:
            return shown | _refusal(solved.refusal)
        return shown | {
            "words": list(map(_word, solved.best)),
            "word_count": solved.word_count,
            "score": solved.score,
            "rare_count": solved.rare_count,
        }


def _word(find: Find) -> Json:
    facts = {"points": find.points, "path": find.path, "is_common": find.is_common}
    return word_json(find.word, find.spellings) | facts


def _refusal(remark: Remark) -> Json:
    return {"refusal": str(remark), "kind": remark.kind, "facts": remark.facts}


def _number(query: QueryParams, name: str) -> int:
    text = query.get(name, "0")
    if not (text.isdecimal() and len(text) < 10):
        raise BoggleError(f"{name} must be a whole number")
    return int(text)
