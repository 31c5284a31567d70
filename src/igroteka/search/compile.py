"""`python -m igroteka.search.compile MODULE...` compiles each module's `ENGINE` into the cache."""

import os
import sys
from contextlib import suppress
from importlib import import_module

from igroteka.search.cache import record_compiled


def compile_engine(module: str) -> None:
    import_module(module).ENGINE.compile()
    record_compiled(module)


if __name__ == "__main__":
    if hasattr(os, "nice"):
        os.nice(10)
    with suppress(KeyboardInterrupt):
        for name in sys.argv[1:]:
            compile_engine(name)
