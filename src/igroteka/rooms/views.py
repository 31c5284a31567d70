"""A game's views in one version of a room, each made once."""

from typing import Any

from igroteka.rooms.room import Room
from igroteka.rooms.steps import same_deal


class Views(dict[int | None, Any]):
    """Each seat's view, with None for a spectator. In the lobby each is the game's preview."""

    __slots__ = ("_room",)

    def __init__(self, room: Room) -> None:
        self._room = room

    def __missing__(self, seat: int | None) -> Any:
        current = self._room.current
        game, state = current.game, current.state
        view = game.preview(current.options) if state is None else game.view(state, seat)
        self[seat] = same_deal(game).while_held(view) if self._room.is_held else view
        return self[seat]
