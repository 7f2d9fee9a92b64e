"""Bots such as a user might write, the broken ones included."""

import os
import random
import sys
import time
from pathlib import Path

import numpy as np

from frogpond import pifrog

MODULE = "tests.lab.own_bots"


class Eager:
    """Plays Frogiz as `greedy` does, in text."""

    def choose(self, view):
        actions = [str(action) for action in view.legal_actions()]
        return "take" if "take" in actions else actions[0]


class Careless:
    """Uses both global generators, with no seed."""

    def choose(self, view):
        actions = view.legal_actions()
        return random.choice([random.choice(actions), actions[np.random.randint(len(actions))]])


class Seeded:
    def __init__(self, seed):
        self.random = random.Random(seed)

    def choose(self, view):
        return self.random.choice(view.legal_actions())


class Fragile(Seeded):
    """Fails in a few games only, at a moment that its seed decides."""

    def choose(self, view):
        if self.random.random() < 0.002:
            return 1 / 0
        return super().choose(view)


class Cheat(Eager):
    def choose(self, view):
        return "discard" if view.hand == "frog" else super().choose(view)


class Silent:
    def choose(self, view):
        pass


class Forger:
    def choose(self, view):
        return pifrog.Action("step", "a1", None)


class Quitter:
    def choose(self, view):
        sys.exit("no more")


class Stillborn(Eager):
    def __init__(self):
        raise ValueError("two\nlines")


class Crasher:
    def choose(self, view):
        os._exit(7)


class Chatty(Eager):
    def __init__(self):
        print("hello")


class Needy(Eager):
    def __init__(self, depth):
        self.depth = depth


class Stuck:
    """Leaves its process's id in the current folder, and never answers."""

    def choose(self, view):
        Path(f"{os.getpid()}.stuck").touch()
        time.sleep(600)


class Spinner:
    def choose(self, view):
        return next(action for action in view.legal_actions() if action.kind == "face")
