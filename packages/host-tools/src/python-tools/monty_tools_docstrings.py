"""Reads docstrings in the Google, NumPy and Sphinx styles."""

from __future__ import annotations

import inspect
import re
from collections.abc import Container
from typing import NamedTuple

PARAMETER_SECTIONS = {
    "args",
    "arguments",
    "parameters",
    "params",
    "keyword args",
    "keyword arguments",
    "attributes",
}
SPHINX_FIELD = re.compile(r":(param|parameter|arg|ivar|type|rtype|returns?)\b(?:[^:]*?(\w+))?\s*:(.*)")
GOOGLE_ENTRY = re.compile(r"(?:- )?\**`?(\w+)`?\s*(?:\(.*?\))?\s*(?::|--?\s)(.*)")
NUMPY_ENTRY = re.compile(r"\**(\w+(?:\s*,\s*\w+)*)\s*(?::.*)?$")


class Docstring(NamedTuple):
    description: str
    parameters: dict[str, str]


def indent_of(line: str) -> int:
    return len(line) - len(line.lstrip())


def take_indented(lines: list[str], indent: int) -> list[str]:
    """Removes the leading lines that continue an entry which began at `indent`."""
    taken = []
    while lines and (not lines[0].strip() or indent_of(lines[0]) > indent):
        taken.append(lines.pop(0))
    return taken


def join(parts: list[str]) -> str:
    return " ".join(" ".join(parts).split())


def is_underlined(lines: list[str]) -> bool:
    return len(lines) > 1 and re.fullmatch(r"\s*-{3,}\s*", lines[1]) is not None


def parse_docstring(text: str | None, names: Container[str]) -> Docstring:
    """Moves what is said of each of `names` out of the text. The rest stays, as the description."""
    lines = inspect.cleandoc(text or "").splitlines()
    kept: list[str] = []
    parameters: dict[str, str] = {}
    section: str | None = None

    def assign(subjects: list[str], said: str, whole: str) -> None:
        parameters.update((name, said) for name in subjects if name in names)
        # "Warning: this sends mail" looks just like a parameter, and `**options` has no place of its own.
        if not any(name in names for name in subjects):
            kept.append(whole)

    while lines:
        underlined = is_underlined(lines)
        line = lines.pop(0)
        stripped = line.strip()
        if stripped.rstrip(":").lower() in PARAMETER_SECTIONS and (underlined or stripped.endswith(":")):
            section = "numpy" if underlined else "google"
            if underlined:
                lines.pop(0)
        elif field := SPHINX_FIELD.match(stripped):
            said = join([field[3], *take_indented(lines, indent_of(line))])
            if field[1].startswith("return"):
                kept.append(f"Returns: {said}")
            elif field[2] and field[1] != "type":
                assign([field[2]], said, f"{field[2]}: {said}")
        elif section == "numpy" and not underlined and (entry := NUMPY_ENTRY.match(stripped)):
            said = join(take_indented(lines, indent_of(line)))
            assign(re.findall(r"\w+", entry[1]), said, join([stripped, said]))
        elif section == "google" and not is_heading(line) and (entry := GOOGLE_ENTRY.match(stripped)):
            more = take_indented(lines, indent_of(line))
            assign([entry[1]], join([entry[2], *more]), join([stripped, *more]))
        elif stripped or section is None:
            section = None
            kept.append(line.rstrip())
    return Docstring("\n".join(kept).strip(), parameters)


def is_heading(line: str) -> bool:
    return re.match(r"[A-Z][\w ]*:\s*$|\s*(Returns?|Yields|Raises|Examples?|Notes?):", line) is not None
