"""`collections.abc`, for hints and `isinstance`."""

from attributes import has_by_name
from classes import is_instance


class _Abstract:
    def __init__(self, accepts: object) -> None:
        self._mcm_accepts = accepts


def _having(*methods: str) -> _Abstract:
    return _Abstract(lambda value: all([has_by_name(value, f"__{method}__") for method in methods]))


def _named(*names: str) -> _Abstract:
    return _Abstract(lambda value: type(value).__name__ in names)


Mapping = _Abstract(lambda value: isinstance(value, dict) or type(value).__name__ in ("OrderedDict", "ChainMap"))
MutableMapping = Mapping
Sequence = _Abstract(lambda value: isinstance(value, (list, tuple, bytes, range)) or is_instance(value, str) or type(value).__name__ == "deque")
MutableSequence = _named("list", "deque")
Set = _named("set", "frozenset", "dict_keys", "dict_items")
Generator = _named("generator_iterator", "lazy_iterator")
AsyncGenerator = _named("AsyncGenerator")
Coroutine = _named("coroutine")
Awaitable = _named("coroutine", "Task", "Future")
Iterable = _having("iter")
Iterator = _having("next")
AsyncIterable = _having("aiter")
AsyncIterator = _having("anext")
Sized = _having("len")
Collection = _having("len", "iter")
Callable = _having("call")
