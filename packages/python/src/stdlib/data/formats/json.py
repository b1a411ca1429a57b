"""The options of `json` that Monty lacks. Monty still reads and writes the text."""

import native.json as json
import native.re as re
from protocols import to_float
from runtime import as_function

_STRING = r'"(?:[^"\\]|\\.)*"'


def _primitive(value: object) -> object:
    """A member of an enum that is also a string or a number is written as one."""
    return value.value if hasattr(value, "_mcm_mixed") else value


def _plain(value: object, default: object, parents: tuple) -> object:
    if value is None or isinstance(value, (str, int, float)):
        return value
    if id(value) in parents:
        raise ValueError("Circular reference detected")
    parents = (*parents, id(value))
    if isinstance(value, dict):
        return {key if type(key) is str else _primitive(key): each if type(each) is str else _plain(each, default, parents) for key, each in value.items()}
    if isinstance(value, (list, tuple)):
        return [_plain(each, default, parents) for each in value]
    inner = _primitive(value)
    return _plain(default(value), default, parents) if inner is value else inner


def _refuse(value: object) -> None:
    raise TypeError(f"Object of type {type(value).__name__.split('.')[-1]} is not JSON serializable")


def dumps(obj: object, *, cls: object = None, default: object = None, check_circular: bool = True, **options: object) -> str:
    if cls is not None:
        return cls(default=default, **options).encode(obj)
    try:
        return json.dumps(obj, **options) if options else json.dumps(obj)
    except TypeError:
        pass
    return json.dumps(_plain(obj, to_float if default is float else as_function(default or _refuse), ()), **options)


def dump(obj: object, fp: object, **options: object) -> None:
    fp.write(dumps(obj, **options))


def _rebuild(text: str, object_hook: object = None, object_pairs_hook: object = None, parse_float: object = None, parse_int: object = None, parse_constant: object = None) -> object:
    """Reads valid JSON again, token by token, since a hook needs the digits as they were written."""
    stack = [[]]
    for token in re.findall(_STRING + r"|[\[\]{}]|[-+.0-9A-Za-z]+", text):
        if token == "[" or token == "{":
            stack.append([])
            continue
        if token == "]":
            value = stack.pop()
        elif token == "}":
            flat = stack.pop()
            pairs = list(zip(flat[::2], flat[1::2]))
            value = object_pairs_hook(pairs) if object_pairs_hook else object_hook(dict(pairs)) if object_hook else dict(pairs)
        else:
            value = json.loads(token)
            hook = parse_int if type(value) is int else None if type(value) is not float else parse_float if token[-1].isdigit() else parse_constant
            value = hook(token) if hook else value
        stack[-1].append(value)
    return stack[0][0]


def _decoded(data: bytes) -> str:
    """JSON starts with an ASCII character, so without a byte order mark its zeros tell the encoding."""
    if data.startswith((b"\xff\xfe\0\0", b"\0\0\xfe\xff")):
        return data.decode("utf-32")
    if data.startswith((b"\xff\xfe", b"\xfe\xff")):
        return data.decode("utf-16")
    if data[:1] == b"\0":
        return data.decode("utf-32-be" if data[1:2] == b"\0" else "utf-16-be")
    if data[1:2] == b"\0":
        return data.decode("utf-32-le" if data[2:4] == b"\0\0" else "utf-16-le")
    return data.decode().removeprefix("\ufeff")


def _corrected(message: str, text: str, at: int) -> tuple:
    """CPython's position, with a message that fits it, for Monty's, which is often at the end of the bad part and not at its start."""
    if message.startswith("Illegal trailing comma"):
        wanted = "value" if message.endswith("array") else "property name enclosed in double quotes"
        return f"Expecting {wanted}", len(text) - len(text[at + 1 :].lstrip(" \t\r\n"))
    if message.startswith("control character"):
        return "Invalid control character at", at
    if text.startswith("\ufeff"):
        return "Unexpected UTF-8 BOM (decode using utf-8-sig)", 0
    if message.startswith("Unterminated") and (cut := re.search(r'(?s)[^\\](?:\\\\)*\\(u.{0,4})\z', text)):
        return "Invalid \\uXXXX escape", len(text) - len(cut.group(1))
    if message in ("expected ident", "invalid number") or (message == "Expecting value" and at == len(text)):
        start = len(text[:at].rstrip("+-.0123456789AEFINaefilnrstuy"))
        if number := re.match(r"-?(?:0|[1-9][0-9]*)(?:\.[0-9]+)?", text[start:at]):
            return "Expecting ',' delimiter" if text[:start].strip() else "Extra data", start + number.end()
        return "Expecting value", start
    return message, at


def _parse(text: str) -> object:
    try:
        return json.loads(text)
    except json.JSONDecodeError as error:
        message, at = _corrected(_msg(error), text, _pos(error))
    raise _make_error(message, text, at)


def loads(s: str | bytes, *, cls: object = None, strict: bool = True, **hooks: object) -> object:
    if type(s) is bytes:
        s = _decoded(s)
    if cls is not None:
        return cls(**hooks, **({} if strict else {"strict": False})).decode(s)
    if not strict:
        parts = zip(re.split(_STRING, s), [*re.findall(_STRING, s), ""])
        s = "".join([gap + "".join([char if char >= " " else f"\\u{ord(char):04x}" for char in text]) for gap, text in parts])
    value = _parse(s)
    return _rebuild(s, **{name: as_function(hook) for name, hook in hooks.items()}) if hooks else value


def load(fp: object, **options: object) -> object:
    return loads(fp.read(), **options)


def _error_part(index: int) -> object:
    def read(error: json.JSONDecodeError) -> object:
        part = re.match(r"(?s)(.*): line (\d+) column (\d+) \(char (\d+)\)", str(error))[index]
        return part if index == 1 else int(part)

    return read


_msg = _error_part(1)
_lineno = _error_part(2)
_colno = _error_part(3)
_pos = _error_part(4)


# The latest error and its text. An error takes no attributes, and keeping every text would fill the memory.
_latest = [None, None]


def _doc(error: json.JSONDecodeError) -> str:
    if error is not _latest[0]:
        raise NotImplementedError("The `doc` of an earlier error is not supported here. Keep the text in a variable.")
    return _latest[1]


def _make_error(msg: str, doc: str, pos: int) -> json.JSONDecodeError:
    lines = doc[:pos].split("\n")
    _latest[0] = json.JSONDecodeError(f"{msg}: line {len(lines)} column {len(lines[-1]) + 1} (char {pos})")
    _latest[1] = doc
    return _latest[0]


class JSONEncoder:
    _mcm_names = ("__init__", "default", "encode")

    def __init__(self, *, default: object = None, **options: object) -> None:
        self._options = options
        if default is not None:
            self.default = default

    def default(self, o: object) -> object:
        return _refuse(o)

    def encode(self, o: object) -> str:
        return dumps(o, default=self.default, **self._options)


class JSONDecoder:
    _mcm_names = ("__init__", "decode", "raw_decode")

    def __init__(self, **options: object) -> None:
        self._options = options

    def decode(self, s: str) -> object:
        return loads(s, **self._options)

    def raw_decode(self, s: str, idx: int = 0) -> tuple:
        if s[idx : idx + 1].isspace():
            raise _make_error("Expecting value", s, idx)
        text = s[idx:]
        try:
            _parse(text)
        except json.JSONDecodeError as error:
            if _msg(error) != "Extra data":
                raise _make_error(_msg(error), s, idx + _pos(error))
            text = text[: _pos(error)]
        return self.decode(text), idx + len(text.rstrip())
