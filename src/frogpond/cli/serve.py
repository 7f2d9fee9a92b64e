"""`frogpond serve`, which is also what `frogpond` alone does."""

import gc
import io
import os
import sys
import threading
import webbrowser
from typing import Annotated, Literal

import typer

from frogpond.cli.stopping import any_stop_as_ctrl_c
from frogpond.core.errors import N_, OptionError
from frogpond.server.addresses import Addresses, is_loopback

DEFAULT_PORT = 8374

Database = Annotated[
    str | None,
    typer.Option(
        metavar="URL",
        envvar="FROGPOND_DATABASE",
        help="A file or postgresql://... The default is in your data folder.",
    ),
]


def serve(
    port: Annotated[
        int, typer.Option(min=0, max=65535, envvar=["FROGPOND_PORT", "PORT"], help="0 picks a free one.")
    ] = DEFAULT_PORT,
    host: Annotated[
        str | None,
        typer.Option(envvar="FROGPOND_HOST", help="The address to listen on.", show_default="127.0.0.1"),
    ] = None,
    lan: Annotated[bool, typer.Option("--lan", help="Let other devices on your network play.")] = False,
    browser: Annotated[bool, typer.Option(envvar="FROGPOND_BROWSER", help="Open the home page.")] = True,
    database: Database = None,
    workers: Annotated[
        int, typer.Option(min=1, max=256, envvar="FROGPOND_WORKERS", help="Processes; PostgreSQL only.")
    ] = 1,
    rate_limits: Annotated[
        Literal["on", "off"],
        typer.Option(
            envvar="FROGPOND_RATE_LIMITS", help="Limit the new tables and searches from one address."
        ),
    ] = "on",
    public_url: Annotated[
        str | None,
        typer.Option(
            metavar="URL", envvar="FROGPOND_PUBLIC_URL", help="Where a reverse proxy serves Frogpond."
        ),
    ] = None,
    site: Annotated[
        str | None,
        typer.Option(
            metavar="URL", envvar="FROGPOND_SITE", help="The static site that may play through this server."
        ),
    ] = None,
    keep_days: Annotated[
        int | None,
        typer.Option(
            min=1,
            max=36_500,
            envvar="FROGPOND_KEEP_DAYS",
            help="Delete tables left for this long.",
            show_default="never",
        ),
    ] = None,
    metrics: Annotated[
        str | None,
        typer.Option(
            metavar="[HOST:]PORT", envvar="FROGPOND_METRICS", help="Publish Prometheus metrics there."
        ),
    ] = None,
    bot: Annotated[
        list[str] | None,
        typer.Option(metavar="NAME=BOT", help="Offer your own bot, module:Class or ugi:COMMAND. Repeatable."),
    ] = None,
    seconds: Annotated[
        float | None, typer.Option(help="The most that such a bot may think about an action.")
    ] = None,
) -> None:
    """Serve both games, and open them in the browser."""
    if lan and host and is_loopback(host):
        raise OptionError("lan_host", N_("other devices cannot reach {host}; leave out --host"), host=host)
    gc.disable()  # Importing leaves almost no garbage, and looking for some would hold up the first page.
    try:
        from frogpond.server.runtime import hosted_bots, serving
    finally:
        gc.freeze()
        gc.enable()

    def announce(addresses: Addresses) -> None:
        typer.echo(f"Frogpond is at {addresses.url}/ (Ctrl-C stops it)")
        if addresses.site:
            typer.echo(f"The site at {addresses.site} may play through it.")
        if lan:
            _invite(addresses.lan_urls())
        if browser:
            # A browser in the terminal would not return until it is closed.
            threading.Thread(target=webbrowser.open, args=(f"{addresses.url}/",), daemon=True).start()

    address = host or ("0.0.0.0" if lan else "127.0.0.1")
    offers = hosted_bots.read_offers(bot or (), seconds, typer.echo)
    settings = serving.Settings(
        address, port, database, workers, rate_limits == "on", public_url, keep_days, offers, site, metrics
    )
    with any_stop_as_ctrl_c():
        serving.serve(settings, announce)
    _leave_searches()


def _invite(urls: list[str]) -> None:
    if not urls:
        typer.echo("This machine is on no network, so other devices cannot reach it yet.")
        return
    typer.echo(f"On another device on this network, scan the code or open {urls[0]}/")
    typer.echo(_qr_code(f"{urls[0]}/"))
    if urls[1:]:
        typer.echo(f"If that fails, try {' or '.join(f'{url}/' for url in urls[1:])}")


def _qr_code(url: str) -> str:
    import segno

    picture = io.StringIO()
    segno.make_qr(url).terminal(picture, compact=True)
    drawn = picture.getvalue()
    try:
        drawn.encode(sys.stdout.encoding)
    except UnicodeEncodeError:
        drawn = "\n".join(
            "".join("  " if dark else "##" for dark in row) for row in segno.make_qr(url).matrix_iter()
        )
    # The blocks are the code's light parts, whatever the terminal's own colours.
    return "\n".join(typer.style(line, fg="bright_white", bg="black") for line in drawn.splitlines())


def _leave_searches() -> None:
    """Everything is saved and closed. Python would still wait for a search, or a whole compilation."""
    for thread in threading.enumerate():
        if not thread.daemon and thread is not threading.current_thread():
            thread.join(0.05)
            if thread.is_alive():
                os._exit(0)
