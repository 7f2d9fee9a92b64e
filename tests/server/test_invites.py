"""The link that is shared, and its QR code."""

import re
from xml.etree import ElementTree

import ifaddr
import pytest
import segno

from frogpond.server.addresses import Addresses


def adapter(name, address):
    return ifaddr.Adapter(name, name, [ifaddr.IP(address, 24, name)])


def test_on_loopback_the_link_is_said_to_be_unreachable(single):
    table, host, _ = single.duel()
    expected = {"url": f"{single.servers[0].url}/t/{table}", "reachable": False}
    assert host.get(f"/api/tables/{table}/invite").ok() == expected


def test_the_qr_code_draws_the_link_with_no_inline_style(single):
    table, host, _ = single.duel()
    answer = host.get(f"/api/tables/{table}/qr.svg")
    assert answer.headers["Content-Type"] == "image/svg+xml" and b"style" not in answer.body
    dark, x, y = set(), 0, 0
    for step, first, second in re.findall(
        r"([Mmh])(-?[\d.]+) ?([\d.]*)", ElementTree.XML(answer.body)[-1].get("d")
    ):
        if step == "h":
            dark |= {(x + offset, y) for offset in range(int(first))}
        x, y = x + int(first), y + int(float(second or 0))
    rows = segno.make_qr(host.get(f"/api/tables/{table}/invite").ok()["url"], error="m").matrix_iter()
    assert dark == {(x, y) for y, row in enumerate(rows) for x, module in enumerate(row) if module}


@pytest.mark.parametrize(
    ("listening", "host", "shared"),
    [
        ("0.0.0.0", "127.0.0.1:80", "http://192.168.1.5:80"),
        ("0.0.0.0", "0.0.0.0:80", "http://192.168.1.5:80"),
        ("::", "[::1]:80", "http://192.168.1.5:80"),
        ("0.0.0.0", "pond.local:80", "http://pond.local:80"),
        ("10.0.0.7", "localhost:80", "http://10.0.0.7:80"),
    ],
)
def test_a_host_on_loopback_shares_the_home_networks_address(monkeypatch, listening, host, shared):
    adapters = [
        adapter("lo", "127.0.0.1"),
        adapter("docker0", "172.17.0.1"),
        adapter("vboxnet0", "192.168.0.1"),
        adapter("eth1", "169.254.3.3"),
        adapter("eth0", "10.0.0.7"),
        adapter("wlan0", "192.168.1.5"),
        adapter("wlan0", ("fe80::1", 0, 0)),
    ]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)
    assert Addresses(listening, 80).for_others("http", host) == (shared, True)


def test_a_machine_on_no_network_has_no_reachable_link(monkeypatch):
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: [adapter("lo", "127.0.0.1")])
    assert Addresses("0.0.0.0", 80).for_others("http", "localhost:80") == ("http://localhost:80", False)
