"""An action may name what it answers, and is refused if that has gone."""

from functools import lru_cache
from typing import Any

from igroteka.core.codec import orjson
from igroteka.core.errors import BadInput, IllegalAction
from igroteka.core.fields import bad_field
from igroteka.core.json import Action, Json
from igroteka.rooms.room import Room
from igroteka.rooms.views import Views

MOST_PATHS = 8
LONGEST_PATH = 80
_PARTS = ("number", "status", "waiting", "view")


def require_as_seen(room: Room, views: Views, seat: int, action: Action) -> None:
    """`version` names the whole room. `seen` names parts of the snapshot, by dotted paths."""
    seen = action.get("seen")
    has_changed = seen is not None and _has_changed(room, views, seat, seen)
    if has_changed or action.get("version") not in (None, room.version):
        raise IllegalAction("stale", "the game has moved on since you saw it")


def _has_changed(room: Room, views: Views, seat: int, seen: Json) -> bool:
    """It reads only what this seat is shown, so that a refusal gives no secret away."""
    if not isinstance(seen, dict) or len(seen) > MOST_PATHS:
        raise _bad_seen()
    paths, current = list(map(_keys_of, seen)), room.current
    shown = {
        "number": room.number,
        "status": current.status,
        "waiting": current.waiting,
        "view": views[seat if seat in current.lineup else None],
    }
    for keys, value in zip(paths, seen.values(), strict=True):
        part: Any = shown
        for key in keys:
            part = (part if isinstance(part, dict) else _items_of(part)).get(key)
        if part != value and _as_sent(part) != value:
            return True
    return False


@lru_cache
def _keys_of(path: str) -> tuple[str, ...]:
    if len(path) > LONGEST_PATH or path.partition(".")[0] not in _PARTS:
        raise _bad_seen()
    return tuple(path.split("."))


def _bad_seen() -> BadInput:
    return bad_field("seen", f"an object of at most {MOST_PATHS} paths into {', '.join(_PARTS)}")


def _items_of(part: Any) -> dict[str, Any]:
    sent = _as_sent(part)
    if isinstance(sent, list):
        return {str(index): item for index, item in enumerate(sent)}
    return sent if isinstance(sent, dict) else {}


def _as_sent(part: Any) -> Any:
    return orjson.loads(orjson.dumps(part))
