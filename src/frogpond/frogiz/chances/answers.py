"""Frogiz's chances, as the plain data that the service hands on."""

from collections.abc import Sequence

from frogpond.core.chances import Forecast, Trials
from frogpond.frogiz import encoding
from frogpond.frogiz.chances import host
from frogpond.frogiz.chances.odds import find_odds
from frogpond.frogiz.chances.review import review
from frogpond.frogiz.state import State
from frogpond.frogiz.view import View


class FrogizChances:
    review = staticmethod(review)

    async def forecast(self, view: View) -> Forecast:
        _, scores, margin = await find_odds(view)
        return Forecast(scores=list(scores), margin=margin)

    async def trials(self, start: State, bots: Sequence[str], seed: int, games: int) -> Trials:
        kernels = await host.kernels()
        encoding.write_rules(kernels.work["game"], start.options, bots)
        longest = await kernels.call("play", seed, games)
        by_winners = kernels.work["endings"].tolist()
        return Trials(
            points=[sum(by_winners[::2]), sum(by_winners[3::2]), by_winners[1]],
            turns=[int(kernels.work["turns"][turns]) for turns in range(longest + 1)],
        )
