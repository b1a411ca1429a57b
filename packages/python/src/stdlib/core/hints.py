"""The values of a class's annotations. Monty keeps only their text, so `hint-rules.ts` adds `_mcm_hint_` attributes."""

from holds import bare_hints
from runtime import as_function

PLAIN = {kind.__name__: kind for kind in (bool, bytes, dict, float, frozenset, int, list, object, set, str, tuple)}


def head_of(key: str) -> str:
    """What stands before a hint's brackets. A union that is written with `|` has nothing there."""
    depth = 0
    for char in key:
        depth += 1 if char == "[" else -1 if char == "]" else 0
        if char == "|" and depth == 0:
            return ""
    return key.partition("[")[0]


class Hint:
    """A hint such as `list[int]`, which has no value of its own here."""

    def __init__(self, text: str) -> None:
        self._mcm_value = text
        self._key = "".join(text.split()).replace("typing.", "")
        self._mcm_is_hint = True
        self._head = head_of(self._key)
        if self._head:
            self.__name__ = self._head.rpartition(".")[2]

    def __eq__(self, other: object) -> bool:
        if type(other) is Hint:
            return self._key == other._key
        # Elsewhere `list[int]` may have become `list`.
        may_be_bare = bare_hints and hasattr(self, "_is_compared") and other is PLAIN.get(self._head.lower(), self)
        if may_be_bare or type(other) is tuple or repr(other) in ("typing.Literal", "typing.Optional", "typing.Union"):
            raise NotImplementedError(f"Comparing the hint `{self}` in this way is not supported here. Look at its `str`.")
        return False

    def __hash__(self) -> int:
        return hash(self._key)

    def __repr__(self) -> str:
        return self._mcm_value


# By key. CPython gives the same `Optional[int]` each time, but a new `list[int]`.
typing_hints = {}


def hint(text: str) -> Hint:
    made = Hint(text)
    return typing_hints.setdefault(made._key, made) if made._head[:1].isupper() else made


def compared_hint(text: str) -> Hint:
    """A hint that the source compares with a value, which may have lost its arguments."""
    made = hint(text)
    made._is_compared = True
    return made


def callable_hint(text: str, origin: object) -> Hint:
    """`list[int]` as a value, which a script may call."""
    made = hint(text)
    made.__origin__ = origin
    setattr(made, "__call__", as_function(origin))
    return made


def hint_of(cls: object, name: str, text: str) -> object:
    return getattr(cls, "_mcm_hint_" + name, None) or PLAIN.get(text) or hint(text)


def annotations_of(owner: object) -> dict:
    found = owner.__annotations__
    if not hasattr(owner, "_mcm_names"):
        return found
    return {name: hint_of(owner, name, text) if type(text) is str else text for name, text in found.items()}
