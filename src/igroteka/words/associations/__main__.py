"""The process that `start_install` starts. It reports through the cache folder."""

import contextlib
import os
import sys

from igroteka.core.errors import IgrotekaError
from igroteka.words.associations import install

if __name__ == "__main__":
    if sys.platform != "win32":
        os.nice(10)
    with contextlib.suppress(IgrotekaError, KeyboardInterrupt):
        install(sys.argv[1])
