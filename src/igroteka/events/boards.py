"""Between an event and its rooms: how a room opens, what it needs next, and what it scored.

Each answer follows from the two logs as they stand, so any server can carry on after a crash.
"""

from collections.abc import Collection, Iterable, Mapping

from igroteka.core.moment import Facts
from igroteka.events import exits
from igroteka.events.event import Board, Event, Outcome, entrant_change, result_change
from igroteka.rooms import seating
from igroteka.rooms.room import Change, Room
from igroteka.rooms.steps import CALLED_OFF, same_deal

BETWEEN_GAMES = 4000
"""A board's first game stays on show for this many milliseconds."""
_CALL_OFF: Change = {"kind": "call-off"}


def opening(event: Event, board: Board, deal: Facts | None = None) -> list[Change]:
    """Return the first log entry of a board's room.

    Short teams are filled, to get the same deal.
    """
    terms, game = event.terms, event.terms.rules
    seated = list(board.entrants)
    if terms.team:
        size = max(game.players[0], *(len(each.entrants) for each in event.rounds[-1].boards))
        seated = [number for number in board.people if event.entrants[number].phone]
        seated += [None] * (size - len(seated))
    changes = [*seating.choose(game, terms.options, []), _reserve(event)]
    for seat, number in enumerate(seated):
        change = {"kind": "seat", "seat": seat, "device": number, "playing": True}
        if number is None:
            changes.append({**change, "name": seating.BOT_NAME, "bot": terms.computer})
        else:
            entrant = event.entrants[number]
            person = {"name": entrant.name, "player": entrant.player, "emblem": entrant.emblem}
            changes.append({**change, **person, "bot": None})
    changes.append(_dealt({"kind": "start", "seats": list(range(len(seated)))}, deal))
    return [*changes, {"kind": "release", "round": 1}] if terms.team else changes


def _reserve(event: Event) -> Change:
    return {"kind": "reserve", "event": event.code, "wait": event.terms.wait}


def _dealt(change: Change, deal: Facts | None) -> Change:
    return {**change, "facts": dict(deal)} if deal and change["kind"] == "start" else change


def news(number: int, rooms: Mapping[int, tuple[Room, set[int]]], event: Event) -> list[Change]:
    """Return the changes that tell the event what has happened in a round's rooms."""
    round = event.rounds[number]
    came = sorted({entrant for _, seen in rooms.values() for entrant in seen} - round.came)
    changes = [{"kind": "came", "round": number, "entrants": came}] if came else []
    if came and event.terms.team and round.ended is None:
        back = (n for n in came if event.entrants[n].status == "absent")
        changes += [entrant_change(entrant, status="active") for entrant in back]
    for index, (room, _) in rooms.items():
        board = round.boards[index]
        if not board.room or board.outcome:
            continue
        if ending := outcome(event, board, room):
            changes.append(result_change(number, index, ending))
        elif not event.terms.team and (score := _score(room)) != board.score:
            changes.append({"kind": "score", "round": number, "board": index, "points": score})
    return changes


def outcome(event: Event, board: Board, room: Room) -> Outcome | None:
    """Return the board's outcome, or None until its last game has ended."""
    result = room.current.result
    if result is None:
        return None
    if event.terms.team:
        return _team_outcome(event, board, room)
    unplayed, score = event.terms.games - len(room.past), _score(room)
    if result is not CALLED_OFF and result.reason != "abandoned":
        return None if unplayed else Outcome("played", score)
    points = tuple(score[seat] + unplayed * (seat in result.winners) for seat in (0, 1))
    losers = (n for n in board.people if board.entrants.index(n) not in result.winners)
    return Outcome("forfeit", points, forfeited=tuple(losers))


def _score(room: Room) -> tuple[float, float]:
    return room.players[0].score, room.players[1].score


def _team_outcome(event: Event, board: Board, room: Room) -> Outcome:
    """Only those who are there at the end share in a team's result."""
    current, rules = room.current, same_deal(room.current.game)
    dropped = {each.device for each in room.players.values() if each.seat not in current.lineup}
    out = {*exits.missing(event, board), *dropped}
    stayed = [each for each in room.players.values() if each.device and each.device not in out]
    if not (stayed and rules.is_complete(current.state)):
        return exits.forfeit(event, board, board.people)
    forfeited = tuple(number for number in board.people if number in out)
    return Outcome("played", (), rules.damage(current.state), forfeited)


def common_round(rooms: Iterable[Room]) -> int | None:
    """Return the round that all teams have reached, or None once none is playing."""
    playing = (room.current for room in rooms if room.lockstep and not room.current.result)
    return min((same_deal(each.game).round(each.state) for each in playing), default=None)


def needs(
    event: Event, board: Board, room: Room, now: int, reached: int | None, gone: Collection[int]
) -> list[Change]:
    """Return the changes that bring a room into line with its event, if it needs any."""
    current, step = room.current, room.lockstep
    is_settled = board.outcome is not None or board.room is None
    if renames := _renames(event, room):
        return renames
    if current.result and step:
        return [{"kind": "out-of-step"}] if reached is None else []
    if current.result:
        is_due = now >= room.at + BETWEEN_GAMES and not event.watch.is_paused
        if is_settled or outcome(event, board, room) or not is_due:
            return []
        again = seating.choose_again(current, current.lineup[::-1])
        return [_dealt(change, current.deal) for change in again]
    if is_settled:
        return [_CALL_OFF]
    if event.version < room.event_version:
        return []
    exit = _stand_in(event, board, room) if step else _forfeit(event, room)
    return exit or _pace(event, room, reached) or _skip(room, gone)


def _renames(event: Event, room: Room) -> list[Change]:
    # A server that is behind must not undo what another has done.
    if event.version < room.event_version:
        return []
    names = {p.seat: event.entrants[p.device].name for p in room.players.values() if p.device}
    return [
        {"kind": "rename", "seat": seat, "name": name, "as_of": event.version}
        for seat, name in names.items()
        if name != room.players[seat].name
    ]


def _forfeit(event: Event, room: Room) -> list[Change]:
    people = {seat: device for seat in room.current.lineup if (device := room.players[seat].device)}
    out = [seat for seat, number in people.items() if event.entrants[number].status != "active"]
    if len(out) > 1:
        return [_CALL_OFF]
    return [{"kind": "forfeit", "seat": seat} for seat in out[:1]]


def _stand_in(event: Event, board: Board, room: Room) -> list[Change]:
    """The computer plays for whoever is missing from a team, until they come."""
    people = {seat: device for seat in room.current.lineup if (device := room.players[seat].device)}
    if all(event.entrants[n].status in ("left", "withdrawn") for n in people.values()):
        return [_CALL_OFF]
    out = exits.missing(event, board)
    bots = {seat: event.terms.computer if n in out else None for seat, n in people.items()}
    return [
        {"kind": "control", "seat": seat, "bot": bot, "as_of": event.version}
        for seat, bot in bots.items()
        if bot != room.players[seat].bot
    ]


def _pace(event: Event, room: Room, reached: int | None) -> list[Change]:
    changes: list[Change] = []
    if room.wait != event.terms.wait:
        changes.append({**_reserve(event), "as_of": event.version})
    is_released = bool(room.lockstep and reached and reached > room.lockstep.round)
    if is_released:
        changes.append({"kind": "release", "round": reached})
    paused = event.watch.is_paused or (room.is_held and not is_released)
    if paused != room.is_paused:
        changes.append({"kind": "pause", "paused": paused, "as_of": event.version})
    return changes


def _skip(room: Room, gone: Collection[int]) -> list[Change]:
    """Someone who has walked away must not hold up every team."""
    if not room.lockstep or room.is_paused or room.deadline() is not None:
        return []
    late = (seat for seat in room.current.waiting if seat in gone and not room.players[seat].bot)
    return [{"kind": "skip", "seat": seat} for seat in late][:1]
