"""A reverse proxy on loopback that serves a server under /games/, and can lose its connections."""

import contextlib
import re
import socket
import threading


class Relay:
    def __init__(self, server_port):
        self._server_port = server_port
        self._listener = socket.create_server(("127.0.0.1", 0))
        self.port = self._listener.getsockname()[1]
        self.strays = []
        """Request lines that lacked the prefix."""
        self._sockets = []
        self._silenced = set()
        threading.Thread(target=self._accept, daemon=True).start()

    def silence(self):
        """Open connections carry nothing more, yet stay open: a phone has changed network."""
        self._silenced.update(self._sockets)

    def close(self):
        for connection in (self._listener, *self._sockets):
            with contextlib.suppress(OSError):
                connection.shutdown(socket.SHUT_RDWR)
            connection.close()

    def _accept(self):
        with contextlib.suppress(OSError):
            while True:
                near = self._listener.accept()[0]
                far = socket.create_connection(("127.0.0.1", self._server_port))
                self._sockets += [near, far]
                for ends in ((near, far), (far, near)):
                    threading.Thread(target=self._carry, args=ends, daemon=True).start()

    def _carry(self, source, target):
        with contextlib.suppress(OSError):
            while data := source.recv(65536):
                if re.match(rb"(GET|POST) /(?!games/)", data):
                    self.strays.append(data.splitlines()[0])
                if source not in self._silenced:
                    target.sendall(re.sub(rb"\A(GET|POST) /games/", rb"\1 /", data))
            if source not in self._silenced:
                target.shutdown(socket.SHUT_WR)
