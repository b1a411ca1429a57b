"""The values of a class's annotations. Monty keeps only their text, so `hint-rules.ts` adds `_mcm_hint_` attributes."""

PLAIN = {kind.__name__: kind for kind in (bool, bytes, dict, float, frozenset, int, list, object, set, str, tuple)}


class Hint:
    """A hint such as `list[int]`, which has no value of its own here."""

    def __init__(self, text: str) -> None:
        self._mcm_value = text
        self._key = "".join(text.split()).replace("typing.", "")

    def __eq__(self, other: object) -> bool:
        if type(other) is Hint:
            return self._key == other._key
        if type(other) is tuple or repr(other) in ("typing.Literal", "typing.Optional", "typing.Union"):
            raise NotImplementedError(f"Comparing the hint `{self}` in this way is not supported here. Look at its `str`.")
        return False

    def __hash__(self) -> int:
        return hash(self._key)

    def __repr__(self) -> str:
        return self._mcm_value


def hint_of(cls: object, name: str, text: str) -> object:
    return getattr(cls, "_mcm_hint_" + name, None) or PLAIN.get(text) or Hint(text)


def annotations_of(owner: object) -> dict:
    found = owner.__annotations__
    if not hasattr(owner, "_mcm_names"):
        return found
    return {name: hint_of(owner, name, text) if type(text) is str else text for name, text in found.items()}
