"""What players do while the sand runs."""

from collections.abc import Callable
from dataclasses import replace

from igroteka.core.errors import IllegalAction
from igroteka.core.fields import text_field
from igroteka.core.json import Action
from igroteka.games.spukstaben.cards import spell
from igroteka.games.spukstaben.table import Table, Writer

LONGEST_TYPING = 100
"""Room for a word with spaces and stress marks."""
LONGEST_HINT = 80


def typed_word(action: Action) -> str:
    return spell(text_field(action, "word", LONGEST_TYPING))


def _send(table: Table, writer: Writer, action: Action, now: int) -> Table:
    word = typed_word(action)
    _need_time(table, writer, now)
    if table.game.forbid_repeats and word in table.game.used:
        raise IllegalAction("repeated-word", f"{word} was played in an earlier round", word=word)
    return table.with_writer(replace(writer, text=word, done=True))


def _draft(table: Table, writer: Writer, action: Action, now: int) -> Table:
    word = typed_word(action)
    return table if writer.done else table.with_writer(replace(writer, text=word))


def _unsend(table: Table, writer: Writer, action: Action, now: int) -> Table:
    _need_time(table, writer, now)
    return table.with_writer(replace(writer, done=False))


def _hint(table: Table, writer: Writer, action: Action, now: int) -> Table:
    if not table.game.burn_duplicates:
        raise IllegalAction("no-hints", "hints are passed only where duplicates burn")
    return table.with_writer(replace(writer, hint=text_field(action, "hint", LONGEST_HINT)))


def _pause(table: Table, writer: Writer, action: Action, now: int) -> Table:
    return replace(table, paused_at=table.glass_time(now))


def _resume(table: Table, writer: Writer, action: Action, now: int) -> Table:
    rest = now - table.glass_time(now)
    writers = (w if w.ends is None else replace(w, ends=w.ends + rest) for w in table.writers)
    return replace(table, paused_at=None, writers=tuple(writers))


def _take_turns(table: Table, writer: Writer, action: Action, now: int) -> Table:
    if writer.in_turn:
        return table
    return table.with_writer(
        replace(writer, in_turn=True, ends=writer.ends if writer.done else None)
    )


def _begin(table: Table, writer: Writer, action: Action, now: int) -> Table:
    if writer.ends is not None:
        return table
    return table.with_writer(replace(writer, ends=table.full_glass(now)))


ACTIONS: dict[str, Callable[[Table, Writer, Action, int], Table]] = {
    "word": _send,
    "draft": _draft,
    "unsend": _unsend,
    "hint": _hint,
    "pause": _pause,
    "resume": _resume,
    "take-turns": _take_turns,
    "begin": _begin,
}


def deadline(table: Table) -> int | None:
    if table.phase != "write" or table.paused_at is not None:
        return None
    return min((w.ends for w in table.writers if w.ends is not None and not w.done), default=None)


def run_out(table: Table, now: int) -> Table:
    """Whatever is typed when a glass runs out is that player's word."""
    writers = (replace(w, done=True) if _out_of_time(table, w, now) else w for w in table.writers)
    return replace(table, writers=tuple(writers))


def too_late() -> IllegalAction:
    return IllegalAction("time-up", "the writing of this round's words is over")


def _out_of_time(table: Table, writer: Writer, now: int) -> bool:
    return writer.ends is not None and writer.ends <= table.glass_time(now)


def _need_time(table: Table, writer: Writer, now: int) -> None:
    if _out_of_time(table, writer, now):
        raise too_late()
