"""A server of a benchmark's own, which stands for a slow network."""

import asyncio
import threading
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager


@contextmanager
def in_a_thread(
    connected: Callable[[asyncio.StreamReader, asyncio.StreamWriter], Awaitable[None]],
) -> Iterator[str]:
    """Yields its address."""
    done = asyncio.Event()
    with asyncio.Runner(loop_factory=asyncio.new_event_loop) as runner:
        loop = runner.get_loop()
        server = runner.run(asyncio.start_server(connected, "127.0.0.1", 0))
        thread = threading.Thread(target=loop.run_until_complete, args=[done.wait()])
        thread.start()
        try:
            yield f"http://127.0.0.1:{server.sockets[0].getsockname()[1]}"
        finally:
            loop.call_soon_threadsafe(done.set)
            thread.join()
            server.close()
