"""Finds each request's handler: the public function in `handlers/` whose `request` has its type."""

import importlib
import inspect
import pkgutil
from collections.abc import Awaitable, Callable
from typing import Any

from classique.protocol.answers import Ok
from classique.protocol.requests import Request
from classique.server.ws import handlers
from classique.server.ws.session import OkLater, OkThen, Session

HANDLERS: dict[type[Request], Callable[[Session, Any], Awaitable[Ok | OkThen[Ok] | OkLater[Ok]]]] = {
    function.__annotations__["request"]: function
    for module in pkgutil.iter_modules(handlers.__path__, f"{handlers.__name__}.")
    for name, function in inspect.getmembers(
        importlib.import_module(module.name), inspect.iscoroutinefunction
    )
    if not name.startswith("_") and list(function.__annotations__) == ["session", "request", "return"]
}
