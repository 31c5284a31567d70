"""Names for plain data that crosses the wire or lies in the log."""

from collections.abc import Mapping
from typing import Any, TypeAlias

Json: TypeAlias = Any
JsonObject: TypeAlias = dict[str, Any]
Action: TypeAlias = Mapping[str, Any]
"""What a player asks for: a `type` and whatever fields that type takes. Never trusted."""
