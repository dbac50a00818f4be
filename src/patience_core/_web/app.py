"""The pages, the routes and the guard, put together."""

from __future__ import annotations

import asyncio
import mimetypes
from pathlib import Path
from typing import Final

from starlette.requests import Request
from starlette.responses import FileResponse, Response
from starlette.routing import Mount, Route, Router
from starlette.staticfiles import StaticFiles
from starlette.types import Receive, Scope, Send

from patience_core._web.catalogue import CatalogueRoutes
from patience_core._web.games import GameRoutes
from patience_core._web.guards import Guard
from patience_core._web.lab.routes import Lab
from patience_core._web.lab.scheduler import Limits
from patience_core._web.open_games import OpenGames
from patience_core._web.solvers import Solvers

_STATIC: Final = Path(__file__).with_name("static")
_PAGES: Final = {
    "/": "index.html",
    "/play/{game:path}": "index.html",
    "/lab": "lab.html",
    "/lab/{variant:path}": "lab.html",
}
# Windows takes these from its registry, where they are often wrong, and a browser then balks.
_TYPES: Final = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}


class App:
    """The ASGI application.

    Args:
        folder: Where games and the lab's results are kept. It is made when it is first needed.
        default: The name of the game that the table opens with.
    """

    def __init__(self, folder: Path, default: str) -> None:
        for suffix, kind in _TYPES.items():
            mimetypes.add_type(kind, suffix)
        self._games, self._solvers = OpenGames(folder / "browser"), Solvers()
        self._lab = Lab(folder / "lab", default, Limits())
        routes = [
            *GameRoutes(self._games, self._solvers, default).routes,
            *CatalogueRoutes(self._solvers, default).routes,
            *self._lab.routes,
            *(_page(path, file) for path, file in _PAGES.items()),
            Mount("/static", StaticFiles(directory=_STATIC, check_dir=False)),
        ]
        self._guarded = Guard(Router(routes, redirect_slashes=False))

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        # Told that it is part of an app, the router raises its refusals, which the guard words.
        await self._guarded({**scope, "app": self}, receive, send)

    async def stop_work(self) -> None:
        """End every worker process, so that no request has long to wait."""
        await asyncio.gather(self._solvers.close(), asyncio.to_thread(self._lab.close))

    def close(self) -> list[str]:
        """Say which games could not be saved, after one more try."""
        return self._games.close()


def _page(path: str, file: str) -> Route:
    async def page(_: Request) -> Response:
        return FileResponse(_STATIC / file, media_type="text/html")

    return Route(path, page)
