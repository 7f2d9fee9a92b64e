"""`frogpond serve`, which is also what `frogpond` alone does."""

import threading
import webbrowser
from typing import Annotated

import typer

DEFAULT_PORT = 8374


def serve(
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 picks a free one.")] = DEFAULT_PORT,
    host: Annotated[str, typer.Option(help="The address to listen on.")] = "127.0.0.1",
    browser: Annotated[bool, typer.Option(help="Open the home page.")] = True,
    database: Annotated[
        str | None,
        typer.Option(metavar="URL", help="Where games are kept. The default is in your data folder."),
    ] = None,
) -> None:
    """Serve both games, and open them in the browser."""
    from frogpond.web import server  # Slow to import, and no other command needs it.

    def announce(bound_port: int) -> None:
        name = "127.0.0.1" if host in ("0.0.0.0", "") else f"[{host}]" if ":" in host else host
        url = f"http://{name}:{bound_port}/"
        typer.echo(f"Frogpond is at {url} (Ctrl-C stops it)")
        if browser:
            # A browser in the terminal would not return until it is closed.
            threading.Thread(target=webbrowser.open, args=(url,), daemon=True).start()

    server.serve(host, port, database, announce)
