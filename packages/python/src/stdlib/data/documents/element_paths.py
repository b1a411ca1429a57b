"""The subset of XPath that `find` and `findall` take."""

from typing import Any

import native.re as re

_NAME = r"(?:\{[^}]*\})?[^/\[\]()@!={}\s'\"]+"
_STEP = re.compile(r"(/*)(" + _NAME + r")((?:\[(?:'[^']*'|\"[^\"]*\"|[^\]'\"])*\])*)")
_TEST = re.compile(r"(@?)(" + _NAME + r")(?:\s*(!?=)\s*('[^']*'|\"[^\"]*\"))?")


def walk(element: Any) -> list:
    """An element and all below it, in document order."""
    found, waiting = [], [element]
    while waiting:
        found.append(waiting.pop())
        waiting.extend(found[-1]._children[::-1])
    return found


def texts(element: Any) -> list:
    found = [element.text]
    for child in element._children:
        found.extend([*texts(child), child.tail])
    return [text for text in found if text]


def _qualified(name: str, namespaces: dict, default: Any) -> str:
    if name[0] == "{" or name == "*":
        return name
    prefix, colon, local = name.partition(":")
    if colon and prefix not in namespaces:
        raise SyntaxError(f"prefix {prefix!r} not found in prefix map")
    return "{" + namespaces[prefix] + "}" + local if colon else "{" + default + "}" + name if default else name


def _named(elements: list, name: str) -> list:
    if name == "*" or name == "{*}*":
        return elements
    if name.startswith("{*}"):
        return [each for each in elements if each.tag.rpartition("}")[2] == name[3:]]
    if name.endswith("}*"):
        return [each for each in elements if (each.tag.rpartition("}")[0] or "{") == name[:-2]]
    name = name.removeprefix("{}")
    return [each for each in elements if each.tag == name]


def _parents(root: Any) -> dict:
    return {id(child): parent for parent in walk(root) for child in parent._children}


def _at_position(elements: list, index: int, root: Any) -> list:
    peers = {}
    for parent in walk(root):
        for child in parent._children:
            peers.setdefault((id(parent), child.tag), []).append(id(child))
    chosen = {ids[index] for ids in peers.values() if -len(ids) <= index < len(ids)}
    return [each for each in elements if id(each) in chosen]


def _filtered(elements: list, test: str, root: Any, namespaces: dict) -> list:
    if namespaces.get("") and re.fullmatch(r"-?[0-9]+|last\(\).*", test):
        # CPython puts the default namespace before these too, so that a number is the name of a child.
        if test.startswith("last"):
            raise SyntaxError("unsupported function: `last()` does not work with a default namespace. Use a prefix.")
        return []
    if found := re.fullmatch(r"([1-9][0-9]*)|last\(\)(-[1-9][0-9]*)?", test):
        return _at_position(elements, int(found.group(1) or found.group(2) or 0) - 1, root)
    found = _TEST.fullmatch(test)
    if not found or re.fullmatch(r"-?[0-9]+|\.", test):
        raise SyntaxError("invalid predicate")
    at, name, operator, quoted = found.groups()
    if name != ".":
        name = _qualified(name, namespaces, None if at else namespaces.get(""))
    kept = []
    for each in elements:
        if at:
            values = [each.attrib[name]] if name in each.attrib else []
        else:
            values = ["".join(texts(inner)) for inner in ([each] if name == "." else _named(each._children, name))]
        if [value for value in values if not operator or (value == quoted[1:-1]) == (operator == "=")]:
            kept.append(each)
    return kept


def select(root: Any, path: str, namespaces: Any) -> list:
    namespaces = namespaces or {}
    if path.startswith("/"):
        raise SyntaxError("cannot use absolute path on element")
    path = path + "*" if path.endswith("/") else path
    steps = _STEP.findall(path)
    if "".join(["".join(step) for step in steps]) != path or [step for step in steps[1:] if len(step[0]) not in (1, 2)]:
        raise SyntaxError(f"invalid path: {path!r}")
    elements = [root]
    for slashes, name, tests in steps:
        if name[0] == "." and slashes == "//":
            raise SyntaxError("invalid descendant")
        if name == "..":
            parents = _parents(root)
            elements = list({id(parents[id(each)]): parents[id(each)] for each in elements if id(each) in parents}.values())
        elif name != ".":
            below = [inner for each in elements for inner in (walk(each)[1:] if slashes == "//" else each._children)]
            elements = _named(below, _qualified(name, namespaces, namespaces.get("")))
        for test in re.findall(r"\[((?:'[^']*'|\"[^\"]*\"|[^\]'\"])*)\]", tests):
            elements = _filtered(elements, test.strip(), root, namespaces)
    return elements
