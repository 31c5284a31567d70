"""The board games as PettingZoo environments. The agents are named after the sides."""

from random import Random
from typing import Any

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray
from pettingzoo import AECEnv
from pettingzoo.utils import wrappers

from igroteka.adapters.episode import Episode
from igroteka.core.errors import BadInput, quoted
from igroteka.core.position import Position

__all__ = ["BoardEnv", "env"]

_RENDER_MODES = ["ansi", "human"]


def env(game: str, render_mode: str | None = None, **parameters: Any) -> Any:
    """A `BoardEnv` wrapped as PettingZoo's classic games are: an illegal action ends the game."""
    inner = wrappers.TerminateIllegalWrapper(BoardEnv(game, render_mode, **parameters), -1)
    return wrappers.OrderEnforcingWrapper(wrappers.AssertOutOfBoundsWrapper(inner))


class BoardEnv(AECEnv):  # type: ignore[misc]
    """The bare environment, in which an illegal action raises `IllegalMove`."""

    def __init__(self, game: str, render_mode: str | None = None, **parameters: Any) -> None:
        super().__init__()
        if render_mode not in (None, *_RENDER_MODES):
            message = f"render_mode must be ansi or human, not {quoted(render_mode)}"
            raise BadInput("bad-option", message, option="render_mode")
        self.render_mode = render_mode
        self._episode = self._opening = opening = Episode.open(game, parameters)
        self._chance = Random()
        self.metadata = {
            "name": f"igroteka_{opening.game_id.replace('-', '_')}_v0",
            "render_modes": _RENDER_MODES,
            "is_parallelizable": False,
        }
        self.possible_agents = list(opening.position.sides)
        self.action_spaces = {
            agent: spaces.Discrete(opening.action_count) for agent in self.possible_agents
        }
        self.observation_spaces = {
            agent: spaces.Dict(
                {
                    "observation": spaces.Box(0, 1, self._picture().shape, np.int8),
                    "action_mask": spaces.Box(0, 1, (opening.action_count,), np.int8),
                }
            )
            for agent in self.possible_agents
        }

    @property
    def position(self) -> Position[Any]:
        """The library's own value."""
        return self._episode.position

    @property
    def moves(self) -> dict[int, str]:
        """The notation of each legal action."""
        return {action: str(move) for action, move in self._episode.actions.items()}

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        if seed is not None:
            self._chance.seed(int(seed))
        self._episode = self._opening
        if self._episode.awaits_deal:
            self._episode = self._episode.dealt(self._chance.getrandbits(64))
        self.agents = self.possible_agents[:]
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self._take_stock()

    def observe(self, agent: str) -> dict[str, NDArray[np.int8]]:
        mask = np.zeros(self._episode.action_count, np.int8)
        if agent == self.position.turn:
            mask[list(self._episode.actions)] = 1
        return {"observation": self._picture(), "action_mask": mask}

    def step(self, action: int | None) -> None:
        if self.terminations[self.agent_selection] or self.truncations[self.agent_selection]:
            self._was_dead_step(action)
            return
        self._episode = self._episode.play(-1 if action is None else int(action))
        self._take_stock()
        self._accumulate_rewards()
        if self.render_mode == "human":
            self.render()

    def render(self) -> str | None:
        if self.render_mode == "human":
            print(self.position, end="\n\n")
        return str(self.position) if self.render_mode == "ansi" else None

    def close(self) -> None:
        """It holds nothing."""

    def _picture(self) -> NDArray[np.int8]:
        return np.ascontiguousarray(np.moveaxis(self._episode.planes(), 0, -1))

    def _take_stock(self) -> None:
        over = self.position.outcome is not None
        self.rewards = dict(zip(self.agents, self._episode.returns, strict=True))
        self.terminations = dict.fromkeys(self.agents, over)
        self.truncations = dict.fromkeys(self.agents, not over and self._episode.player is None)
        self.agent_selection: str = self.position.turn or self.agents[0]
