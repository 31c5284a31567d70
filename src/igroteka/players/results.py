"""Result rows: one for each player of a finished game, beside a copy of the game's steps."""

from collections.abc import Mapping

from sqlalchemy import Connection, select, update

from igroteka.players import ratings
from igroteka.players.summaries import Verdict, encoded, game_id, summary
from igroteka.rooms.current_game import PastGame
from igroteka.rooms.ownership import unnamed
from igroteka.rooms.records.playthrough import Playthrough
from igroteka.rooms.room import Room
from igroteka.rooms.seating import objection_to_rating
from igroteka.rooms.seats import Player
from igroteka.rooms.steps import CALLED_OFF
from igroteka.store import logs
from igroteka.store.queries import count, take_turn
from igroteka.store.schema import entries, games, players, results

POINTS = {"won": 1.0, "drawn": 0.5, "lost": 0.0}


def record(room: Room, past: PastGame, just_ended: bool, connection: Connection) -> None:
    take_turn(connection)
    played, this_game = past.played, game_id_of(room.code, past)
    roster = _without_deleted(connection, past)
    # In an older room, someone who came back has two seats. The one that played on counts.
    in_order = sorted(roster, key=lambda each: each.seat in played.lineup)
    owned = {each.player: each for each in in_order if each.player}
    if not owned:
        return
    shown = encoded(summary(room.code, past.number, played, roster))
    kept = {
        "summary": shown,
        "steps": None if room.withheld else _steps(connection, room.code, past),
    }
    if count(connection, games, games.c.id == this_game):
        connection.execute(update(games).where(games.c.id == this_game).values(kept))
    else:
        connection.execute(games.insert().values(id=this_game, **kept))
    rated: Mapping[str, ratings.Rated] = {}
    counts = played.rated and not objection_to_rating(played.game, played.options)
    if just_ended and counts and past.result != CALLED_OFF:
        points = {each.seat: POINTS.get(verdict(past, each), 0.5) for each in roster}
        rated = ratings.count_game(connection, played.game.id, roster, points)
    known = set(connection.scalars(select(results.c.player).where(results.c.game_id == this_game)))
    ended = _ended(connection, room.code, past)
    for player in owned.keys() - known:
        row = {"player": player, "game_id": this_game, "room": room.code, "ended": ended}
        row |= _columns(past, owned[player])
        connection.execute(results.insert(), {**row, **rated[player]} if player in rated else row)


def game_id_of(code: str, past: PastGame) -> str:
    return game_id(code, past.number, past.played.started, past.played.began)


def verdict(past: PastGame, player: Player) -> Verdict:
    result = past.result
    if player.seat in result.winners:
        return "won"
    if not past.played.game.can_be_lost:
        return "played"
    if player.seat not in past.played.lineup:
        return "lost"
    if result.drawn:
        return "drawn"
    undecided = {CALLED_OFF.reason, *past.played.game.undecided}
    return "played" if not result.winners and result.reason in undecided else "lost"


def _without_deleted(connection: Connection, past: PastGame) -> list[Player]:
    """A server may still hold a room as it was before one of its players was deleted."""
    named = players.c.id.in_([each.player for each in past.players])
    existing = {None, *connection.scalars(select(players.c.id).where(named))}
    return [each if each.player in existing else unnamed(each) for each in past.players]


def _columns(past: PastGame, player: Player) -> dict[str, object]:
    played = past.played
    others = [each for each in past.players if each.seat != player.seat]
    against_computer = len(others) == 1 and others[0].device is None
    score = played.game.score(played.state) if player.seat in played.lineup else None
    return {
        "number": past.number,
        "game": played.game.id,
        "seat": player.seat,
        "result": verdict(past, player),
        "level": others[0].bot if against_computer else None,
        "category": score and score.category,
        "score": score and score.value,
        "day": score and score.day,
    }


def _steps(connection: Connection, code: str, past: PastGame) -> str:
    played = past.played
    rows = logs.rows(connection, code, played.first_version, past.last_version)
    return encoded_steps(Playthrough.from_log(past, rows))


def encoded_steps(played: Playthrough) -> str:
    steps = [(step.now, step.change) for step in played.steps]
    return encoded({"rules": played.rules_version, "options": played.options, "steps": steps})


def _ended(connection: Connection, code: str, past: PastGame) -> int:
    last = (entries.c.room == code) & (entries.c.version == past.last_version)
    return int(connection.execute(select(entries.c.written).where(last)).scalar_one())
