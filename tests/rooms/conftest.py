"""Here `server`, `client` and `location` run each test on SQLite and again on PostgreSQL."""

import pytest

from igroteka.games.registry import GAME_IDS
from tests.support.postgres import Cluster
from tests.support.server import Server, ServerProcess

STORES = ("sqlite", "postgres")


@pytest.fixture(scope="session")
def postgres():
    cluster = Cluster()
    yield cluster
    cluster.remove()


def new_location(request, tmp_path_factory):
    if request.param == "postgres":
        return request.getfixturevalue("postgres").new_database()
    return str(tmp_path_factory.mktemp("store") / "rooms.db")


@pytest.fixture(params=STORES)
def location(request, tmp_path_factory):
    return new_location(request, tmp_path_factory)


@pytest.fixture(scope="module", params=STORES)
def server(request, tmp_path_factory):
    limits = getattr(request.module, "LIMITS", {})
    server = Server(new_location(request, tmp_path_factory), **limits)
    yield server
    server.stop()


@pytest.fixture(params=GAME_IDS)
def game(request):
    return request.param


@pytest.fixture
def start_process(tmp_path):
    started = []

    def start(location, *arguments, **settings):
        started.append(ServerProcess(location, tmp_path / "server.log", *arguments, **settings))
        return started[-1]

    yield start
    for server in started:
        server.stop()
