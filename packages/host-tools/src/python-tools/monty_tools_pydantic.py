"""Leaves to Pydantic 2 the hints that only it can read. It is never imported unless the tool's file has it."""

from __future__ import annotations

import json
import sys
import typing
import warnings
from typing import Any

from monty_tools_decoders import BadArgument, Decode


def is_field(value: Any) -> bool:
    """Whether this is what `Field(...)` gives."""
    return isinstance(value, getattr(sys.modules.get("pydantic.fields"), "FieldInfo", ())) and hasattr(value, "is_required")


def needs_pydantic(hint: Any) -> bool:
    """True for a model, a type such as `HttpUrl`, and `Annotated` with a constraint or a validator."""
    if not hasattr(sys.modules.get("pydantic"), "TypeAdapter"):
        return False
    if typing.get_origin(hint) is not typing.Annotated:
        return hasattr(hint, "__get_pydantic_core_schema__") or hasattr(hint, "__pydantic_validator__")
    # A `Field` with only a description leaves the type to us: Pydantic refuses some that we take.
    notes = [each for note in hint.__metadata__ for each in (note.metadata if is_field(note) else [note])]
    return any(type(note).__module__.startswith(("pydantic", "annotated_types")) for note in notes)


def read_with_pydantic(hint: Any, for_result: bool) -> tuple[dict[str, Any], Decode]:
    with warnings.catch_warnings():
        # It warns that the default in a `Field` has no effect here. The signature applies it.
        warnings.simplefilter("ignore")
        adapter = sys.modules["pydantic"].TypeAdapter(hint)

    def decode(value: Any, path: str) -> Any:
        try:
            # As JSON, since a strict model takes a date or an enum as a string only from there.
            return adapter.validate_json(json.dumps(value))
        except sys.modules["pydantic"].ValidationError as problem:
            said = [".".join([path, *map(str, error["loc"])]) + ": " + error["msg"] for error in problem.errors()]
            raise BadArgument("; ".join(said)) from None

    return adapter.json_schema(mode="serialization" if for_result else "validation"), decode


def relink(node: Any, names: dict[str, str]) -> Any:
    """A schema whose references use these new names for its definitions."""
    if isinstance(node, dict):
        return {key: relink(item, names) for key, item in node.items()}
    if isinstance(node, list):
        return [relink(item, names) for item in node]
    is_reference = isinstance(node, str) and node.startswith("#/$defs/")
    return f"#/$defs/{names[node[8:]]}" if is_reference else node
