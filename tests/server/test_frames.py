"""Our own reading and writing of the usual frame agree with the library's."""

import json
from random import Random
from types import SimpleNamespace
from unittest.mock import Mock

import pytest
from websockets.frames import Frame, Opcode
from websockets.protocol import State

from igroteka.server import frames
from igroteka.server.sockets import ServerSocket

LENGTHS = [0, 1, 125, 126, 127, 2**16 - 1, 2**16]


def masked(opcode, data, fin=True):
    return Frame(opcode, data, fin).serialize(mask=True)


def received(reads):
    """Return the messages that a session is given for these reads, and all that is sent back."""
    config = SimpleNamespace(loaded_app=None, ws_ping_interval=1, ws_max_size=2**17)
    socket, session = ServerSocket(1, config, None), Mock()
    socket.transport = Mock(is_closing=lambda: False, get_write_buffer_size=lambda: 0)
    socket._protocol = type(socket._protocol)(state=State.OPEN, max_size=config.ws_max_size)
    socket._session = session
    for data in reads:
        socket.data_received(data)
    sent = b"".join(call.args[0] for call in socket.transport.write.call_args_list)
    return [call.args[0] for call in session.receive.call_args_list], sent


@pytest.mark.parametrize("length", LENGTHS)
def test_a_text_of_any_length_is_written_and_read(length):
    text = b"a" * length
    assert frames.text_frame(text) == Frame(Opcode.TEXT, text).serialize(mask=False)
    assert received([masked(Opcode.TEXT, text)]) == ([text], b"")


@pytest.mark.parametrize("seed", range(30))
def test_messages_arrive_whole_however_the_reads_cut_them(seed):
    chance, stream, texts, pongs = Random(seed), [], [], b""
    for number in range(8):
        text = json.dumps([number, "a" * chance.choice((0, 110, 120, 400))]).encode()
        texts.append(text)
        if chance.random() < 0.2:
            stream += [masked(Opcode.TEXT, text[:2], fin=False), masked(Opcode.CONT, text[2:])]
        else:
            stream.append(masked(Opcode.TEXT, text))
        if chance.random() < 0.3:
            stream.append(masked(Opcode.PING, b"?"))
            pongs += Frame(Opcode.PONG, b"?").serialize(mask=False)
    reads = []
    for frame in stream:
        cut = chance.randrange(1, len(frame))
        if (way := chance.random()) < 0.1 and reads:
            reads[-1] += frame
        else:
            reads += [frame[:cut], frame[cut:]] if way < 0.2 else [frame]
    assert received(reads) == (texts, pongs)


def test_the_rest_of_a_frame_is_never_taken_for_a_frame():
    inner = masked(Opcode.TEXT, b"inner")
    head = bytes([frames.TEXT, 0x80 | len(inner), 0, 0, 0, 0])
    assert received([head, inner]) == ([inner], b"")


def test_a_frame_without_a_mask_is_refused():
    texts, sent = received([Frame(Opcode.TEXT, b"12345678").serialize(mask=False)])
    assert (texts, sent[0]) == ([], 0x80 | Opcode.CLOSE)
