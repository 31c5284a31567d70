"""Boards and endings, as a terminal shows them."""

from string import ascii_lowercase

from rich.text import Text

_INKS = {
    ".": "dim",
    "N": "bold yellow",
    "J": "bold yellow",
    "W": "bold",
    "X": "bold red",
    "A": "bold red",
    "O": "bold blue",
    "B": "bold blue",
}
_REASONS = {
    "home": "the neutron is home",
    "trapped": "the other side has no move",
    "repetition": "the same position has come three times",
    "five": "five in a row",
    "no-five": "no five can be made",
    "last-drop": "by the last drop",
    "resigned": "by resignation",
    "timeout": "on time",
    "agreed": "by agreement",
    "match": "on points",
}


def drawn(notation: str, before: str | None = None) -> Text:
    """A position with its coordinates; what has changed since `before` is highlighted."""
    rows, old_rows = (text.split()[0].split("/") for text in (notation, before or notation))
    picture = Text()
    for rank, row, old_row in zip(range(len(rows), 0, -1), rows, old_rows, strict=True):
        picture.append(f"{rank:>3} ", "dim")
        for letter, old in zip(row, old_row, strict=True):
            picture.append(" ").append(
                letter, _INKS[letter] + ("" if letter == old else " reverse")
            )
        picture.append("\n")
    return picture.append(" " * 5 + " ".join(ascii_lowercase[: len(rows[0])]), "dim")


def verdict(winner: str | None, reason: str) -> str:
    return f"{f'A win for {winner}' if winner else 'A draw'}: {_REASONS.get(reason, reason)}."
