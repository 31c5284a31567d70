"""The page's files, served as they lie in the package, and nothing else of it."""

import re
from pathlib import Path

from starlette.exceptions import HTTPException
from starlette.responses import Response
from starlette.staticfiles import StaticFiles
from starlette.types import Scope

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
    ".woff2": "font/woff2",
}
_SERVED = re.compile(
    r"(web/page|games)/([\w-]+/)*"
    r"([\w.-]+\.(html|js|css|webmanifest|svg|png|woff2)|text\.[a-z]+\.json)",
    re.ASCII,
)


class PageFiles(StaticFiles):
    def __init__(self) -> None:
        super().__init__(directory=PACKAGE)

    async def get_response(self, path: str, scope: Scope) -> Response:
        if not _SERVED.fullmatch(Path(path).as_posix()):
            raise HTTPException(404)
        response = await super().get_response(path, scope)
        response.headers["content-type"] = _TYPES[Path(path).suffix]
        response.headers["cache-control"] = "no-cache"
        return response
