"""A host's own bots. Each leaves its process's id in the current folder."""

import os
import random
import time
from pathlib import Path


class Walker:
    """Plays PiFroG alone, and does whatever the file `mood` says."""

    def __init__(self):
        Path(f"{os.getpid()}.pid").touch()

    def choose(self, view):
        Path("given.txt").write_text(type(view).__name__)
        onward = [action for action in view.legal_actions() if action.path or view.quiet is None]
        match Path("mood").read_text() if Path("mood").exists() else "":
            case "raises":
                raise ValueError("no \x1b[31m<b>\x00\ud800")
            case "crashes":
                os._exit(7)
            case "hangs":
                Path("thinking").touch()
                time.sleep(600)
            case "cheats":
                return "a1-a7"
            case "shrugs":
                return None
        return random.choice(onward or view.legal_actions())
