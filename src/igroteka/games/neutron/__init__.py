"""Neutron, by Robert Kraus (1978)."""

from igroteka.games.neutron.rules import Move, Neutron

__all__ = ["Move", "Neutron"]
