"""Values laid out over several lines."""

import native.re as re
from methods import splitlines
from streams import print_to

_BRACKETS = {"list": "[]", "tuple": "()", "dict": "{}", "set": "{}"}


def _in_order(values: object, key: object) -> list:
    try:
        return sorted(values, key=key)
    except TypeError:
        return sorted(values, key=lambda each: ("int", key(each)) if isinstance(key(each), (int, float)) else (type(key(each)).__name__, key(each)))


class PrettyPrinter:
    def __init__(self, indent: int = 1, width: int = 80, depth: int | None = None, stream: object = None, *, compact: bool = False, sort_dicts: bool = True) -> None:
        self._step = indent
        self._width = width
        self._depth = depth
        self._stream = stream
        self._compact = compact
        self._sorts = sort_dicts

    def _pairs(self, value: dict) -> list:
        return _in_order(value.items(), lambda pair: pair[0]) if self._sorts else list(value.items())

    def _flat(self, value: object, level: int) -> str:
        kind = type(value).__name__
        if kind not in ("dict", "list", "tuple") or not value:
            return repr(value)
        if self._depth and level >= self._depth:
            parts = ["..."]
        elif kind == "dict":
            parts = [self._flat(key, level + 1) + ": " + self._flat(each, level + 1) for key, each in self._pairs(value)]
        else:
            parts = [self._flat(each, level + 1) for each in value]
        return _BRACKETS[kind][0] + ", ".join(parts) + "," * (kind == "tuple" and len(value) == 1) + _BRACKETS[kind][1]

    def _lay_out(self, value: object, column: int, spare: int, level: int) -> str:
        """`spare` is the room that closing brackets need after the last line."""
        text, kind = self._flat(value, level), type(value).__name__.removeprefix("collections.")
        if len(text) <= self._width - column - spare or (not value and kind not in ("dict", "list", "tuple")):
            return text
        level, pad = level + 1, " " * (self._step - 1)
        if kind == "str":
            return self._text(value, column, spare, level == 1)
        if kind == "dict":
            return "{" + pad + self._fields(self._pairs(value), ": ", column + self._step, spare + 1, level) + "}"
        if kind == "Counter":
            return "Counter({" + pad + self._fields(value.most_common(), ": ", column + 8 + self._step, spare + 2, level) + "})"
        if kind == "defaultdict":
            inner = self._fields(self._pairs(value), ": ", column + 12 + self._step, spare + 2, level)
            return f"defaultdict({value.default_factory!r},\n{' ' * (column + 12)}" + "{" + pad + inner + "})"
        if hasattr(value, "_mcm_fields") and text.startswith(kind + "("):
            pairs = [(name, getattr(value, name)) for name, field in value._mcm_fields.items() if field.repr]
            return kind + "(" + self._fields(pairs, "=", column + len(kind) + 1, spare, level) + ")"
        if kind == "bytes":
            return self._bytes(value, column, spare, level == 1)
        if kind == "frozenset":
            return "frozenset({" + pad + self._members(_in_order(value, lambda each: each), column + 10 + self._step, spare + 2, level) + "})"
        if kind == "deque":
            end = "])" if value.maxlen is None else f"],\n{' ' * (column + 6)}maxlen={value.maxlen})"
            return "deque([" + pad + self._members(value, column + 6 + self._step, spare + 2 if value.maxlen is None else 2, level) + end
        if kind == "ChainMap":
            maps = [self._lay_out(each, column + 9, spare + 1 if at == len(value.maps) - 1 else 1, level) for at, each in enumerate(value.maps)]
            return "ChainMap(" + (",\n" + " " * (column + 9)).join(maps) + ")"
        if kind == "SimpleNamespace":
            return "namespace(" + self._fields(list(value._entries().items()), "=", column + 10, spare, level) + ")"
        if kind not in _BRACKETS:
            return text
        end = "," * (kind == "tuple" and len(value) == 1) + _BRACKETS[kind][1]
        members = _in_order(value, lambda each: each) if kind == "set" else value
        return _BRACKETS[kind][0] + pad + self._members(members, column + self._step, spare + len(end), level) + end

    def _fields(self, pairs: list, mark: str, column: int, spare: int, level: int) -> str:
        lines = []
        for key, each in pairs:
            label = (key if mark == "=" else self._flat(key, level)) + mark
            lines.append(label + self._lay_out(each, column + len(label), spare if len(lines) == len(pairs) - 1 else 1, level))
        return (",\n" + " " * column).join(lines)

    def _members(self, values: list, column: int, spare: int, level: int) -> str:
        lines, is_open = [], False
        for at, each in enumerate(values):
            last = at == len(values) - 1
            text, room = self._compact and self._flat(each, level), self._width - column - 1 - (spare if last else 0)
            if text and is_open and len(lines[-1]) + 2 + len(text) <= room:
                lines[-1] += ", " + text
            else:
                is_open = text and len(text) <= room
                lines.append(text if is_open else self._lay_out(each, column, spare if last else 1, level))
        return (",\n" + " " * column).join(lines)

    def _text(self, value: str, column: int, spare: int, outermost: bool) -> str:
        column, spare = (column + 1, spare + 1) if outermost else (column, spare)
        lines, pieces = splitlines(value, True), []
        for row, line in enumerate(lines):
            words = re.findall(r"\S+\s*|\s+", line)
            pieces.append(words[0])
            for at in range(1, len(words)):
                last = row == len(lines) - 1 and at == len(words) - 1
                if len(repr(pieces[-1] + words[at])) <= self._width - column - (spare if last else 0):
                    pieces[-1] += words[at]
                else:
                    pieces.append(words[at])
        text = ("\n" + " " * column).join([repr(piece) for piece in pieces])
        return f"({text})" if outermost and len(pieces) > 1 else text

    def _bytes(self, value: bytes, column: int, spare: int, outermost: bool) -> str:
        if len(value) <= 4:
            return repr(value)
        column, spare = (column + 1, spare + 1) if outermost else (column, spare)
        pieces = [value[:4]]
        for at in range(4, len(value), 4):
            if len(repr(pieces[-1] + value[at : at + 4])) <= self._width - column - (spare if at + 4 > len(value) else 0):
                pieces[-1] += value[at : at + 4]
            else:
                pieces.append(value[at : at + 4])
        text = ("\n" + " " * column).join([repr(piece) for piece in pieces])
        return f"({text})" if outermost else text

    def pformat(self, object: object) -> str:
        return self._lay_out(object, 0, 0, 0)

    def pprint(self, object: object) -> None:
        print_to(self.pformat(object), file=self._stream)


def pformat(object: object, *args: object, **options: object) -> str:
    return PrettyPrinter(*args, **options).pformat(object)


def pprint(object: object, stream: object = None, *args: object, **options: object) -> None:
    print_to(pformat(object, *args, **options), file=stream)


def pp(object: object, *args: object, sort_dicts: bool = False, **options: object) -> None:
    pprint(object, *args, sort_dicts=sort_dicts, **options)
