"""Train a PiFroG player for both sides with MaskablePPO, and make a Frogpond bot of it.

pip install ".[gymnasium]" sb3-contrib
python examples/maskable_ppo.py
frogpond simulate pifrog --bots examples/maskable_ppo.py:Trained,level1 --games 200
"""

import argparse
import functools
from pathlib import Path
from typing import Any

import gymnasium
import torch
from sb3_contrib import MaskablePPO
from sb3_contrib.common.maskable.policies import MaskableActorCriticPolicy
from stable_baselines3.common.env_util import make_vec_env
from stable_baselines3.common.torch_layers import BaseFeaturesExtractor
from torch import nn

import frogpond.adapters.gymnasium  # noqa: F401  # It registers the environments.
from frogpond import pifrog
from frogpond.adapters.encodings import pifrog as encoding

MODEL = Path("pifrog_ppo.zip")
CHANNELS = 32
SQUARES, SLOTS = 49, 11  # An action's index is SLOTS * square + slot.

torch.set_num_threads(1)  # The network is too small to gain from more.


class Board(BaseFeaturesExtractor):
    """What each square can tell of those around it. What is learnt on one square holds for all."""

    def __init__(self, space: gymnasium.spaces.Box) -> None:
        super().__init__(space, CHANNELS)
        self.layers = nn.Sequential(
            nn.Conv2d(space.shape[-1], CHANNELS, 3, padding=1),
            nn.ReLU(),
            nn.Conv2d(CHANNELS, CHANNELS, 3, padding=1),
            nn.ReLU(),
        )

    def forward(self, observations: torch.Tensor) -> torch.Tensor:
        """From (game, file, rank, plane) to (game, square, channel)."""
        return self.layers(observations.permute(0, 3, 1, 2)).permute(0, 2, 3, 1).flatten(1, 2)


class Policy(MaskableActorCriticPolicy):
    """Each square scores its own actions."""

    def __init__(self, observations: Any, actions: Any, schedule: Any) -> None:
        super().__init__(observations, actions, schedule, net_arch=[], features_extractor_class=Board)
        self.action_net = nn.Sequential(nn.Linear(CHANNELS, SLOTS), nn.Flatten())
        self.value_net = nn.Sequential(nn.Flatten(), nn.Linear(SQUARES * CHANNELS, 1))
        self.optimizer = torch.optim.Adam(self.parameters(), schedule(1), eps=1e-5)


class Progress(gymnasium.Wrapper[Any, Any, Any, Any]):
    """Rewards captures and ground gained too, since a learner that acts at random hardly ever wins."""

    def reset(self, **arguments: Any) -> Any:
        observation, info = self.env.reset(**arguments)
        self.lead = self.measure()
        return observation, info

    def step(self, action: Any) -> Any:
        observation, reward, *rest = self.env.step(action)
        before, self.lead = self.lead, self.measure()
        return observation, float(reward) + self.lead - before, *rest

    def measure(self) -> float:
        """How far the three leading pieces have come, since three win the race, and the lead in pieces."""
        view = self.env.get_wrapper_attr("view")()
        if view.quiet is None:
            return 0.0
        own, other = (view.pigs, view.frogs) if view.seat == 0 else (view.frogs, view.pigs)
        ranks = sorted(abs(int(square[1]) - (7 if view.seat else 1)) for square in own)
        return 0.05 * sum(ranks[-3:]) + 0.2 * (len(own) - len(other))


def train(steps: int, opponent: str, seed: int) -> None:
    def make() -> gymnasium.Env[Any, Any]:
        return Progress(gymnasium.make("frogpond/PiFroG-v0", opponent=opponent, side="random"))

    model = MaskablePPO(
        Policy,
        make_vec_env(make, n_envs=32, seed=seed),
        learning_rate=lambda left: 3e-3 * left,
        n_steps=32,
        batch_size=256,
        n_epochs=3,
        gamma=0.97,
        gae_lambda=0.8,
        ent_coef=0.003,
        seed=seed,
        verbose=1,
    )
    model.learn(steps, log_interval=10).save(MODEL)


@functools.cache
def _load() -> MaskablePPO:
    return MaskablePPO.load(MODEL, custom_objects={"policy_class": Policy})


class Trained:
    """The saved model as a Frogpond bot. One is made for each game, so they share the model."""

    def __init__(self) -> None:
        self.model = _load()

    def choose(self, view: pifrog.View) -> pifrog.Action:
        mask = encoding.action_mask(view).astype(bool)
        index, _ = self.model.predict(encoding.observation(view), action_masks=mask, deterministic=True)
        return encoding.action_at(view, int(index))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=f"Train a PiFroG player, and save it as {MODEL}.")
    parser.add_argument("--steps", type=int, default=100_000)
    parser.add_argument("--opponent", default="level1")
    parser.add_argument("--seed", type=int, default=0)
    train(**vars(parser.parse_args()))
