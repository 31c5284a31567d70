"""Starting up: what is printed, what is loaded, and which address the phones are given."""

import os
import re
import socket
import subprocess
import sys
from itertools import takewhile

import ifaddr
import pytest
import segno

from igroteka.cli.serve import invitation
from igroteka.core.errors import BadInput
from igroteka.server.addresses import Addresses
from igroteka.server.files import PACKAGE
from igroteka.server.network import free_port, home_addresses, likeliest_first
from tests.support.client import answer, refusal
from tests.support.server import IGROTEKA

HEAVY = {
    "numba",
    "wasmtime",
    "numpy",
    "reportlab",
    "pymorphy3",
    "openpyxl",
    "alembic",
    "psycopg",
    "PIL",
    "fastapi",
}
WEB = {"starlette", "sqlalchemy", "uvicorn", "pydantic"}


def loaded_by(code):
    script = f"import sys\n{code}\nprint(*sys.modules)"
    return set(subprocess.check_output([sys.executable, "-c", script], text=True).split())


def test_the_library_and_the_command_load_no_heavy_machinery():
    code = "import igroteka.cli, igroteka.games.registry as games; games.all_games()"
    assert not loaded_by(code) & (HEAVY | WEB)


def test_the_server_loads_no_compiler_model_or_printer():
    code = "import igroteka.server.serving, igroteka.games.registry as games; games.all_games()"
    assert loaded_by(code) & (HEAVY | WEB) == WEB


def test_the_operations_load_their_libraries_only_when_called():
    code = "import igroteka.server.app as app; app.served_operations()"
    assert not loaded_by(code) & {*HEAVY, "rapidfuzz", "packcircles", "igroteka.words.associations"}


def test_a_job_loads_no_web_framework():
    code = "import igroteka.server.processes, igroteka.app.operations as o; o.all_operations()"
    assert not loaded_by(code) & {"fastapi", "starlette", "uvicorn"}


def test_the_home_network_comes_before_virtual_ones():
    adapters = [
        ("lo", "127.0.0.1"),
        ("docker0", "172.17.0.1"),
        ("VirtualBox Host-Only Ethernet Adapter", "192.168.56.1"),
        ("eth1", "169.254.3.4"),
        ("wlan0", "192.168.1.23"),
    ]
    assert likeliest_first(adapters) == ["192.168.1.23", "192.168.56.1", "172.17.0.1"]
    assert home_addresses("127.0.0.1") == []


@pytest.mark.parametrize(
    "other",
    [
        ("bridge100", "192.168.64.1"),
        ("TAP-Windows Adapter V9", "192.168.0.6"),
        ("Some Unknown Adapter", "192.168.137.1"),
    ],
)
@pytest.mark.parametrize("real", ["en0", "Intel(R) Wi-Fi 6 AX201", "enp3s0"])
def test_a_real_adapter_outranks_a_virtual_one_on_a_more_usual_network(real, other):
    assert likeliest_first([other, (real, "10.0.0.7")]) == ["10.0.0.7", other[1]]


def test_only_the_family_that_is_served_is_advertised(monkeypatch):
    ips = [("192.168.1.23", 24), (("fd00::23", 0, 0), 64), (("fe80::1", 0, 2), 64)]
    adapter = ifaddr.Adapter("wlan0", "wlan0", [ifaddr.IP(*ip, "wlan0") for ip in ips])
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: [adapter])
    assert (home_addresses("0.0.0.0"), home_addresses("::")) == (["192.168.1.23"], ["fd00::23"])


def test_only_the_hosts_own_computer_is_told_the_addresses_to_try(start_server):
    server = start_server()
    homes = ("http://one.test/", "http://two.test/")
    server.state.addresses = Addresses(homes=homes)
    here = answer(server.client.get("/api/server"))
    there = answer(server.client.get("/api/server", headers={"Host": "games.test"}))
    assert (here["address"], here["addresses"]) == (homes[0], list(homes))
    assert (there["address"], there["addresses"], there["system"]) == (None, [], None)


def test_the_invitation_shows_the_phones_address_as_a_qr_code():
    address = "http://games.test:8000/"
    text = invitation({"url": "http://localhost:8000/", "addresses": [address]})
    drawn = [line[2:] for line in text.splitlines() if "█" in line or "▀" in line]
    rows = [[c in halves for c in line] for line in drawn for halves in ("▀█", "▄█")]
    assert f"On phones:         {address}" in text
    assert rows[:-1] == [
        [False] * 2 + [*row] + [False] * 2 for row in segno.make_qr(address).matrix
    ]


def test_a_port_in_use_is_named():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        with pytest.raises(BadInput, match=f"port {port}"):
            free_port("127.0.0.1", port)


def test_a_proxy_need_not_take_the_sub_path_off(start_server):
    client = start_server(public_url="https://example.org/games/").client
    assert answer(client.get("/games/api/server"))["address"] == "https://example.org/games/"
    assert client.get("/games/static/page/contract.js").is_success
    assert client.get("/games/").text == client.get("/").text


def test_metrics_count_rooms_actions_and_refusals(start_server):
    client = start_server().client
    white, black = client.table("neutron")
    white.act("move", move="b1-b4")
    black.refused("move", move="nonsense")
    lines = client.get("/metrics").text.splitlines()
    assert "igroteka_live_rooms 1.0" in lines
    assert "igroteka_action_seconds_count 1.0" in lines
    assert 'igroteka_refusals_total{code="bad-move"} 1.0' in lines


@pytest.mark.parametrize(
    ("url", "token"),
    [("https://example.org/games/", ""), ("https://example.org/games/", "ключ"), (None, "k3y")],
)
def test_a_public_servers_metrics_need_the_hosts_token(start_server, monkeypatch, url, token):
    monkeypatch.setenv("IGROTEKA_METRICS_TOKEN", token)
    client = start_server(public_url=url).client
    for path in ("/metrics", "/%6detrics", *(["/games/metrics"] if url else [])):
        assert client.get(path).status_code == 403
        for sent in ("Bearer", "Bearer wrong", f"Basic {token}x", f"Bearer {token}x"):
            answered = client.get(path, headers={"Authorization": sent.encode()})
            assert refusal(answered) == "metrics-private"
    right = client.get("/metrics", headers={"Authorization": f"Bearer {token}".strip().encode()})
    assert ("igroteka_sockets" in right.text) is bool(token)


def test_a_terminal_gets_the_qr_code_black_on_white(tmp_path):
    command = [*IGROTEKA, "serve", "--host", "127.0.0.1", "--port", "0", "--db", tmp_path / "db"]
    terminal = {"FORCE_COLOR": "1", "TERM": "xterm", "NO_COLOR": ""}
    how = {"stdout": subprocess.PIPE, "env": os.environ | terminal, "encoding": "utf-8"}
    with subprocess.Popen(command, **how) as server:
        lines = list(takewhile(lambda line: "Ctrl+C" not in line, server.stdout))
        server.kill()
    drawn = [line for line in lines if set(line) & set("▄▀█")]
    assert len(drawn) > 10
    assert all(re.fullmatch(r"  \x1b\[30;107m[ ▄▀█]+\x1b\[0m\n", line) for line in drawn)


def test_a_script_is_sent_whole_and_not_again_while_it_is_unchanged(client):
    path = "page/lib/drafts.js"
    first = client.get(f"/static/{path}")
    assert first.content == (PACKAGE / path).read_bytes()
    again = client.get(f"/static/{path}", headers={"if-none-match": first.headers["etag"]})
    assert (again.status_code, again.content) == (304, b"")
