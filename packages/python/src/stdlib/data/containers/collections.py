"""An `OrderedDict` is a plain dict, so that everything that takes a dict takes it."""

import native.collections as collections
from copy import deepcopy
from typing import Any

from dict_order import marked
from methods import from_keys
from protocols import item
from runtime import Marker, special


def OrderedDict(*args: Any, **kwargs: Any) -> dict:
    return marked(_make_dict(*args, **kwargs))


def _from_keys(iterable: Any, value: Any = None) -> dict:
    return marked(from_keys(iterable, value))


def _move_to_end(items: dict, key: Any, last: bool = True) -> None:
    if last:
        items[key] = items.pop(key)
    else:
        moved = {key: items[key], **items}
        items.clear()
        items.update(moved)


def _pop_item(items: dict, last: bool = True) -> tuple:
    if last or not items:
        return items.popitem()
    key = next(iter(items))
    return key, items.pop(key)


def _ordered_text(items: dict) -> Marker:
    return Marker(f"OrderedDict({list(items.items()) if items else ''})")


def _in_order(items: dict) -> list:
    return list(items.items())


def _most_common(counter: Any, n: int | None = None) -> list:
    return counter.most_common(n)


def _elements(counter: Any) -> Any:
    return iter(counter.elements())


class ChainMap:
    def __init__(self, *maps: dict) -> None:
        self.maps = list(maps) or [{}]

    def _merged(self) -> dict:
        return {key: each[key] for each in self.maps[::-1] for key in each}

    def __getitem__(self, key: Any) -> Any:
        for each in self.maps[:-1]:
            if key in each or isinstance(each, (collections.defaultdict, collections.Counter)):
                return each[key]
        return self.maps[-1][key]

    def __setitem__(self, key: Any, value: Any) -> None:
        self.maps[0][key] = value

    def __delitem__(self, key: Any) -> None:
        self.maps[0].pop(key)

    def get(self, key: Any, default: Any = None) -> Any:
        return self[key] if key in self else default

    def new_child(self, m: dict | None = None) -> "ChainMap":
        return ChainMap({} if m is None else m, *self.maps)

    def copy(self) -> "ChainMap":
        return ChainMap(self.maps[0].copy(), *self.maps[1:])

    __copy__ = copy

    def __deepcopy__(self, memo: dict) -> "ChainMap":
        return ChainMap(*deepcopy(self.maps, memo))

    def keys(self) -> Any:
        return self._merged().keys()

    parents = property(lambda self: ChainMap(*self.maps[1:]))
    values = lambda self: self._merged().values()
    items = lambda self: self._merged().items()
    __contains__ = lambda self, key: any([key in each for each in self.maps])
    __iter__ = lambda self: iter(self._merged())
    __len__ = lambda self: len(self._merged())
    __eq__ = lambda self, other: self._merged() == _unchained(other)
    __repr__ = lambda self: f"ChainMap({repr(self.maps)[1:-1]})"


def _unchained(value: Any) -> Any:
    """Any mapping as a dict."""
    keys = special(value, "keys")
    return {key: item(value, key) for key in keys()} if keys else value


def _make_dict(*args: Any, **kwargs: Any) -> dict:
    made = {}
    _update(made, *args, **kwargs)
    return made


def _make_defaultdict(*args: Any, **kwargs: Any) -> dict:
    return collections.defaultdict(*args[:1], _make_dict(*args[1:], **kwargs)) if args else collections.defaultdict(**kwargs)


def _update(items: dict, /, *args: Any, **kwargs: Any) -> None:
    sources = [_unchained(each) for each in args]
    try:
        items.update(*sources, **kwargs)
    except TypeError as error:
        if not str(error).startswith("dictionary update sequence element has length"):
            raise
        raise ValueError(str(error))


def _make_counter(iterable: Any = None, /, **kwargs: Any) -> dict:
    source = _unchained(iterable)
    return collections.Counter(source, **kwargs) if kwargs else collections.Counter(source)


def _update_any(target: Any, source: Any) -> Any:
    if type(source) is dict or not isinstance(target, dict):
        return target.update(source)
    return _update(target, source)
