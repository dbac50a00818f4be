"""The lab's routes. docs/lab.md describes them."""

from __future__ import annotations

import asyncio
from collections.abc import Callable
from pathlib import Path
from typing import Any, Final, TypeVar

import attrs
from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import BaseRoute, Route

from patience_core._web.lab.controls import controls_for
from patience_core._web.lab.marking import marked_rules
from patience_core._web.lab.naming import have_same_rules, original_of
from patience_core._web.lab.plugin_file import caveats, plugin_file, suggested_name
from patience_core._web.lab.scheduler import Limits, Scheduler
from patience_core._web.refusals import Refusal, answer
from patience_core._web.requests import optional_text, read_json, variant_named

PREFIX: Final = "/api/v1/lab"
STORE: Final = "lab.sqlite"
MAX_WAITING: Final = 8
_LONGEST_WATCHER: Final = 64
_T = TypeVar("_T")


class Lab:
    """The routes and their work. No process starts, and nothing is written, before rates are asked.

    Args:
        folder: Where results are kept.
        default: The name of the game that the lab opens with.
        limits: The limits on its work.
    """

    def __init__(self, folder: Path, default: str, limits: Limits) -> None:
        self._scheduler, self._default = Scheduler(folder / STORE, limits), default
        self._turn, self._waiting = asyncio.Lock(), 0
        self.routes: list[BaseRoute] = [
            Route(f"{PREFIX}/rules/{{variant:path}}", self._rules),
            Route(f"{PREFIX}/rates/{{variant:path}}", self._rates, methods=["POST"]),
            Route(f"{PREFIX}/plugin/{{variant:path}}", self._plugin),
        ]

    def close(self) -> None:
        """End the lab's process, if it has one."""
        self._scheduler.close()

    async def _rules(self, request: Request) -> Response:
        name = request.path_params["variant"] or self._default
        return answer(await self._in_turn(lambda: _described(name)))

    async def _rates(self, request: Request) -> Response:
        body = await read_json(request, ["watcher"])
        watcher = optional_text(body, "watcher", _LONGEST_WATCHER) or ""
        variant = await run_in_threadpool(variant_named, request.path_params["variant"])
        return answer(self._scheduler.watch(watcher, variant))

    async def _plugin(self, request: Request) -> Response:
        name, title = request.path_params["variant"], request.query_params.get("name")
        file, text = await self._in_turn(lambda: plugin_file(variant_named(name), title))
        headers = {"Content-Disposition": f'attachment; filename="{file}"'}
        return Response(text, headers=headers, media_type="text/x-python")

    async def _in_turn(self, job: Callable[[], _T]) -> _T:
        """Do one job at a time, on a thread, so that moves share the interpreter with no more."""
        if self._waiting >= MAX_WAITING:
            raise Refusal(429, f"The lab has {MAX_WAITING} requests to answer already. Try again.")
        self._waiting += 1
        try:
            async with self._turn:
                return await run_in_threadpool(job)
        finally:
            self._waiting -= 1


def _described(name: str) -> dict[str, Any]:
    variant = variant_named(name)
    original, suggested = original_of(variant), suggested_name(variant)
    return {
        "variant": variant.name,
        "fingerprint": variant.fingerprint,
        "original": {"name": original.name, "title": original.title},
        "same_rules": have_same_rules(original, variant),
        "rules": marked_rules(original, variant),
        "modifiers": [attrs.asdict(control) for control in controls_for(variant)],
        "plugin": {"name": suggested, "notes": caveats(variant, suggested)},
    }
