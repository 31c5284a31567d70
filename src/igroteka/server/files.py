"""The page's files, served as they lie in the package, and nothing else of it."""

import re
from os import PathLike
from pathlib import Path

from starlette.exceptions import HTTPException
from starlette.responses import FileResponse, Response
from starlette.staticfiles import StaticFiles
from starlette.types import Scope

from igroteka.games.registry import all_manifests

PACKAGE = Path(__file__).parent.parent

# Not from the system's table, which on some Windows machines calls scripts plain text.
_TYPES = {
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".json": "application/json",
    ".webmanifest": "application/manifest+json",
    ".svg": "image/svg+xml",
    ".png": "image/png",
    ".jsonl": "text/plain",
    ".mp4": "video/mp4",
    ".woff2": "font/woff2",
}
_SERVED = re.compile(
    r"([\w-]+/)*([\w.-]+\.(html|js|jsonl|css|webmanifest|svg|png|mp4|woff2)|text\.[a-z]+\.json)",
    re.ASCII,
)
_SMALL = (".html", ".js", ".css", ".json")
_OUR_FOLDERS = ("page", "boards/page")


def page_folders() -> dict[str, Path]:
    """By path under `/static`. An added game's page is served where a built-in one's would be."""
    games = {f"games/{g.id.replace('-', '_')}/page": g.page for g in all_manifests() if g.page}
    return {path: PACKAGE / path for path in _OUR_FOLDERS} | games


class PageFiles(StaticFiles):
    async def get_response(self, path: str, scope: Scope) -> Response:
        if not _SERVED.fullmatch(Path(path).as_posix()):
            raise HTTPException(404)
        response = await super().get_response(path, scope)
        if isinstance(response, FileResponse) and Path(path).suffix in _SMALL:
            del response.headers["content-length"], response.headers["accept-ranges"]
            response = Response(_read(response.path), headers=response.headers)
        response.headers["content-type"] = _TYPES[Path(path).suffix]
        response.headers["cache-control"] = "no-cache"
        return response


def _read(file: str | PathLike[str]) -> bytes:
    """A page has a hundred small files, and streaming each through a thread costs far more."""
    return Path(file).read_bytes()
