"""A real PostgreSQL of the tests' own, on loopback."""

import itertools
import shutil
import subprocess
import tempfile
from pathlib import Path

import psycopg

from tests.support.programs import is_root, program
from tests.support.server import free_port


class Cluster:
    def __init__(self):
        self.folder = Path(tempfile.mkdtemp(prefix="igroteka-postgres-"))
        self.port = free_port()
        self._numbers = itertools.count()
        # PostgreSQL refuses to run as root.
        self._user = {"user": "nobody"} if is_root() else {}
        if self._user:
            shutil.chown(self.folder, "nobody")
        self._run("initdb", "--username=tests", "--auth=trust", "--no-sync", "--encoding=UTF8")
        with (self.folder / "data" / "postgresql.conf").open("a") as settings:
            settings.write(f"listen_addresses = '127.0.0.1'\nport = {self.port}\n")
            settings.write("unix_socket_directories = ''\n")
        self.start()

    def _run(self, name, *arguments):
        command = [program(name), "-D", self.folder / "data", *arguments]
        subprocess.run(
            command, check=True, cwd=self.folder, stdout=subprocess.DEVNULL, **self._user
        )

    def start(self):
        self._run("pg_ctl", "start", "--wait", "--log", self.folder / "log")

    def crash(self):
        self._run("pg_ctl", "stop", "--wait", "--mode=immediate")

    def _url(self, name):
        return f"postgresql://tests@127.0.0.1:{self.port}/{name}"

    def new_database(self):
        name = f"rooms_{next(self._numbers)}"
        with psycopg.connect(self._url("postgres"), autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name}")
        return self._url(name)

    def remove(self):
        self.crash()
        shutil.rmtree(self.folder)
