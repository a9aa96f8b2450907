"""All that the server tells a browser, as JSON. static/messages.js gives the same shapes.

Until a round is over, no message holds a word but those that its reader, or their team, entered.
"""

import json
from collections.abc import Iterable
from typing import Any, Final

from boggle.board import Board, Cell
from boggle.errors import BoggleError
from boggle.game.appeals import Appeals
from boggle.game.computer import LEVELS
from boggle.game.definitions import headings, wiktionary_url
from boggle.game.party.lobby import Lobby
from boggle.game.party.party import MOST_COMPUTERS, Party
from boggle.game.party.party_result import PartyResult
from boggle.game.party.remarks import Remark, refusal_of
from boggle.game.party.seat import LONGEST_NAME, Seat
from boggle.game.party.team import Team
from boggle.game.player import Answer, Progress, percent_of
from boggle.game.result import ListedWord
from boggle.game.round import Round, key_of
from boggle.game.settings import spelling_for
from boggle.game.web.addresses import Addresses
from boggle.game.web.tiles import tiles_json
from boggle.language import Language
from boggle.lexicon import language_of
from boggle.rules import RULES, Rules, spelling_under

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
        knows_everyday_words=language_of(lobby.dealer.lexicon).knows_commonness,
        first_terms=_terms(**lobby.first_terms),
        rules=rule_choices(lobby),
        languages=list(lobby.languages.names.items()),
        catalogue=lobby.catalogue.for_page(),
    )


def rule_choices(lobby: Lobby) -> list[Json]:
    spelling = spelling_for(lobby.dealer.settings, lobby.dealer.lexicon)
    return [
        {
            "name": name,
            "min_length": lobby.rules_named(name).min_length,
            "has_plain_q": spelling_under(name, spelling).plain_q,
            "has_values": lobby.rules_named(name).letter_values is not None,
        }
        for name in dict.fromkeys([*RULES, lobby.first_terms["rules"]])
    ]


def seat(number: int | None, token: str | None, is_removed: bool = False) -> str:
    return _message("seat", number=number, token=token, is_removed=is_removed)


def roster(party: Party, lobby: Lobby, has_host: bool) -> str:
    players = [
        {
            **_seat(seat),
            "overall_place": party.overall_place(seat),
            "is_away": seat.away_since is not None,
            "is_playing": party.is_playing(seat),
            "is_done": party.is_done(seat),
        }
        for seat in party.seats
    ]
    return _message(
        "roster",
        players=players,
        terms=_terms(**lobby.terms),
        language=lobby.languages.chosen,
        loading=lobby.languages.loading,
        has_host=has_host,
        is_locked=party.is_locked,
    )


def counts(party: Party) -> str:
    """How many words each has found; and for a team, which."""
    words = {s.number: len(party.found_by(s)) for s in party.seats if party.player_of(s)}
    running = party.round if party.phase == "playing" else None
    team = _team(party.team, running) if party.team and running else None
    return _message("counts", words=words, team=team)


def stage(party: Party, reader: Seat | None) -> str:
    """The phase before the results, as `reader` may see it. The countdown shows no tile."""
    fields: Json = {"round": party.round_number, "seconds_left": party.seconds_left}
    if party.round and party.phase == "playing":
        player = party.player_of(reader) if reader else None
        fields["board"] = board(party.round.board, party.round.settings.rules)
        fields["seconds"] = party.round.settings.seconds
        fields["goal"] = party.round.goal
        fields["together"] = party.team is not None
        found = party.found_by(reader) if reader and player else {}
        fields["found"] = list(found.items()) if player else None
        fields["spellings"] = _spellings(found, party.round)
        fields["progress"] = _progress(player.progress) if player else None
    return _message(party.phase, **fields)


def results(round_number: int, ended: PartyResult, terms: Json, appeals: Appeals | None) -> str:
    """`terms` are those on which the round was played. The `appeals` are for the host alone."""
    result, team, winners = ended.result, ended.team, ended.winners
    unfound = _unfound(ended)
    shown = unfound[:_FIRST_UNFOUND]
    standings = [
        {
            **_seat(seat),
            **_progress(standing.progress),
            "place": standing.place,
            "score": standing.score,
            "has_won": seat in winners,
            "team_percent": percent_of(ended.share_of(seat)) if team else None,
            "words": [listed.word for listed in standing.words],
        }
        for seat, standing in ended.standings.items()
    ]
    listed = [*shown, *(word for standing in ended.standings.values() for word in standing.words)]
    return _message(
        "results",
        round=round_number,
        board=board(result.board, result.settings.rules),
        rules=result.settings.rules.name,
        terms=_terms(**terms),
        language=key_of(ended.round).language.code or "",
        goal=result.goal,
        team={"score": team.score, **_progress(team.progress)} if team else None,
        standings=standings,
        words=_words(listed, ended.round),
        longest=ended.longest_words,
        unfound=[listed.word for listed in shown],
        unfound_count=len(unfound),
        is_saving=ended.saving is not None,
        appeals=_appeals(appeals, ended.round) if appeals else None,
    )


def all_unfound(ended: PartyResult | None) -> Json:
    return {"words": _words(_unfound(ended), ended.round) if ended else []}


def answer(answer: Answer, progress: Progress, command_id: int | None) -> str:
    return _message(
        "answer",
        id=command_id,
        verdict=answer.verdict.name.lower(),
        word=answer.word,
        spellings=answer.spellings,
        points=answer.points,
        is_extra=answer.extra,
        text=answer.message,
        progress=_progress(progress),
    )


def trace(text: str, path: list[Cell]) -> str:
    return _message("trace", text=text, path=path)


def clock(party: Party) -> str:
    return _message("clock", seconds_left=party.seconds_left)


def refusal(error: BoggleError, command_id: int | None = None) -> str:
    return _message("refusal", id=command_id, **remark_fields(refusal_of(error)))


def notice(remark: Remark) -> str:
    return _message("notice", **remark_fields(remark))


def goodbye(remark: Remark) -> str:
    return _message("goodbye", **remark_fields(remark))


def definition(word: str, language: Language) -> Json:
    return {
        "headings": list(headings(language, word).items()),
        "has_definitions": language.definitions is not None,
        "url": wiktionary_url(word, language),
    }


def board(board: Board, rules: Rules) -> Json:
    return {"tiles": tiles_json(board, rules), "text": board.compact}


def remark_fields(remark: Remark) -> Json:
    return {"kind": remark.kind, "facts": remark.facts, "text": str(remark)}


def _terms(rows: int, cols: int, **others: object) -> Json:
    return {"size": (rows, cols), **others}


def _seat(seat: Seat) -> Json:
    return {name: getattr(seat, name) for name in ("number", "name", "level", "total", "wins")}


def _progress(progress: Progress) -> Json:
    return {
        "rank": progress.rank,
        "percent": percent_of(progress.share),
        "word_count": progress.word_count,
        "goal_word_count": progress.goal_word_count,
        "is_complete": progress.is_complete,
    }


def _team(team: Team, round_: Round) -> Json:
    finds = team.finds
    return {
        **_progress(team.player.progress),
        "score": team.player.points,
        "finds": [(word, points, finder and finder.number) for word, points, finder in finds],
        "spellings": _spellings((find.word for find in finds), round_),
    }


def _spellings(words: Iterable[str], round_: Round) -> list[tuple[str, tuple[str, ...]]]:
    """Only of the words that their language writes otherwise than the tiles do."""
    return [(word, known) for word in words if (known := key_of(round_).true_spellings(word))]


def _appeals(appeals: Appeals, round_: Round) -> Json:
    refused = (ListedWord(word, 0) for word in appeals.refused)
    return {"refused": _words(refused, round_), "overruled": sorted(appeals.overruled)}


def _unfound(ended: PartyResult) -> list[ListedWord]:
    """The best of all, and then first those that a player might have known."""
    unfound = ended.result.unfound
    return [*unfound[:1], *sorted(unfound[1:], key=lambda listed: not listed.common)]


def _words(words: Iterable[ListedWord], round_: Round) -> list[Json]:
    cancels = round_.settings.cancel_shared
    return [
        {
            "word": listed.word,
            "spellings": listed.spellings,
            "points": listed.points,
            "is_cancelled": listed.shared and cancels,
            "is_common": listed.common,
            "path": round_.path(listed.word),
        }
        for listed in dict.fromkeys(words)
    ]


def _message(kind: str, /, **fields: object) -> str:
    return json.dumps({"type": kind, **fields}, separators=(",", ":"))
