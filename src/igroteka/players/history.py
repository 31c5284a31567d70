"""A player's games, newest first, and the rooms that are waiting."""

from typing import Any, Literal, cast

from sqlalchemy import Connection, Row, bindparam, func, select

from igroteka.core.codec import orjson
from igroteka.core.errors import NotFound
from igroteka.core.game import Result
from igroteka.games.registry import all_manifests, find_game
from igroteka.players.summaries import Pending, Summary, Verdict
from igroteka.rooms.records.playthrough import Playthrough, Step
from igroteka.rooms.seats import Player
from igroteka.store.schema import entries, games, results, seats

USUAL_PAGE = 50
LONGEST_PAGE = 200
MOST_ROOMS = 200
_EXPORTED_AT_ONCE = 20

_log = entries.alias()
_LAST_VERSION = select(func.max(_log.c.version)).where(_log.c.room == seats.c.room)
_AWAITED = func.coalesce(entries.c.awaited, 0)
_YOUR_TURN = _AWAITED.bitwise_rshift(seats.c.seat).bitwise_and(1).label("your_turn")
_UNFINISHED = select(seats, _YOUR_TURN, entries.c.deadline).join_from(
    seats,
    entries,
    (entries.c.room == seats.c.room) & (entries.c.version == _LAST_VERSION.scalar_subquery()),
)
# Built once, since every open page asks for it again and again.
_ROOMS = (
    _UNFINISHED.where(seats.c.player == bindparam("player"))
    .where((seats.c.status == "playing") | (seats.c.status == "lobby"))
    .order_by(
        _YOUR_TURN.desc(),
        seats.c.status.desc(),
        entries.c.deadline.nulls_last(),
        seats.c.game_id.desc(),
    )
    .limit(MOST_ROOMS)
)
_FINISHED = select(results, games.c.summary, games.c.steps.is_not(None).label("review")).join(
    games, games.c.id == results.c.game_id
)
_NOTHING_PENDING = Pending(challenge=None, offer=None)


class PlayerGame(Summary, Pending):
    id: str
    """The id names the game for its review. Given as `before`, it asks for the next page."""
    status: Literal["lobby", "playing", "over"]
    seat: int | None
    """The player's own. Null in a game taken over from a browser's memory."""
    result: Verdict | None
    your_turn: bool
    time_left: int | None
    """The player to move has this many milliseconds left."""
    expires_in: int | None
    """The room's challenge goes stale in this many milliseconds."""
    ended: int | None
    """The time of the end, in Unix time."""
    review: bool
    """The game's steps are kept, so it can be reviewed."""
    rating: int | None
    """The player's rating after this game, if the game counted."""
    rating_change: int | None


def page(
    connection: Connection,
    player: str,
    now: int,
    *,
    before: str | None = None,
    limit: int = USUAL_PAGE,
) -> list[PlayerGame]:
    """`now` is on the service clock. Both queries walk an index, and stop at the page's end."""
    in_play = _UNFINISHED.where(seats.c.player == player, seats.c.status == "playing")
    finished = _FINISHED.where(results.c.player == player)
    if before:
        in_play = in_play.where(seats.c.game_id < before)
        finished = finished.where(results.c.game_id < before)
    # This order shows a game that ends between the two queries once, as finished.
    rows = connection.execute(in_play.order_by(seats.c.game_id.desc()).limit(limit))
    found = {row.game_id: _unfinished(row, now) for row in rows}
    rows = connection.execute(finished.order_by(results.c.game_id.desc()).limit(limit))
    found |= {row.game_id: _finished(row) for row in rows}
    return [found[id] for id in sorted(found, reverse=True)[:limit]]


def last_ended(connection: Connection, player: str, limit: int) -> list[PlayerGame]:
    """A game over days may have begun long before the others, and so lie far down the pages."""
    order = results.c.ended.desc(), results.c.game_id.desc()
    query = _FINISHED.where(results.c.player == player).order_by(*order).limit(limit)
    return [_finished(row) for row in connection.execute(query)]


def rooms(connection: Connection, player: str, now: int) -> list[PlayerGame]:
    """List the player's rooms: those awaiting their move, by urgency, then games, then lobbies."""
    return [_unfinished(row, now) for row in connection.execute(_ROOMS, {"player": player})]


def playthrough(connection: Connection, player: str, game_id: str) -> tuple[int, Playthrough]:
    """Return one of the player's own finished games, and its number in its room."""
    own = (results.c.player == player) & (results.c.game_id == game_id)
    row = connection.execute(select(games).where(own, games.c.id == results.c.game_id)).first()
    if row is None or row.steps is None:
        raise NotFound("no-review", "your history has no game with that id whose moves were kept")
    shown, kept = _summary(row), orjson.loads(row.steps)
    return shown["number"], Playthrough(
        find_game(shown["game"]),
        kept["rules"],
        kept["options"],
        [Player(each["seat"], each["name"], None, each["bot"]) for each in shown["players"]],
        shown["started"],
        [Step(now, change) for now, change in kept["steps"]],
        Result.from_json(shown["outcome"]) if shown["outcome"] else None,
    )


def page_with_steps(
    connection: Connection, player: str, now: int, before: str | None
) -> tuple[list[PlayerGame], dict[str, Playthrough]]:
    """Return a short page of games, and the steps of those that have them, by id."""
    found = page(connection, player, now, before=before, limit=_EXPORTED_AT_ONCE)
    kept = [each["id"] for each in found if each["review"] and each["game"] in _installed()]
    return found, {id: playthrough(connection, player, id)[1] for id in kept}


def _installed() -> set[str]:
    return {manifest.id for manifest in all_manifests()}


def _summary(row: Row[Any]) -> Summary:
    return cast(Summary, orjson.loads(row.summary))


def _unfinished(row: Row[Any], now: int) -> PlayerGame:
    stored = orjson.loads(row.summary)
    expires = stored.pop("expires", None)
    if stored.get("challenge") and expires is not None and expires <= now:
        stored["challenge"] = "stale"
    return {
        **_NOTHING_PENDING,
        **cast(Summary, stored),
        "id": row.game_id,
        "status": row.status,
        "seat": row.seat,
        "result": None,
        "your_turn": bool(row.your_turn),
        "time_left": None if row.deadline is None else max(0, row.deadline - now),
        "expires_in": None if expires is None else max(0, expires - now),
        "ended": None,
        "review": False,
        "rating": None,
        "rating_change": None,
    }


def _finished(row: Row[Any]) -> PlayerGame:
    counted = row.rating is not None
    return {
        **_summary(row),
        **_NOTHING_PENDING,
        "id": row.game_id,
        "status": "over",
        "seat": row.seat,
        "result": row.result,
        "your_turn": False,
        "time_left": None,
        "expires_in": None,
        "ended": row.ended,
        "review": row.review,
        "rating": round(row.rating) if counted else None,
        "rating_change": round(row.rating_change) if counted else None,
    }
