"""Where the pretrained models come from, and how they are fetched."""

import contextlib
import errno
import os
import shutil
import subprocess
import threading
from collections.abc import Callable, Iterator
from http.client import HTTPException
from pathlib import Path
from typing import NamedTuple, TypeAlias
from urllib.request import urlopen

from igroteka.core.errors import NotInstalled

Progress: TypeAlias = Callable[[float], None]

RELEASES = "https://github.com/explosion/spacy-models/releases/download"
ENCODER = "sentence-transformers/all-MiniLM-L12-v2"
ENCODER_REVISION = "a50ef00143b4d5391434df20ae11632588ac25be"
ENCODER_FILES = ("config.json", "vocab.txt", "model.safetensors")
ENCODER_MEGABYTES = 130
_SILENCE_SECONDS = 60
_CONDA_SECONDS = 3600


class Source(NamedTuple):
    """A language's spaCy package, of which only the word vectors are used."""

    package: str
    version: str
    packed_megabytes: int
    unpacked_megabytes: int
    with_encoder: bool

    @property
    def megabytes(self) -> int:
        return self.packed_megabytes + ENCODER_MEGABYTES * self.with_encoder

    @property
    def url(self) -> str:
        release = f"{self.package}-{self.version}"
        return f"{RELEASES}/{release}/{release}.tar.gz"


SOURCES = {
    "en": Source("en_core_web_lg", "3.8.0", 400, 425, with_encoder=True),
    "ru": Source("ru_core_news_lg", "3.4.0", 510, 645, with_encoder=False),
}


def fetch_vectors(source: Source, folder: Path, progress: Progress) -> None:
    """Put the package somewhere under `folder`, packed or not.

    A conda client goes first where there is one: it knows this computer's mirrors and proxies.
    """
    client = next(filter(None, map(shutil.which, ("micromamba", "mamba", "conda"))), None)
    if client and _fetch_with_conda(client, source, folder, progress):
        return
    try:
        _download(source.url, folder / f"{source.package}.tar.gz", progress)
    except (OSError, HTTPException) as error:
        if getattr(error, "errno", None) == errno.ENOSPC:
            raise
        raise _failure(source.url, error) from error


def fetch_encoder(folder: Path, progress: Progress) -> None:
    os.environ.setdefault("HF_HUB_DISABLE_TELEMETRY", "1")
    from huggingface_hub import hf_hub_download
    from huggingface_hub.utils.tqdm import disable_progress_bars

    disable_progress_bars()
    folder /= ENCODER
    with _watching(folder, ENCODER_MEGABYTES, progress):
        try:
            for name in ENCODER_FILES:
                hf_hub_download(
                    ENCODER, name, revision=ENCODER_REVISION, local_dir=folder, token=False
                )
        except Exception as error:  # The hub's client lets its HTTP library's errors through.
            raise _failure(f"{ENCODER} from huggingface.co", error) from error


def _fetch_with_conda(client: str, source: Source, folder: Path, progress: Progress) -> bool:
    work = folder / "conda"
    command = [client, "create", "--yes", "--quiet", "--no-deps", "--prefix", str(work / "env")]
    command += ["--override-channels", "--channel", "conda-forge"]
    command += [f"spacy-model-{source.package}={source.version}"]
    # Its package cache would otherwise keep a gigabyte that is never read again.
    environment = os.environ | {"CONDA_PKGS_DIRS": str(work / "pkgs")}
    size = source.packed_megabytes + source.unpacked_megabytes
    try:
        with _watching(work / "pkgs", size, progress):
            subprocess.run(
                command, env=environment, capture_output=True, check=True, timeout=_CONDA_SECONDS
            )
    except (OSError, subprocess.SubprocessError):
        shutil.rmtree(work, ignore_errors=True)
        return False
    return True


def _download(url: str, path: Path, progress: Progress) -> None:
    with urlopen(url, timeout=_SILENCE_SECONDS) as response, path.open("wb") as file:
        size = int(response.headers.get("Content-Length", 0))
        while block := response.read(1 << 20):
            file.write(block)
            progress(file.tell() / size if size else 0.5)
        if file.tell() < size:
            raise ConnectionError("the connection broke off")


@contextlib.contextmanager
def _watching(folder: Path, megabytes: int, progress: Progress) -> Iterator[None]:
    """Report the progress of someone else's download by the growth of its folder."""
    done = threading.Event()

    def watch() -> None:
        while not done.wait(0.5):
            with contextlib.suppress(OSError):  # Files come and go while they are counted.
                size = sum(path.stat().st_size for path in folder.rglob("*"))
                progress(min(1, size / (megabytes << 20)))

    watcher = threading.Thread(target=watch, daemon=True)
    watcher.start()
    try:
        yield
    finally:
        done.set()
        watcher.join()


def _failure(what: str, error: Exception) -> NotInstalled:
    cause = " ".join(str(error).split())[:160]
    message = f"could not download {what} ({cause}); check the network, or use --from FOLDER"
    return NotInstalled("partner-download", message)
