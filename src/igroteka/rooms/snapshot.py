"""What one device is shown of a room. It depends on the log and the viewer alone.

These types are also those of the OpenAPI description and of the page. Nothing checks them at
run time.
"""

from collections.abc import Sequence
from typing import Generic, Literal, NotRequired

from typing_extensions import TypedDict

from igroteka.core.codec import orjson
from igroteka.core.game import ResultJson, View
from igroteka.core.json import JsonObject
from igroteka.core.options import Options
from igroteka.rooms.by_link import Kind
from igroteka.rooms.current_game import ChallengeStatus
from igroteka.rooms.phrases import SHOWN_PHRASES, Said
from igroteka.rooms.policy import barred, usual_seat
from igroteka.rooms.room import Room, Teams
from igroteka.rooms.steps import CALLED_OFF
from igroteka.rooms.views import Views


class Player(TypedDict):
    seat: int
    name: str
    bot: int | None
    """The level of the computer that plays this seat."""
    device: int | None
    """The lowest seat on the same device."""
    playing: bool
    left: bool
    """No longer in the room."""
    score: float
    """The seat's total over all the room's games."""
    player: str | None
    """The id of the player whose seat it is; null for a guest."""
    emblem: NotRequired[int]
    """In an event's room it picks the player's shape and colour, as the seat does elsewhere."""


class Snapshot(TypedDict, Generic[View]):
    code: str
    game: str
    version: int
    status: Literal["lobby", "playing", "over"]
    number: int
    """The current game's number in this room, counted from 1."""
    options: Options
    host: int | None
    players: list[Player]
    waiting: list[int]
    outcome: ResultJson | None
    rematch: Sequence[int]
    event: str | None
    """The code of the event that the room belongs to."""
    barred: list[str]
    """The types of actions and questions that it refuses for that reason."""
    paused: Literal["organiser", "in-step"] | None
    """Why clocks stand still and actions are refused. `in-step`: other teams are awaited."""
    rated: bool
    challenge: ChallengeStatus | None
    """A lobby's challenge is open to anyone, was sent to one player, or was declined."""
    said: Sequence[Said]
    """The last few phrases of this game, oldest first."""
    you: list[int]
    """The seats on this device."""
    seat: int | None
    """The seat whose view this is. A spectator has null."""
    view: View
    """In the lobby, the view is the game's preview."""
    views: NotRequired[dict[str, View]]
    """A device that plays several seats gets a view for each."""
    secrets: NotRequired[list[str]]
    """The names of the secret options that are set, if any is."""
    skipped: NotRequired[list[int]]
    """The seats that this version skipped, if any."""
    by_link: NotRequired[Kind]
    """The game is played through links, or on a deal that came in one."""
    teams: NotRequired[Teams]
    """The event that this lobby's people last went to, if any."""


def encode_table(room: Room) -> bytes:
    """A snapshot begins with this part, which all devices share and ordinary moves leave alone."""
    return orjson.dumps(_table(room))[:-1] + b","


def encode_snapshot(room: Room, table: bytes, views: Views, device: int | None) -> bytes:
    return table + orjson.dumps(_play(room, views, device))[1:]


def _table(room: Room) -> JsonObject:
    current = room.current
    first_seats: dict[int | None, int | None] = {None: None}
    table: JsonObject = {
        "code": room.code,
        "game": current.game.id,
        "status": current.status,
        "number": room.number,
        "options": current.public_options,
        "host": room.host,
        "players": [
            {
                "seat": seat,
                "name": player.name,
                "bot": player.bot,
                "device": first_seats.setdefault(player.device, seat),
                "playing": seat in current.lineup,
                "left": player.left,
                "score": player.score,
                "player": player.player,
            }
            for seat, player in room.players.items()
        ],
        "outcome": current.result.to_json() if current.result else None,
        "rematch": current.rematch,
        "event": room.event,
        "rated": current.rated,
        "challenge": current.challenge.status if current.challenge and not current.roster else None,
        "said": current.said[-SHOWN_PHRASES:],
    }
    for shown in table["players"] if room.event else ():
        if (emblem := room.players[shown["seat"]].emblem) is not None:
            shown["emblem"] = emblem
    if secrets := current.secrets:
        table["secrets"] = secrets
    if (link := current.by_link) and (link.kind == "correspondence" or link.rival):
        table["by_link"] = link.kind
    if room.teams and current.status == "lobby":
        table["teams"] = room.teams
    return table


def _play(room: Room, views: Views, device: int | None) -> JsonObject:
    current, mine = room.current, room.seats_of(device)
    seat = usual_seat(room, mine, current.waiting)
    in_play = () if current.state is None or current.result is CALLED_OFF else current.lineup
    if room.lockstep and not mine and current.state is not None:
        view = current.game.view(room.lockstep.shown, None)
    else:
        view = views[seat if seat in in_play else None]
    play: JsonObject = {
        "version": room.version,
        "waiting": current.waiting,
        "barred": barred(room),
        "paused": ("in-step" if room.is_held else "organiser") if room.is_paused else None,
        "you": mine,
        "seat": seat,
        "view": view,
    }
    if len(mine) > 1 and len(playing := [own for own in mine if own in in_play]) > 1:
        play["views"] = {str(own): views[own] for own in playing}
    if room.last_skip and room.last_skip[0] == room.version:
        play["skipped"] = [room.last_skip[1]]
    return play
