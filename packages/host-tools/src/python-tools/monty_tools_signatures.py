"""Describes and calls one registered function."""

from __future__ import annotations

import inspect
import typing
from pathlib import Path
from typing import Any

import monty_tools
from monty_tools_docstrings import parse_docstring
from monty_tools_schemas import ANYTHING, NO_DEFAULT, Field, Shapes, resolve


def wants_state(hint: Any) -> bool:
    return hint is monty_tools._STATE or any(wants_state(arg) for arg in typing.get_args(hint))


class Signature:
    def __init__(self, registration: monty_tools._Registration) -> None:
        self.registration = registration
        self.signature = inspect.signature(registration.function)
        self.docstring = parse_docstring(registration.function.__doc__)
        self.namespace = getattr(inspect.unwrap(registration.function), "__globals__", {})
        self.state_parameters: list[str] = []
        self.shapes = Shapes(self.namespace)
        fields, extra = {}, None
        for name, parameter in self.signature.parameters.items():
            try:
                if name == "self" or parameter.kind is parameter.VAR_POSITIONAL:
                    raise TypeError("a tool is a plain function whose arguments have names")
                hint = resolve(parameter.annotation, self.namespace)
                if wants_state(hint):
                    self.state_parameters.append(name)
                elif parameter.kind is parameter.VAR_KEYWORD:
                    extra = self.shapes.of(hint)
                else:
                    fields[name] = Field(
                        self.shapes.of(hint), parameter.default is NO_DEFAULT, parameter.default
                    )
            except Exception as problem:
                raise TypeError(f"parameter {name!r}: {problem}") from None
        self.input = self.shapes.record(dict, fields, self.docstring.parameters, extra)

    def output_schema(self) -> dict[str, Any]:
        shapes = Shapes(self.namespace, for_result=True)
        try:
            return shapes.document(shapes.of(resolve(self.signature.return_annotation, self.namespace)))
        except NameError:
            return ANYTHING.schema  # A name that is imported only for type checkers.

    def describe(self) -> dict[str, Any]:
        return {
            "name": self.registration.name,
            "function": getattr(self.registration.function, "__name__", self.registration.name),
            "description": self.registration.description or self.docstring.description,
            "inputSchema": self.shapes.document(self.input),
            "outputSchema": self.output_schema(),
            "readOnly": self.registration.read_only,
            "wantsState": bool(self.state_parameters),
        }

    def call(self, arguments: Any, state: str) -> Any:
        named = self.input.decode(arguments, "")
        for name in self.state_parameters:
            named[name] = Path(state)
            named[name].mkdir(parents=True, exist_ok=True)
        parameters = self.signature.parameters.values()
        positional = [named.pop(p.name, p.default) for p in parameters if p.kind is p.POSITIONAL_ONLY]
        result = self.registration.function(*positional, **named)
        if not (inspect.isawaitable(result) or inspect.isasyncgen(result)):
            return result

        import asyncio  # Slow to import, and most tools do without.

        return asyncio.run(finish(result))


async def finish(pending: Any) -> Any:
    return [item async for item in pending] if inspect.isasyncgen(pending) else await pending
