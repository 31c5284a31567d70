"""The usual WebSocket frame, which is a short text in one piece (RFC 6455, section 5.2).

The `websockets` library reads and writes every other kind. For these, its general code would cost
a tenth of a move.
"""

from websockets.frames import Frame, Opcode, apply_mask  # type: ignore[attr-defined]

TEXT, PING, PONG = (0x80 | opcode for opcode in (Opcode.TEXT, Opcode.PING, Opcode.PONG))
"""A frame's first byte holds its opcode, and a high bit if it is a whole message."""
_MASKED = 0x80
_LENGTH_FOLLOWS = 126


def text_frame(text: bytes) -> bytes:
    if _LENGTH_FOLLOWS <= len(text) < 2**16:
        return b"%c%c%b%b" % (TEXT, _LENGTH_FOLLOWS, len(text).to_bytes(2), text)
    return Frame(Opcode.TEXT, text).serialize(mask=False)


def lone_payload(data: bytes) -> bytes | None:
    """Return what a client's frame holds, if these bytes are exactly one short frame."""
    length, start = data[1] - _MASKED if len(data) > 1 else -1, 6
    if length == _LENGTH_FOLLOWS:
        length, start = int.from_bytes(data[2:4]), 8
    elif not 0 <= length < _LENGTH_FOLLOWS:
        return None
    if len(data) != start + length:
        return None
    return apply_mask(data[start:], data[start - 4 : start])
