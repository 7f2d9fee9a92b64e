"""The time from starting `frogpond` to its first page, against a bare FastAPI app in the same run."""

import http.client
import os
import re
import shutil
import statistics
import subprocess
import sys
import sysconfig
import tempfile
import time
from pathlib import Path

import frogpond

REPEATS = 7
BARE = """
import socket, fastapi, uvicorn
app = fastapi.FastAPI()
app.get("/")(lambda: "")
listener = socket.create_server(("127.0.0.1", 0))
print(f"http://127.0.0.1:{listener.getsockname()[1]}/", flush=True)
uvicorn.Server(uvicorn.Config(app, log_level="warning")).run([listener])
"""


def seconds_to_first_page(arguments: list[str], bytecode: Path) -> float:
    environment = os.environ | {"PYTHONPYCACHEPREFIX": str(bytecode), "PYTHONDONTWRITEBYTECODE": ""}
    start = time.perf_counter()
    with subprocess.Popen([sys.executable, *arguments], env=environment, stdout=subprocess.PIPE) as process:
        try:
            assert process.stdout
            port = int(re.findall(rb":(\d+)/", process.stdout.readline())[0])
            connection = http.client.HTTPConnection("127.0.0.1", port)
            connection.request("GET", "/")
            response = connection.getresponse()
            assert response.read() and response.status == 200
            return time.perf_counter() - start
        finally:
            process.kill()


def main() -> None:
    with tempfile.TemporaryDirectory() as name:
        folder, runs = Path(name), []
        bytecode = folder / "bytecode"
        for number in range(REPEATS + 1):
            serve = ["-m", "frogpond", "--no-browser", "--port", "0", "--database"]
            # uv, unlike pip, compiles nothing as it installs. The standard library stays compiled.
            for packages in (sysconfig.get_path("purelib"), frogpond.__path__[0]):
                shutil.rmtree(bytecode.joinpath(*Path(packages).parts[1:]), ignore_errors=True)
            commands = [[*serve, str(folder / f"{number}{name}.db")] for name in "abb"] + [["-c", BARE]]
            runs.append([seconds_to_first_page(command, bytecode) for command in commands])
    times = [statistics.median(column) for column in zip(*runs[1:], strict=True)]
    labels = ("No bytecode yet, new database", "New database", "Existing database", "Bare FastAPI app")
    for label, seconds in zip(labels, times, strict=True):
        print(f"{label:30} {seconds:5.2f} s   ratio {seconds / times[-1]:.1f}")


if __name__ == "__main__":
    main()
