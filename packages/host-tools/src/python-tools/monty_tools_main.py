"""Answers one request: list a file's tools, or call one of them."""

from __future__ import annotations

import codecs
import importlib.machinery
import importlib.util
import inspect
import json
import os
import re
import sys
import traceback
import types
from typing import Any

import monty_tools
from monty_tools_decoders import BadArgument
from monty_tools_signatures import Signature
from monty_tools_values import to_json


class LoadError(Exception):
    pass


def import_tools(path: str) -> list[monty_tools._Registration]:
    with open(path, "rb") as file:
        if file.read(2) in (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE):
            raise LoadError("it is saved as UTF-16, which Python cannot import. Save it as UTF-8.")
    # Last on the path, and under a name of its own, so that a calendar.py does not hide the standard one.
    sys.path.append(os.path.dirname(path))
    # The folder is a package too, for `from ._helpers import ...`.
    package = sys.modules["tool_files"] = types.ModuleType("tool_files")
    package.__path__ = [os.path.dirname(path)]
    name = "tool_files." + re.sub(r"\W", "_", os.path.basename(path)[:-3])
    loader = importlib.machinery.SourceFileLoader(name, path)
    module = sys.modules[name] = importlib.util.module_from_spec(importlib.util.spec_from_loader(name, loader))
    loader.exec_module(module)
    return [
        registration._replace(function=outermost(registration.function, module))
        for registration in monty_tools._registrations
        # The second is a function of this file under a helper's decorator that calls `tool`.
        if name in (registration.module, getattr(registration.function, "__module__", None))
    ]


def outermost(function: Any, module: types.ModuleType) -> Any:
    """A decorator above `@tool` may check permissions, so it must not be skipped."""
    outer = vars(module).get(getattr(function, "__name__", ""))
    return outer if inspect.unwrap(outer, stop=lambda each: each is function) is function else function


def describe(registration: monty_tools._Registration) -> dict[str, Any]:
    try:
        return Signature(registration).describe()
    except Exception as problem:
        raise LoadError(f"function {getattr(registration.function, '__name__', registration.name)}: {problem}") from None


def answer(request: dict[str, Any], root: str) -> Any:
    registrations = import_tools(os.path.join(root, request["file"]))
    if "name" not in request:
        return [describe(registration) for registration in registrations]
    for registration in registrations:
        if registration.name == request["name"]:
            state = os.path.join(root, request.get("state", ""))
            return to_json(Signature(registration).call(request["input"], state))
    raise LoadError(f"{request['name']} is no longer in {request['file']}. Load the tools again.")


def explain(error: BaseException) -> str:
    if isinstance(error, LoadError):
        return str(error)
    if isinstance(error, BadArgument):
        return f"Invalid argument {error}"
    frames = [frame for frame in traceback.extract_tb(error.__traceback__) if not frame.filename.startswith("<")]
    where = "".join(traceback.format_list(frames[-5:]))
    said = traceback.format_exception_only(type(error), error)
    if isinstance(error, SyntaxError):
        said.insert(0, said.pop())  # The cause first, as for any other error.
    if error.__cause__:
        said += ["Caused by ", traceback.format_exception_only(type(error.__cause__), error.__cause__)[-1]]
    return ("".join(said) + where).rstrip()


def main(request: dict[str, Any]) -> None:
    # From here, whatever writes to descriptor 1 (print, C code, a child process) writes to stderr.
    replies = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)
    process = os.getpid()
    # In a sandbox session, paths are relative to our folder there.
    root = os.environ.get("SESSION_ROOT", "/")
    try:
        reply = {"value": answer(request, root)}
    except BaseException as error:
        reply = {"error": explain(error)[: request["maxErrorChars"]]}
    # A lone surrogate becomes \udXXX, which is also its escape in JSON.
    encoded = json.dumps(reply, ensure_ascii=False, separators=(",", ":")).encode("utf-8", "backslashreplace")
    if len(encoded) > request["maxReplyBytes"]:
        encoded = json.dumps({"tooLarge": len(encoded)}).encode()
    if os.getpid() == process:
        replies.write(b"\n" + encoded)
        replies.close()
