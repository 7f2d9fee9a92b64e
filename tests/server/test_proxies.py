"""Behind a reverse proxy, with the documented nginx block."""

import http.client
import re
import shutil
import socket
import ssl
import subprocess
from contextlib import closing, contextmanager
from pathlib import Path

import pytest
from websockets.sync.client import connect

from frogpond import game_files
from frogpond.server.runtime.serving import trusted_proxies
from tests.server.clients import PATIENCE, Service, eventually
from tests.servers import Server

GUIDE = Path(__file__).parents[2] / "docs/reference/server.md"
NAME = "frogs.example.org"
NGINX = shutil.which("nginx") or shutil.which("/usr/sbin/nginx")
AROUND_THE_BLOCK = """
daemon off; master_process off; pid nginx.pid; error_log error.log;
events {}
http {
    access_log access.log;
    client_body_temp_path .; proxy_temp_path .; fastcgi_temp_path .; uwsgi_temp_path .; scgi_temp_path .;
    include block.conf;
}"""


@contextmanager
def nginx(folder, upstream):
    """Yields a function that opens a TLS connection to it."""
    with socket.create_server(("127.0.0.1", 0)) as free:
        address = free.getsockname()
    block = re.search(r"```nginx\n(.*?)```", GUIDE.read_text("utf-8"), re.S)[1]
    block = block.replace("listen 443", f"listen 127.0.0.1:{address[1]}").replace(":8374", f":{upstream}")
    (folder / "block.conf").write_text(block.replace("/etc/ssl/frogs/", ""))
    (folder / "nginx.conf").write_text(AROUND_THE_BLOCK)
    certify = (
        f"openssl req -x509 -newkey rsa:2048 -nodes -subj /CN={NAME} -keyout privkey.pem -out fullchain.pem"
    )
    subprocess.run(certify.split(), cwd=folder, check=True, capture_output=True)
    trust = ssl.create_default_context(cafile=folder / "fullchain.pem")

    def is_up():
        assert process.poll() is None, (folder / "error.log").read_text()
        with socket.socket() as client:
            return client.connect_ex(address) == 0

    with subprocess.Popen([NGINX, "-p", folder, "-c", "nginx.conf", "-e", "error.log"]) as process:
        try:
            eventually(is_up)
            yield lambda: trust.wrap_socket(socket.create_connection(address, PATIENCE), server_hostname=NAME)
        finally:
            process.terminate()


@pytest.mark.skipif(not NGINX, reason="nginx is not installed")
def test_the_guides_nginx_passes_every_file_that_frogpond_takes_and_logs_no_address(tmp_path):
    def ask(path, body=None):
        with closing(http.client.HTTPConnection(NAME)) as connection:
            connection.sock = dial()
            connection.request("POST" if body else "GET", path, body)
            answer = connection.getresponse()
            return answer.status, answer.read()

    with (
        Server(tmp_path / "pond.db", "--public-url", f"https://{NAME}") as server,
        nginx(tmp_path, server.port) as dial,
    ):
        table = Service(server).device().create()
        with connect(f"ws://{NAME}/api/tables/{table}/live", sock=dial()) as live:
            assert table in live.recv(PATIENCE)
        largest = b"1. d1-d2".ljust(game_files.MAX_FILE_BYTES)
        assert ask("/api/records/games", largest)[0] == 200
        status, refusal = ask("/api/records/games", largest * 2)
        assert status == 413 and b'"record_size"' in refusal
        server.stop()
        assert ask(f"/t/{table}")[0] == 502
    assert [log.name for log in tmp_path.glob("*.log") if table in log.read_text()] == []


@pytest.mark.skipif(not socket.has_dualstack_ipv6(), reason="this machine has no IPv6")
def test_a_server_on_both_protocols_trusts_a_proxy_on_ipv4_loopback(tmp_path):
    with Server(tmp_path / "pond.db", "--host", "::") as server:
        body = {"game": "pifrog", "seats": [{"kind": "here"}] * 2}
        answer = Service(server).stranger().post("/api/tables", body, {"X-Forwarded-Proto": "https"})
    assert "Secure" in answer.headers["Set-Cookie"]


def test_a_listed_ipv4_proxy_is_trusted_in_both_of_its_forms_and_nothing_else_is_added():
    mapped = ["::ffff:192.0.2.7/128", "::ffff:10.0.0.0/104"]
    assert trusted_proxies("192.0.2.7, 10.0.0.0/8,::1") == ["192.0.2.7", "10.0.0.0/8", "::1", *mapped]
    assert trusted_proxies("*") == ["*"]
