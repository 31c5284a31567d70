"""`python -m igroteka.search.compile MODULE...` compiles each module's `ENGINE` into the cache."""

import os
import sys
from contextlib import suppress
from importlib import import_module

from igroteka.search.cache import is_compiled, record_compiled, search_module


def ensure_compiled(game_id: str) -> None:
    """Compile a game's engine here and now, unless that has been done."""
    if not is_compiled(game_id):
        _compile(search_module(game_id))


def _compile(module: str) -> None:
    import_module(module).ENGINE.compile()
    record_compiled(module)


if __name__ == "__main__":
    if hasattr(os, "nice"):
        os.nice(10)
    with suppress(KeyboardInterrupt):
        for name in sys.argv[1:]:
            _compile(name)
