"""Running the application on a socket, in this process or in several."""

import errno
import ipaddress
import os
import signal
import socket
import sys
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from types import FrameType

import uvicorn
from uvicorn.supervisors import Multiprocess

from frogpond.core.errors import N_, FrogpondError, OptionError, quoted
from frogpond.server.addresses import Addresses, checked_public_url
from frogpond.server.app import create_app
from frogpond.server.middleware.guards import MAX_BODY
from frogpond.server.middleware.request_timeout import BoundedRequests
from frogpond.server.runtime import metrics, process
from frogpond.server.runtime.hosted_bots import Offer
from frogpond.server.storage import database
from frogpond.ui import site_urls

SHUTDOWN_SECONDS = 3
# Each connection inherits these from the listening socket.
_TCP_OPTIONS = {
    "TCP_NODELAY": 1,
    # The kernel would otherwise hold megabytes of old snapshots for a client that has stalled.
    "TCP_NOTSENT_LOWAT": 16 * 1024,
    # One that takes nothing for this many milliseconds is cut off.
    "TCP_USER_TIMEOUT": 60_000,
}


@dataclass(frozen=True)
class Settings:
    host: str
    port: int
    database: str | None
    workers: int
    rate_limits: bool
    public_url: str | None
    keep_days: int | None
    offers: tuple[Offer, ...] = ()
    site: str | None = None
    metrics: str | None = None


def serve(settings: Settings, on_ready: Callable[[Addresses], None]) -> None:
    """Serve until interrupted. `on_ready` is called once connections are accepted."""
    url = database.find(settings.database)
    if settings.workers > 1 and not database.is_shared(url):
        raise OptionError("workers", N_("--workers needs PostgreSQL: add --database postgresql://..."))
    public_url = None if settings.public_url is None else checked_public_url(settings.public_url)
    site = None if settings.site is None else site_urls.checked(settings.site, "--site")
    with (
        _listen(settings.host, settings.port) as listener,
        database.opened(url) as opened,
        metrics.published(settings.metrics),
    ):
        host, port = listener.getsockname()[:2]
        addresses = Addresses(host, port, public_url, site)
        config = _TunedConfig(
            partial(
                create_app,
                opened,
                addresses,
                limited=settings.rate_limits,
                keep_days=settings.keep_days,
                offers=settings.offers,
                measured=settings.metrics is not None,
            ),
            factory=True,
            lifespan="on",
            loop=event_loop(sys.platform),
            http=BoundedRequests,
            workers=settings.workers,
            log_config=process.LOGGING,
            access_log=False,  # A table's address is its key.
            forwarded_allow_ips=trusted_proxies(os.environ.get("FORWARDED_ALLOW_IPS", "127.0.0.1,::1")),
            server_header=False,
            ws_max_size=MAX_BODY,
            ws_per_message_deflate=False,
            # Pings to thousands of sockets add up. Proxies drop a socket that is silent for a minute.
            ws_ping_interval=40,
            ws_ping_timeout=15,
            timeout_graceful_shutdown=SHUTDOWN_SECONDS,
            timeout_keep_alive=75,  # Longer than a proxy keeps its own, or a request could meet a close.
            timeout_worker_healthcheck=30,  # A worker answers none until its imports are done.
        )
        with suppress(KeyboardInterrupt):
            on_ready(addresses)
            if settings.workers > 1:
                _Supervisor(config, [listener]).run()
            else:
                _Server(config).run([listener])


def trusted_proxies(listed: str) -> list[str]:
    """Each IPv4 address or network also in the form in which a socket on `::` sees it."""
    trusted = [entry.strip() for entry in listed.split(",")]
    for entry in trusted.copy():
        with suppress(ValueError):
            network = ipaddress.IPv4Network(entry)
            trusted.append(f"::ffff:{network.network_address}/{96 + network.prefixlen}")
    return trusted


def event_loop(platform: str) -> str:
    """Windows' usual loop stops listening if a client resets as it is accepted (CPython 93821)."""
    return "asyncio:SelectorEventLoop" if platform == "win32" else "auto"


class _Server(uvicorn.Server):
    def handle_exit(self, sig: int, frame: FrameType | None) -> None:
        """At a second Ctrl-C, uvicorn would leave without closing the database."""
        if not self.should_exit:
            super().handle_exit(sig, frame)


class _Supervisor(Multiprocess):
    """uvicorn's would answer a closed terminal by restarting its workers, and keep the port."""

    def __init__(self, config: uvicorn.Config, sockets: list[socket.socket]) -> None:
        self._on_hangup = None if sys.platform == "win32" else signal.getsignal(signal.SIGHUP)
        super().__init__(config, sockets)

    def init_processes(self) -> None:
        if sys.platform != "win32":
            signal.signal(signal.SIGHUP, signal.SIG_IGN)  # The workers inherit this, and wait to be stopped.
        super().init_processes()
        if sys.platform != "win32":
            signal.signal(signal.SIGHUP, self._on_hangup)


class _TunedConfig(uvicorn.Config):
    def load(self) -> None:
        """uvicorn calls this once in each process that serves."""
        super().load()
        process.tune()


def _listen(host: str, port: int) -> socket.socket:
    try:
        listener = socket.create_server(
            (host, port),
            family=socket.AF_INET6 if ":" in host else socket.AF_INET,
            backlog=2048,
            dualstack_ipv6=host == "::" and socket.has_dualstack_ipv6(),
        )
    except (OSError, UnicodeError, TypeError) as error:
        if getattr(error, "errno", None) == errno.EADDRINUSE:
            raise FrogpondError(
                "port_busy",
                N_("port {port} is in use, perhaps by another Frogpond; choose another with --port"),
                port=port,
            ) from error
        raise FrogpondError(
            "cannot_listen",
            N_("cannot listen on {host}, port {port}: {cause}"),
            host=quoted(host),
            port=port,
            cause=str(getattr(error, "strerror", None) or error).partition(" (while")[0],
        ) from error
    for name, value in _TCP_OPTIONS.items():
        with suppress(AttributeError, OSError):  # Not every system has each.
            listener.setsockopt(socket.IPPROTO_TCP, getattr(socket, name), value)
    return listener
