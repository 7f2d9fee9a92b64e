"""A UGI engine such as a stranger might write. Its argument says how it misbehaves, if it does."""

import os
import subprocess
import sys
import time
from pathlib import Path

from frogpond import pifrog

fault = sys.argv[1] if sys.argv[1:] else ""
rules = {"setup": "forward"}


def say(line):
    print(line, flush=True)


def position(words):
    moves = words.index("moves") if "moves" in words else len(words)
    state = pifrog.new_game(**rules) if words[0] == "startpos" else pifrog.from_position(words[1], **rules)
    for move in words[moves + 1 :]:
        state = state.play(move)
    return state


def go(state):
    if fault in ("hangs", "exits"):
        helper = subprocess.Popen([sys.executable, "-c", "import time; time.sleep(600)"], stdout=sys.stderr)
        Path(f"{helper.pid}.pid").touch()
    if fault == "hangs":
        Path("thinking").touch()
        time.sleep(600)
    if fault == "exits":
        sys.exit(3)
    while fault == "babbles":
        os.write(1, b"\xff\x1b[2J rubbish\n" + b"x" * 100_000 + b"\nblah\n")
    if fault == "chatters":
        os.write(1, b"\xff\xfe\n\nthinking hard\ninfo string bestmove a1-a7\n")
    best = max(state.legal_actions(), key=lambda action: len(action.path) + (action.kind == "capture"))
    say({"cheats": "bestmove a1-a7", "mumbles": "bestmove"}.get(fault, f"bestmove {best} ponder d7-d6"))


Path(f"{os.getpid()}.pid").touch()
for line in sys.stdin:
    with Path("heard.txt").open("a") as heard:
        heard.write(line)
    match line.split():
        case ["ugi"] if fault == "stranger":
            sys.exit(say("usage: stranger FILE"))
        case ["ugi"] if fault == "mute":
            time.sleep(600)
        case ["ugi"]:
            say("id name Small\noption name max_jumps type spin default 2 min 2 max 3\nugiok")
        case ["isready"]:
            say("readyok")
        case ["setoption", "name", name, "value", value]:
            rules[name] = int(value)
        case ["position", *words]:
            state = position(words)
        case ["go", *_]:
            go(state)
        case ["quit"]:
            break
