"""Splatter, as told by Ben Orlin."""

from igroteka.games.splatter.rules import Move, Splatter

__all__ = ["Move", "Splatter"]
