"""`%`, `format` and `str.format`, in terms of f-strings."""

import re
from attributes import get_by_name
from call import strftime
from protocols import item, to_float, to_int
from runtime import special


PLAIN = (float, str, int)


def formattable(value: object) -> object:
    """Monty would pad the text of any value."""
    if isinstance(value, PLAIN):
        return value
    if method := special(value, "_mcm_formatted"):
        return method()
    raise TypeError(f"unsupported format string passed to {type(value).__name__}.__format__")


def format(value: object, spec: str = "", /) -> str:
    if type(spec) is not str:
        raise TypeError(f"format() argument 2 must be str, not {type(spec).__name__}")
    if isinstance(value, PLAIN):
        return f"{value:{spec}}"
    if method := special(value, "__format__"):
        return method(spec)
    if not spec:
        return str(value)
    if type(value).__name__.removeprefix("datetime.") in ("date", "datetime", "time"):
        return strftime(value, spec)
    return f"{formattable(value):{spec}}"


def ascii(value: object) -> str:
    return f"{value!a}"


DIRECTIVE = re.compile(r"%(?:\(([^)]*)\))?([-+ #0]*)(\*|\d*)(?:\.(\*|\d*))?[hlL]?(.?)", re.S)


def convert(value: object, flags: str, width: int, precision: int | None, kind: str) -> str:
    if kind in "srac":
        text = ascii(value) if kind == "a" else repr(value) if kind == "r" else str(value)
        if kind == "c" and isinstance(value, int):
            text = chr(value)
        elif kind == "c" and (type(value) is not str or len(value) != 1):
            raise TypeError("%c requires int or char")
        return text[:precision].ljust(width) if "-" in flags else text[:precision].rjust(width)
    whole = kind in "diuxXo"
    value = value._value_ if hasattr(value, "_mcm_mixed") else value
    converts = special(value, "__float__") or (kind in "diu" and special(value, "__int__"))
    if not isinstance(value, int if kind in "xXo" else (int, float)) and not converts:
        wanted = "an integer" if kind in "xXo" else "a real number"
        problem = f"%{kind} format: {wanted} is required" if whole else "must be real number"
        raise TypeError(f"{problem}, not {type(value).__name__}")
    if whole:
        number = to_int(value)
        digits = f"{abs(number):{'d' if kind in 'diu' else kind}}".zfill(precision or 0)
        negative, prefix = number < 0, "0" + kind if "#" in flags and kind in "xXo" else ""
    else:
        digits = f"{to_float(value):{'#' if '#' in flags else ''}.{6 if precision is None else precision}{kind}}"
        negative, prefix, digits = digits[0] == "-", "", digits.lstrip("-")
    prefix = ("-" if negative else "+" if "+" in flags else " " if " " in flags else "") + prefix
    if "-" in flags:
        return (prefix + digits).ljust(width)
    return prefix + digits.rjust(width - len(prefix), "0") if "0" in flags else (prefix + digits).rjust(width)


def percent(template: str, values: object) -> str:
    waiting = list(values)[::-1] if isinstance(values, tuple) else [values]

    def take() -> object:
        if not waiting:
            raise TypeError("not enough arguments for format string")
        return waiting.pop()

    parts, done = [], 0
    for found in DIRECTIVE.finditer(template):
        key, flags, width, precision, kind = found.groups()
        parts.append(template[done : found.start()])
        done = found.end()
        if found.group() == "%%":
            parts.append("%")
            continue
        if not kind:
            raise ValueError("incomplete format")
        if kind not in "sracdiuxXoeEfFgG":
            raise ValueError(f"unsupported format character '{kind}' ({hex(ord(kind))}) at index {done - 1}")
        width = take() if width == "*" else int(width or 0)
        precision = max(take(), 0) if precision == "*" else None if precision is None else int(precision or 0)
        if key is not None and isinstance(values, (tuple, str, int, float)):
            raise TypeError("format requires a mapping")
        if key is not None:
            waiting.clear()
        value = take() if key is None else item(values, key)
        parts.append(convert(value, flags + ("-" if width < 0 else ""), abs(width), precision, kind))
    if waiting and not isinstance(values, (dict, list)) and not special(values, "__getitem__"):
        raise TypeError("not all arguments converted during string formatting")
    return "".join(parts) + template[done:]


FIELD = re.compile(r"\{\{|\}\}|\{([^{}!:.\[]*)((?:\.\w+|\[[^\]]*\])*)(?:!(.))?(?::((?:[^{}]|\{[^{}]*\})*))?\}|[{}]")


def position(name: str, numbering: dict) -> int:
    """The argument that a field means. `numbering` keeps what the template's earlier fields did."""
    if numbering.setdefault("is_manual", name != "") != (name != ""):
        raise ValueError("cannot switch between automatic field numbering and manual field specification")
    numbering["last"] = int(name) if name else numbering.get("last", -1) + 1
    return numbering["last"]


def fill_fields(template: str, args: tuple, named: object, numbering: dict) -> str:
    parts, done = [], 0
    for found in FIELD.finditer(template):
        name, path, conversion, spec = found.groups()
        parts.append(template[done : found.start()])
        done = found.end()
        if name is None:
            if len(found.group()) == 1:
                raise ValueError(f"Single '{found.group()}' encountered in format string")
            parts.append(found.group()[0])
            continue
        if name and not name.isdigit():
            value = item(named, name)
        elif (index := position(name, numbering)) < len(args):
            value = args[index]
        else:
            raise IndexError(f"Replacement index {index} out of range for positional args tuple")
        for step in re.findall(r"\.\w+|\[[^\]]*", path):
            key = step[1:]
            value = get_by_name(value, key) if step[0] == "." else item(value, int(key) if key.isdigit() else key)
        if conversion:
            value = {"r": repr, "s": str, "a": ascii}[conversion](value)
        parts.append(format(value, fill_fields(spec, args, named, numbering) if spec else ""))
    return "".join(parts) + template[done:]


def format_string(template: str, /, *args: object, **kwargs: object) -> str:
    return fill_fields(template, args, kwargs, {})


def format_without_paths(template: str, /, *args: object, **kwargs: object) -> str:
    for value in [*args, *kwargs.values()] if kwargs else args:
        if not isinstance(value, PLAIN):
            return fill_fields(template, args, kwargs, {})
    return template.format(*args, **kwargs)


def format_map(template: str, mapping: object, /) -> str:
    return fill_fields(template, (), mapping, {})
