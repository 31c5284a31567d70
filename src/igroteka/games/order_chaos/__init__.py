"""Order and Chaos, by Stephen Sniderman (1981)."""

from igroteka.games.order_chaos.rules import Move, OrderChaos

__all__ = ["Move", "OrderChaos"]
