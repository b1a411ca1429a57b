"""Reads docstrings in the Google, NumPy and Sphinx styles."""

from __future__ import annotations

import inspect
import re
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


def parse_docstring(text: str | None) -> Docstring:
    """Moves what is said of each parameter out of the text. The rest stays, as the description."""
    lines = inspect.cleandoc(text or "").splitlines()
    kept: list[str] = []
    parameters: dict[str, str] = {}
    section: str | None = None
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
                parameters[field[2]] = said
        elif section == "numpy" and not underlined and (entry := NUMPY_ENTRY.match(stripped)):
            said = join(take_indented(lines, indent_of(line)))
            parameters.update((name, said) for name in re.findall(r"\w+", entry[1]))
        elif section == "google" and not is_heading(line) and (entry := GOOGLE_ENTRY.match(stripped)):
            parameters[entry[1]] = join([entry[2], *take_indented(lines, indent_of(line))])
        elif stripped or section is None:
            section = None
            kept.append(line.rstrip())
    return Docstring("\n".join(kept).strip(), parameters)


def is_heading(line: str) -> bool:
    return re.match(r"[A-Z][\w ]*:\s*$|\s*(Returns?|Yields|Raises|Examples?|Notes?):", line) is not None
