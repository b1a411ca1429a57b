"""Turns a type hint into a JSON Schema, and a decoder for values that fit it."""

from __future__ import annotations

import collections
import collections.abc as abc
import dataclasses
import enum
import inspect
import re
import sys
import types
import typing
from typing import Any, Callable, NamedTuple

import monty_tools_decoders as decoders
from monty_tools_docstrings import parse_docstring
from monty_tools_pydantic import needs_pydantic, read_with_pydantic, relink
from monty_tools_values import to_json

NO_DEFAULT = inspect.Parameter.empty
UNIONS = (typing.Union, getattr(types, "UnionType", typing.Union))
LISTS = (list, abc.Sequence, abc.MutableSequence, abc.Collection, abc.Iterable, abc.Iterator, abc.Generator)
ARRAYS = {
    **dict.fromkeys((*LISTS, abc.AsyncIterator, abc.AsyncGenerator), list),
    set: set,
    abc.Set: set,
    frozenset: frozenset,
    collections.deque: collections.deque,
}
MAPPINGS = (dict, abc.Mapping, abc.MutableMapping, collections.OrderedDict)
JSON_TYPES = {str: "string", int: "integer", float: "number", bool: "boolean", type(None): "null"}


class Shape(NamedTuple):
    schema: dict[str, Any]
    decode: decoders.Decode


class Field(NamedTuple):
    shape: Shape
    required: bool
    default: Any = NO_DEFAULT


ANYTHING = Shape({}, lambda value, _: value)


def resolve(hint: Any, namespace: dict[str, Any]) -> Any:
    """Evaluates hints that were written as strings, at any depth."""
    holder = types.SimpleNamespace(__annotations__={"hint": hint})
    return typing.get_type_hints(holder, namespace, {}, include_extras=True)["hint"]


def marker_of(hint: Any) -> str | None:
    """The name of a wrapper such as `NotRequired`, whether from typing or typing_extensions."""
    return getattr(typing.get_origin(hint), "_name", None)


def letters(value: Any) -> str:
    return re.sub(r"[\W_]", "", str(value)).lower()


def described(schema: dict[str, Any], text: str | None) -> dict[str, Any]:
    """Adds to what a schema says already, such as the unit of a duration."""
    parts = dict.fromkeys(filter(None, [text, schema.get("description")]))
    return {**schema, "description": " ".join(parts)} if parts else schema


def substitute(hint: Any, given: dict[Any, Any]) -> Any:
    """Fills in the type variables of a generic class's field, as `list[T]` in a `Page[User]`."""
    if isinstance(hint, typing.TypeVar):
        return given.get(hint, hint)
    variables = getattr(hint, "__parameters__", ()) if given and typing.get_args(hint) else ()
    return hint[tuple(given.get(each, each) for each in variables)] if variables else hint


class Shapes:
    """Makes the shapes of one schema. Classes go in `definitions`, so they keep their names and may recurse."""

    def __init__(self, namespace: dict[str, Any], for_result: bool = False) -> None:
        self.namespace = namespace
        self.for_result = for_result
        self.definitions: dict[str, Any] = {}
        self.named: dict[Any, Shape] = {}

    def document(self, shape: Shape) -> dict[str, Any]:
        return {**shape.schema, "$defs": self.definitions} if self.definitions else shape.schema

    def of(self, hint: Any) -> Shape:
        if isinstance(hint, (str, typing.ForwardRef)):
            # Before 3.11, `typing` leaves the string in `list["Node"]` as it is.
            hint = resolve(hint, self.namespace)
        hint = type(None) if hint is None else hint
        origin, args = typing.get_origin(hint) or hint, typing.get_args(hint)
        if hint in (Any, object, NO_DEFAULT) or isinstance(hint, typing.TypeVar):
            return ANYTHING
        if origin is typing.Annotated:
            schema, decode = self.by_pydantic(hint) if needs_pydantic(hint) else self.of(args[0])
            said = [note if isinstance(note, str) else getattr(note, "description", None) for note in args[1:]]
            return Shape(described(schema, " ".join(filter(None, said))), decode)
        if marker_of(hint) in ("Required", "NotRequired", "ReadOnly", "Final"):
            return self.of(args[0])
        if isinstance(hint, dataclasses.InitVar):
            return self.of(hint.type)
        if hasattr(hint, "__supertype__"):
            return self.of(hint.__supertype__)
        if type(origin).__name__ == "TypeAliasType":
            return self.define(origin, lambda: self.of(origin.__value__))
        if origin in UNIONS:
            options = [self.of(arg) for arg in args]
            return Shape({"anyOf": [o.schema for o in options]}, decoders.first_that_fits([o.decode for o in options]))
        if marker_of(hint) == "Literal" or (isinstance(origin, type) and issubclass(origin, enum.Enum)):
            return self.choice(list(args or origin))
        if origin in decoders.SCALARS:
            return Shape(*decoders.SCALARS[origin])
        if origin is tuple and args and args[-1] is not ...:
            items = [self.of(arg) for arg in args]
            schema = {
                "type": "array",
                "items": [i.schema for i in items],
                "minItems": len(args),
                "maxItems": len(args),
            }
            return Shape(schema, decoders.array(tuple, [item.decode for item in items]))
        if origin is tuple or origin in ARRAYS:
            item = self.of(args[0] if args else Any)
            return Shape(
                {"type": "array", "items": item.schema},
                decoders.array(ARRAYS.get(origin, tuple), item.decode),
            )
        if origin in MAPPINGS:
            key, value = (self.of(arg) for arg in args or (Any, Any))
            schema = {"type": "object", "additionalProperties": value.schema or True}
            build = origin if origin is collections.OrderedDict else dict
            return Shape(schema, decoders.mapping(build, key.decode, value.decode))
        if needs_pydantic(origin):
            return self.define(origin, lambda: self.by_pydantic(origin))
        if dataclasses.is_dataclass(origin) or hasattr(origin, "__total__") or hasattr(origin, "_fields"):
            return self.define(hint, lambda: self.structure(hint))
        if self.for_result:
            return ANYTHING
        raise TypeError(f"the type {getattr(hint, '__name__', hint)} has no JSON form")

    def choice(self, choices: list[Any]) -> Shape:
        values = to_json(choices)
        kinds = {JSON_TYPES.get(type(value)) for value in values}
        typed = {"type": kinds.pop()} if len(kinds) == 1 and None not in kinds else {}
        # The members of an enum of numbers or codes mean nothing without their names.
        legend = [
            f"{value!r} is {choice.name}"
            for choice, value in zip(choices, values)
            if isinstance(choice, enum.Enum) and letters(choice.name) != letters(value)
        ]
        said = {"description": ", ".join(legend) + "."} if legend else {}
        return Shape({**typed, "enum": values, **said}, decoders.one_of(choices))

    def free_name(self, name: str) -> str:
        name = re.sub(r"\W", "_", name)
        while name in self.definitions:
            name += "_"
        self.definitions[name] = {}
        return name

    def define(self, hint: Any, make: Callable[[], Shape]) -> Shape:
        if hint not in self.named:
            name = self.free_name((typing.get_origin(hint) or hint).__name__)
            self.named[hint] = Shape({"$ref": f"#/$defs/{name}"}, lambda value, path: shape.decode(value, path))
            shape = make()
            self.definitions[name] = shape.schema
        return self.named[hint]

    def by_pydantic(self, hint: Any) -> Shape:
        schema, decode = read_with_pydantic(hint, self.for_result)
        inner = schema.pop("$defs", {})
        names = {name: self.free_name(name) for name in inner}
        self.definitions.update((names[name], relink(node, names)) for name, node in inner.items())
        return Shape(relink(schema, names), decode)

    def fields_of(self, hint: Any) -> dict[str, Field]:
        cls = typing.get_origin(hint) or hint
        outer, self.namespace = self.namespace, vars(sys.modules[cls.__module__])
        given = dict(zip(getattr(cls, "__parameters__", ()), typing.get_args(hint)))
        hints = {name: substitute(each, given) for name, each in typing.get_type_hints(cls, include_extras=True).items()}
        fields = {}
        if hasattr(cls, "__total__"):
            for name, each in hints.items():
                # `__required_keys__` misses the markers when annotations are strings.
                required = {"Required": True, "NotRequired": False}.get(marker_of(each), name in cls.__required_keys__)
                fields[name] = Field(self.of(each), required)
        elif self.for_result:
            names = [field.name for field in dataclasses.fields(cls)] if dataclasses.is_dataclass(cls) else cls._fields
            fields = {name: Field(self.of(hints.get(name, Any)), True) for name in names}
        else:
            for name, parameter in inspect.signature(cls).parameters.items():
                fields[name] = Field(self.of(hints.get(name, Any)), parameter.default is NO_DEFAULT, parameter.default)
        self.namespace = outer
        return fields

    def structure(self, hint: Any) -> Shape:
        cls = typing.get_origin(hint) or hint
        fields = self.fields_of(hint)
        # A dataclass or named tuple with no docstring is given its signature as one.
        docstring = parse_docstring(None if (cls.__doc__ or "").startswith(f"{cls.__name__}(") else cls.__doc__, fields)
        schema, decode = self.record(cls, fields, docstring.parameters)
        return Shape(described(schema, docstring.description), decode)

    def record(self, build: Any, fields: dict[str, Field], said: dict[str, str], extra: Shape | None = None) -> Shape:
        properties = {}
        for name, field in fields.items():
            properties[name] = dict(described(field.shape.schema, said.get(name)))
            if field.default is not NO_DEFAULT and not isinstance(field.default, abc.Iterator):
                try:
                    properties[name]["default"] = to_json(field.default)
                except TypeError:
                    pass  # A sentinel or a factory. The parameter is optional all the same.
        required = [name for name, field in fields.items() if field.required]
        others = False if extra is None else extra.schema or True
        schema = {
            "type": "object",
            "properties": properties,
            "required": required,
            "additionalProperties": others,
        }
        decodes = {name: field.shape.decode for name, field in fields.items()}
        return Shape(schema, decoders.record(build, decodes, required, extra and extra.decode))
