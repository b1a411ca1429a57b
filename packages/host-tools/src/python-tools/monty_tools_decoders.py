"""Checks a JSON argument and converts it to the type that the function declared."""

from __future__ import annotations

import base64
import datetime
import decimal
import os
import pathlib
import re
import reprlib
import uuid
from typing import Any, Callable

from monty_tools_values import MAX_EXACT_INT, to_json

Decode = Callable[[Any, str], Any]
"""Takes the value and its path, such as `order.lines[2]`."""


class BadArgument(Exception):
    pass


def mismatch(value: Any, path: str, expected: str) -> BadArgument:
    return BadArgument(f"{path}: expected {expected}, got {reprlib.repr(value)}")


def scalar(expected: str, accepted: tuple[type, ...], convert: Callable[[Any], Any]) -> Decode:
    def decode(value: Any, path: str) -> Any:
        try:
            if type(value) in accepted:
                return convert(value)
        except (ValueError, ArithmeticError):
            pass
        raise mismatch(value, path, expected)

    return decode


def to_int(value: int | float | str) -> int:
    # Only a whole number too large for JavaScript may arrive as text.
    exact = abs(int(value)) > MAX_EXACT_INT if isinstance(value, str) else int(value) == value
    if not exact:
        raise ValueError(value)
    return int(value)


def from_iso(kind: Any, name: str) -> tuple[dict[str, Any], Decode]:
    # Python reads the Z that JavaScript writes only from 3.11.
    decode = scalar(f"an ISO {name}", (str,), lambda text: kind.fromisoformat(re.sub("Z$", "+00:00", text)))
    return {"type": "string", "format": name}, decode


SCALARS: dict[Any, tuple[dict[str, Any], Decode]] = {
    type(None): ({"type": "null"}, scalar("None", (type(None),), lambda _: None)),
    bool: ({"type": "boolean"}, scalar("a boolean", (bool,), bool)),
    int: ({"type": "integer"}, scalar("an integer", (int, float, str), to_int)),
    float: ({"type": "number"}, scalar("a number", (int, float), float)),
    str: ({"type": "string"}, scalar("a string", (str,), str)),
    bytes: (
        {"type": "string", "contentEncoding": "base64"},
        scalar("base64", (str,), lambda text: base64.b64decode(text, validate=True)),
    ),
    datetime.datetime: from_iso(datetime.datetime, "date-time"),
    datetime.date: from_iso(datetime.date, "date"),
    datetime.time: from_iso(datetime.time, "time"),
    datetime.timedelta: (
        {"type": "number", "description": "Seconds."},
        scalar("a number of seconds", (int, float), lambda seconds: datetime.timedelta(seconds=seconds)),
    ),
    decimal.Decimal: (
        {"type": ["string", "number"]},
        scalar("a decimal number", (str, int, float), lambda number: decimal.Decimal(str(number))),
    ),
    uuid.UUID: ({"type": "string", "format": "uuid"}, scalar("a UUID", (str,), uuid.UUID)),
    **dict.fromkeys(
        (pathlib.Path, pathlib.PurePath, os.PathLike),
        ({"type": "string"}, scalar("a path", (str,), pathlib.Path)),
    ),
}


def one_of(choices: list[Any]) -> Decode:
    def decode(value: Any, path: str) -> Any:
        for choice in choices:
            if to_json(choice) == value and isinstance(to_json(choice), bool) == isinstance(value, bool):
                return choice
        raise mismatch(value, path, f"one of {to_json(choices)}")

    return decode


def first_that_fits(options: list[Decode]) -> Decode:
    def decode(value: Any, path: str) -> Any:
        problems, fits = [], []
        for option in options:
            try:
                fits.append(option(value, path))
            except BadArgument as problem:
                problems.append(str(problem))
        if not fits:
            raise BadArgument("; or ".join(problems))
        # For `float | int`, 1 stays an int, and for `int | str`, a long string of digits stays a string.
        stays = isinstance(value, int) or (isinstance(value, str) and type(fits[0]) is int)
        unchanged = [fit for fit in fits if stays and type(fit) is type(value)]
        return (unchanged or fits)[0]

    return decode


def array(build: Callable[[Any], Any], items: Decode | list[Decode]) -> Decode:
    def decode(value: Any, path: str) -> Any:
        fixed = isinstance(items, list)
        if not isinstance(value, list) or (fixed and len(value) != len(items)):
            raise mismatch(value, path, f"a list of {len(items)} items" if fixed else "a list")
        return build((items[at] if fixed else items)(item, f"{path}[{at}]") for at, item in enumerate(value))

    return decode


def mapping(build: Callable[[Any], Any], keys: Decode, values: Decode) -> Decode:
    def decode_key(key: str, path: str) -> Any:
        try:
            return keys(key, path)
        except BadArgument:
            if not re.fullmatch(r"-?\d+(\.\d+)?", key):
                raise
            return keys(float(key) if "." in key else int(key), path)

    def decode(value: Any, path: str) -> Any:
        if not isinstance(value, dict):
            raise mismatch(value, path, "an object")
        return build((decode_key(key, f"{path} key"), values(item, f"{path}[{key!r}]")) for key, item in value.items())

    return decode


def record(build: Callable[..., Any], fields: dict[str, Decode], required: list[str], extra: Decode | None) -> Decode:
    def decode(value: Any, path: str) -> Any:
        if not isinstance(value, dict):
            raise mismatch(value, path, "an object")
        prefix = f"{path}." if path else ""
        for name in required:
            if name not in value:
                raise BadArgument(f"{prefix}{name} is missing")
        decoded = {}
        for name, item in value.items():
            field = fields.get(name, extra)
            if field is None:
                raise BadArgument(f"{prefix}{name} is unknown; the names are {', '.join(fields) or 'none'}")
            try:
                decoded[name] = field(item, prefix + name)
            except BadArgument:
                # Models write null for what they mean to leave out.
                if item is not None or name in required:
                    raise
        return build(**decoded)

    return decode
