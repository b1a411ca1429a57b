"""Turns what a tool returns into JSON."""

from __future__ import annotations

import base64
import dataclasses
import datetime
import decimal
import enum
import json
import math
import pathlib
import uuid
from collections.abc import Collection, Iterator, Mapping
from typing import Any

MAX_EXACT_INT = 2**53 - 1


def to_json(value: Any) -> Any:
    """What a JavaScript number cannot hold exactly becomes a faithful string."""
    if isinstance(value, enum.Enum):
        return to_json(value.value)
    if value is None or isinstance(value, (bool, str)):
        return value
    if isinstance(value, int):
        return value if abs(value) <= MAX_EXACT_INT else str(value)
    if isinstance(value, float):
        return value if math.isfinite(value) else json.dumps(value)
    if isinstance(value, (bytes, bytearray)):
        return base64.b64encode(value).decode()
    if isinstance(value, (datetime.date, datetime.time)):
        return value.isoformat()
    if isinstance(value, datetime.timedelta):
        return value.total_seconds()
    if isinstance(value, (decimal.Decimal, uuid.UUID, pathlib.PurePath)):
        return str(value)
    if dataclasses.is_dataclass(value):
        return {field.name: to_json(getattr(value, field.name)) for field in dataclasses.fields(value)}
    if hasattr(value, "model_dump"):
        return to_json(value.model_dump(mode="json", by_alias=True))
    if hasattr(value, "_asdict"):
        return to_json(value._asdict())
    if isinstance(value, Mapping):
        converted = {key_to_json(key): to_json(item) for key, item in value.items()}
        if len(converted) < len(value):
            raise ValueError("the result has keys that are the same in JSON, such as 1 and '1'")
        return converted
    # Polars, pandas and NumPy, without importing them.
    if hasattr(value, "to_dicts"):
        return to_json(value.to_dicts())
    labels = getattr(value, "columns", getattr(value, "index", None))
    if not getattr(labels, "is_unique", True):
        raise ValueError("the result has repeated labels, of which JSON would keep only the last")
    if hasattr(value, "columns") and hasattr(value, "reset_index"):
        # An index of dates or words, as from `describe()`, is data even when it has no name.
        labelled = value.index.dtype.kind != "i" or any(name is not None for name in value.index.names)
        return to_json((value.reset_index() if labelled else value).to_dict("records"))
    if hasattr(value, "to_dict"):
        return to_json(value.to_dict())
    if hasattr(value, "tolist"):
        return to_json(value.tolist())
    if type(value).__name__ == "NAType":
        return None
    if isinstance(value, (Collection, Iterator)):
        return [to_json(item) for item in value]
    raise TypeError(f"the result holds a {type(value).__name__}, which JSON cannot represent")


def key_to_json(key: Any) -> str:
    return str(to_json(key))
