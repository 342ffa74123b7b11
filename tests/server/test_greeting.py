"""What the terminal shows."""

import io
from ipaddress import ip_address

import pytest
import segno

from tablee.server import network
from tablee.server.greeting import greeting
from tablee.server.network import Reach
from tablee.server.public import PublicUrl

LAN = Reach("0.0.0.0", ip_address("0.0.0.0"), 8642)
# A block is light: it says whether the upper square and the lower one are dark.
SQUARES = {"█": (0, 0), "▀": (0, 1), "▄": (1, 0), " ": (1, 1)}


@pytest.fixture
def addresses(monkeypatch):
    own = ["127.0.0.1", "10.8.0.2", "192.168.1.20"]
    monkeypatch.setattr(network, "_own_addresses", lambda: map(ip_address, own))
    return own


def test_on_a_network_it_gives_each_address_a_qr_code_and_what_stops_a_join(addresses):
    text = greeting(LAN)
    tries = [line.split()[-1] for line in text.splitlines() if line.startswith("Other devices can try")]
    assert tries == ["http://192.168.1.20:8642/", "http://10.8.0.2:8642/"]
    assert all(cause in text for cause in ("guest Wi-Fi", "VPN", "firewall must let port 8642", "tablee key"))

    blocks = [line for line in text.splitlines() if set(line) <= set(SQUARES)]
    drawn = [[SQUARES[block][half] for block in line] for line in blocks for half in (0, 1)]
    wanted = [list(row) for row in segno.make_qr(tries[0]).matrix_iter(border=2)]
    assert drawn[: len(wanted)] == wanted


def test_a_terminal_without_blocks_gets_the_addresses_alone(addresses, monkeypatch):
    monkeypatch.setattr("sys.stdout", io.TextIOWrapper(io.BytesIO(), "cp1252"))
    assert b"http://192.168.1.20:8642/" in greeting(LAN).encode("cp1252")


def test_a_machine_on_no_network_is_told_so(addresses):
    del addresses[1:]
    assert "This machine is on no network" in greeting(LAN)


def test_behind_a_proxy_it_gives_the_public_address():
    reach = Reach("127.0.0.1", ip_address("127.0.0.1"), 8642, PublicUrl.parse("https://games.test/club"))
    assert "Through your proxy, it is at https://games.test/club/\n" in greeting(reach)
