"""Where compiled kernels are kept, and whether they are still good.

Numba checks only the file that a kernel is written in, although it builds in the helpers and
constants of every file that one imports. So each module's kernels go into a folder named after
all of those files, and a change to any of them is a miss.
"""

import hashlib
import os
import platform
import re
import shutil
import subprocess
import sys
from collections.abc import Iterable, Iterator
from functools import cache
from importlib.util import find_spec
from pathlib import Path

from igroteka.core.folders import cache_folder

_PACKAGE = Path(__file__).resolve().parent.parent
_IMPORT = re.compile(r"^from igroteka\.([\w.]+) import (\([^)]*\)|.*)", re.MULTILINE)
_KERNEL = re.compile(r"^@kernel\b", re.MULTILINE)


def is_compiled(game_id: str) -> bool:
    """Whether there is nothing to wait for: the game's engine will load from the cache.

    Also true if it has no kernels, or if nothing can be cached and each process must compile anew.
    """
    module = search_module(game_id)
    return not _kernel_files(module) or _marker(module).exists() or not can_cache()


def compile_in_background(game_ids: Iterable[str]) -> subprocess.Popen[bytes] | None:
    """Start a low-priority process for those that need it; None if none does."""
    modules = [search_module(game_id) for game_id in game_ids if not is_compiled(game_id)]
    if not modules:
        return None
    command = [sys.executable, "-m", "igroteka.search.compile", *modules]
    return subprocess.Popen(command, stdin=subprocess.DEVNULL, stdout=subprocess.DEVNULL)


def can_cache() -> bool:
    nearest = next(folder for folder in (_home(), *_home().parents) if os.path.lexists(folder))
    return nearest.is_dir() and os.access(nearest, os.W_OK)


def record_compiled(module: str) -> None:
    """Note that this module's kernels are cached, and drop those of its earlier sources."""
    if not can_cache():
        return
    marker = _marker(module)
    marker.parent.mkdir(parents=True, exist_ok=True)
    marker.touch()
    for current in (marker, *map(kernel_folder, _kernel_files(module))):
        name = current.name.rpartition("-")[0]
        for stale in set(current.parent.glob(f"{name}-*")) - {current}:
            if stale.is_dir():
                shutil.rmtree(stale, ignore_errors=True)
            else:
                stale.unlink(missing_ok=True)


def kernel_folder(source: Path) -> Path:
    """Where the kernels written in this file are cached."""
    return _home() / f"{source.parent.name}.{source.stem}-{_stamp(source.resolve())}"


def _marker(module: str) -> Path:
    stamp = _digest(_stamp(source) for source in _kernel_files(module))
    return _home() / f"{module}.ready-{stamp}"


def _home() -> Path:
    return cache_folder() / "kernels" / _installation()


@cache
def _installation() -> str:
    """Tells apart the installations that share one cache folder."""
    facts = [str(_PACKAGE), sys.version, platform.machine()]
    for compiler in ("numba", "llvmlite"):
        spec = find_spec(compiler)
        if spec and spec.origin:
            facts.append(_file_stamp(Path(spec.origin)))
    return _digest(facts)


def search_module(game_id: str) -> str:
    return f"igroteka.games.{game_id.replace('-', '_')}.search"


def _source_of(module: str) -> Path:
    path = _PACKAGE.joinpath(*module.split(".")[1:])
    return path / "__init__.py" if path.is_dir() else path.with_suffix(".py")


@cache
def _kernel_files(module: str) -> tuple[Path, ...]:
    sources = sorted(_source_of(module).parent.rglob("*.py"))
    return tuple(source for source in sources if _KERNEL.search(source.read_text("utf-8")))


@cache
def _stamp(source: Path) -> str:
    found, waiting = {source}, [source]
    while waiting:
        for imported in set(_imports(waiting.pop())) - found:
            found.add(imported)
            waiting.append(imported)
    return _digest(map(_file_stamp, sorted(found)))


def _imports(source: Path) -> Iterator[Path]:
    for module, names in _IMPORT.findall(source.read_text("utf-8")):
        for name in re.findall(r"\w+", names):
            inner = _source_of(f"igroteka.{module}.{name}")
            yield inner if inner.exists() else _source_of(f"igroteka.{module}")


def _file_stamp(path: Path) -> str:
    status = path.stat()
    return f"{path} {status.st_mtime_ns} {status.st_size}"


def _digest(parts: Iterable[str]) -> str:
    return hashlib.sha256("\n".join(parts).encode(errors="replace")).hexdigest()[:12]
