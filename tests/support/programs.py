"""Finding the outside programs that the tests run."""

import os
import shutil
from pathlib import Path

TOOLS = Path(__file__).parents[2] / ".tools"
"""Where `prepare` puts what it gets from conda-forge."""

_USUAL_FOLDERS = (
    "usr/lib/postgresql/*/bin",
    "usr/pgsql-*/bin",
    "usr/sbin",
    "opt/homebrew/opt/postgresql*/bin",
    "usr/local/opt/postgresql*/bin",
    "Program Files/PostgreSQL/*/bin",
)


def find_program(name):
    root = Path(TOOLS.anchor)
    folders = [*TOOLS.glob("*/bin"), *TOOLS.glob("*/Library/bin")]
    folders += [found for usual in _USUAL_FOLDERS for found in sorted(root.glob(usual))[::-1]]
    return shutil.which(name, path=os.pathsep.join([*map(str, folders), *os.get_exec_path()]))


def program(name):
    found = find_program(name)
    assert found, f"{name} is not installed; `python run.py test` gets it"
    return found


def is_root():
    return hasattr(os, "geteuid") and os.geteuid() == 0
