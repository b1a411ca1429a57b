"""Helpers for tool results. They need no import, and a script may use their names for anything else."""

from collections import Counter
from typing import Any

from dataclasses import asdict, is_dataclass
from json import dumps
from functions import vars
from runtime import MISSING

_ROW_KEYS = ("items", "results", "data", "rows", "records", "entries", "values", "value", "nodes", "edges", "hits")


def dig(value: Any, path: Any, default: Any = None) -> Any:
    steps = path.split(".") if isinstance(path, str) else list(path) if isinstance(path, (list, tuple)) else [path]
    while steps:
        taken, step = 1, steps[0]
        index = int(step) if isinstance(step, str) and step.removeprefix("-").isdecimal() else step
        if isinstance(value, dict):
            # A key may hold dots itself, as Kubernetes labels do.
            while isinstance(path, str) and step not in value and index not in value and taken < len(steps):
                step, taken = step + "." + steps[taken], taken + 1
            value = value.get(step, value.get(index))
        elif isinstance(value, (list, tuple)) and isinstance(index, int):
            value = value[index] if -len(value) <= index < len(value) else None
        else:
            value = getattr(value, step, None) if isinstance(step, str) and (is_dataclass(value) or hasattr(value, "_fields")) else None
        if value is None:
            return default
        steps = steps[taken:]
    return value


def items(response: Any) -> list:
    if response is None:
        return []
    if isinstance(response, (str, bytes)):
        raise TypeError("items() needs a list, or a dict that holds one. Parse text with json.loads first.")
    if not isinstance(response, dict):
        return response if isinstance(response, list) else list(response)
    lists = [key for key, value in response.items() if isinstance(value, list)]
    tables = [key for key in lists if response[key] and isinstance(response[key][0], dict)]
    for keys in ([key for key in _ROW_KEYS if key in lists][:1], lists, tables):
        if len(keys) == 1:
            return response[keys[0]]
    if not lists:
        for key in _ROW_KEYS:
            if isinstance(response.get(key, MISSING), (dict, type(None))):
                return items(response[key])
    if not response or (lists and not any([response[key] for key in lists])):
        return []
    raise ValueError(f"items() cannot tell which key holds the rows. Pick one of {list(response)[:20]}.")


def count_by(rows: Any, path: Any) -> Counter:
    return Counter(dict(Counter([path(row) if callable(path) else dig(row, path) for row in items(rows)]).most_common()))


def names(rows: Any) -> list:
    return [row if isinstance(row, str) else dig(row, "name", dig(row, "metadata.name")) for row in items(rows)]


def _jsonable(value: Any, parents: tuple) -> Any:
    if type(value) is float and not abs(value) < float("inf"):
        return str(value)
    if value is None or type(value) in (str, int, float, bool):
        return value
    if id(value) in parents:
        return "..."
    parents = (*parents, id(value))
    if hasattr(value, "_value_"):
        return _jsonable(value._value_, parents)
    if is_dataclass(value) and not isinstance(value, type):
        value = asdict(value)
    if hasattr(value, "_mcm_order"):
        value = value._entries()
    if isinstance(value, dict):
        keys = [_jsonable(key, parents) for key in value]
        return {dumps(key) if isinstance(key, (list, dict)) else key: _jsonable(each, parents) for key, each in zip(keys, value.values())}
    if isinstance(value, (list, tuple, set, frozenset, range)) or type(value).__name__.endswith(("deque", "_keys", "_values", "_items")) or hasattr(value, "__next__"):
        return [_jsonable(each, parents) for each in value]
    if isinstance(value, bytes):
        return value.decode("utf-8", "replace")
    if hasattr(value, "isoformat"):
        return value.isoformat()
    return _jsonable(vars(value), parents) if " object at 0x" in str(value) and hasattr(value, "_mcm_names") else str(value)


def to_json(value: Any, indent: int | None = None) -> str:
    return dumps(_jsonable(value, ()), indent=indent, ensure_ascii=False)
