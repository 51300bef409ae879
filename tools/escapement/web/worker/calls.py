"""Calls between the page and Python. Their values are those of JSON, and bytes."""

import pkgutil
import traceback
from typing import Any

import page
from pyodide.ffi import JsException, jsnull, run_sync, to_js

from escapement.findings import Fault


class Refused(Exception):
    """What the page answered with an error, such as a port that has gone."""


def answer(target: str, values: Any) -> Any:
    """`target` is `module:function`, inside the package `escapement`."""
    try:
        function = pkgutil.resolve_name(f"escapement.{target}")
        reply = {"value": function(*_taken(values.to_py()))}
    except Fault as fault:
        reply = {"fault": str(fault), "kind": type(fault).__name__}
    except Exception:
        reply = {"crash": traceback.format_exc()}
    return _given(reply)


def tell(service: str, *values: Any) -> None:
    """Calls a function of the page, and does not wait."""
    page.tell(service, _given(values))


def ask(service: str, *values: Any) -> Any:
    """Waits for its answer. That needs WebAssembly's promise integration, as Chrome has it."""
    try:
        return _taken(run_sync(page.ask(service, _given(values))).to_py())[0]
    except JsException as error:
        raise Refused(error.message) from error


def _taken(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _taken(each) for key, each in value.items()}
    if isinstance(value, list):
        return [_taken(each) for each in value]
    return bytes(value) if isinstance(value, memoryview) else None if value is jsnull else value


def _given(value: Any) -> Any:
    def plain(part: Any) -> Any:
        if isinstance(part, dict):
            return {str(key): plain(each) for key, each in part.items()}
        if isinstance(part, list | tuple):
            return [plain(each) for each in part]
        return jsnull if part is None else str.__str__(part) if isinstance(part, str) else part

    return to_js(plain(value), create_pyproxies=False)
