"""All that the server tells a browser, as JSON. static/messages.js gives the same shapes.

Until a round is over, no message holds a word but those that its reader entered.
"""

import json
from collections.abc import Iterable
from typing import Any, Final

from boggle._text.tiles import faces
from boggle.board import HOLE, Board, Cell
from boggle.game.computer import LEVELS
from boggle.game.definitions import headings
from boggle.game.party.lobby import Lobby
from boggle.game.party.party import LONGEST_NAME, MOST_COMPUTERS, Party, PartyResult, Seat
from boggle.game.player import Answer, percent_of
from boggle.game.result import ListedWord
from boggle.game.round import Round
from boggle.game.web.addresses import Addresses
from boggle.lexicon import Lexicon, language_of
from boggle.rules import RULES, Rules, cell_values, spelling_under

_FIRST_UNFOUND: Final = 60  # a page that wants the others asks for them

Json = dict[str, Any]


def welcome(is_host: bool, addresses: Addresses, lobby: Lobby) -> str:
    return _message(
        "welcome",
        is_host=is_host,
        invitation=addresses.for_guests(),
        is_on_lan=bool(addresses.lan),
        levels=LEVELS,
        most_computers=MOST_COMPUTERS,
        longest_name=LONGEST_NAME,
        first_terms=_terms(**lobby.first_terms),
        rules=rule_choices(lobby),
    )


def rule_choices(lobby: Lobby) -> list[Json]:
    return [
        {
            "name": name,
            "min_length": lobby.rules_named(name).min_length,
            "has_plain_q": spelling_under(name).plain_q,
            "has_values": lobby.rules_named(name).letter_values is not None,
        }
        for name in dict.fromkeys([*RULES, lobby.first_terms["rules"]])
    ]


def seat(number: int | None, token: str | None) -> str:
    return _message("seat", number=number, token=token)


def roster(party: Party, lobby: Lobby, has_host: bool) -> str:
    players = [
        {
            **_seat(seat),
            "is_away": seat.away_since is not None,
            "is_playing": bool(seat.level or party.player_of(seat)),
            "is_done": party.is_done(seat),
        }
        for seat in party.seats
    ]
    return _message("roster", players=players, terms=_terms(**lobby.terms), has_host=has_host)


def counts(party: Party) -> str:
    players = ((seat, party.player_of(seat)) for seat in party.seats)
    return _message("counts", words={seat.number: len(p.found) for seat, p in players if p})


def stage(party: Party, reader: Seat | None) -> str:
    """The phase before the results, as `reader` may see it. The countdown shows no tile."""
    fields: Json = {"round": party.round_number, "seconds_left": party.seconds_left}
    if party.round and party.phase == "playing":
        player = party.player_of(reader) if reader else None
        fields["board"] = board(party.round.board, party.round.settings.rules)
        fields["seconds"] = party.round.settings.seconds
        fields["found"] = list(player.found.items()) if player else None
    return _message(party.phase, **fields)


def results(round_number: int, ended: PartyResult) -> str:
    result = ended.result
    unfound = _unfound(ended)
    shown = unfound[:_FIRST_UNFOUND]
    standings = [
        {
            **_seat(ended.seats[standing.name]),
            "place": standing.place,
            "score": standing.score,
            "rank": standing.progress.rank,
            "percent": percent_of(standing.progress.share),
            "words": [listed.word for listed in standing.words],
        }
        for standing in result.players
    ]
    listed = [*shown, *(word for standing in result.players for word in standing.words)]
    return _message(
        "results",
        round=round_number,
        board=board(result.board, result.settings.rules),
        rules=result.settings.rules.name,
        standings=standings,
        words=_words(listed, ended.round),
        longest=ended.longest_words,
        unfound=[listed.word for listed in shown],
        unfound_count=len(unfound),
    )


def all_unfound(ended: PartyResult | None) -> Json:
    return {"words": _words(_unfound(ended), ended.round) if ended else []}


def answer(answer: Answer, command_id: int | None) -> str:
    verdict = answer.verdict.name.lower()
    fields = {"word": answer.word, "points": answer.points, "text": answer.message}
    return _message("answer", id=command_id, verdict=verdict, **fields)


def trace(text: str, path: list[Cell]) -> str:
    return _message("trace", text=text, path=path)


def clock(party: Party) -> str:
    return _message("clock", seconds_left=party.seconds_left)


def refusal(error: Exception, command_id: int | None = None) -> str:
    return _message("refusal", id=command_id, text=sentence(error))


def notice(text: str) -> str:
    return _message("notice", text=sentence(text))


def goodbye(reason: Exception | str) -> str:
    return _message("goodbye", text=sentence(reason))


def definition(word: str, lexicon: Lexicon) -> Json:
    return {"headings": list(headings(language_of(lexicon), word).items())}


def board(board: Board, rules: Rules) -> Json:
    shown, values, bonuses = faces(board.tiles), cell_values(board, rules), board.bonuses

    def tile(cell: Cell) -> Json | None:
        if board[cell] == HOLE:
            return None
        return {
            "text": board[cell],
            "face": shown[board[cell]],
            "value": "/".join(map(str, values[cell])) if values else None,
            "bonus": bonuses.get(cell),
        }

    tiles = [[tile((row, col)) for col in range(board.cols)] for row in range(board.rows)]
    return {"tiles": tiles, "text": board.compact}


def sentence(message: Exception | str) -> str:
    text = str(message)
    return f"{text[:1].upper()}{text[1:]}."


def _terms(rows: int, cols: int, **others: object) -> Json:
    return {"size": (rows, cols), **others}


def _seat(seat: Seat) -> Json:
    return {name: getattr(seat, name) for name in ("number", "name", "level", "total", "wins")}


def _unfound(ended: PartyResult) -> list[ListedWord]:
    """The best of all, and then first those that a player might have known."""
    unfound = ended.result.unfound
    return [*unfound[:1], *sorted(unfound[1:], key=lambda listed: not listed.common)]


def _words(words: Iterable[ListedWord], round_: Round) -> list[Json]:
    cancels = round_.settings.cancel_shared
    return [
        {
            "word": listed.word,
            "points": listed.points,
            "is_cancelled": listed.shared and cancels,
            "is_common": listed.common,
            "path": round_.path(listed.word),
        }
        for listed in dict.fromkeys(words)
    ]


def _message(kind: str, **fields: object) -> str:
    return json.dumps({"type": kind, **fields}, separators=(",", ":"))
