"""The operators as functions. This is ordinary Python: the rewrite gives each operator its full meaning."""

from typing import Any, Callable

from operators import equal, floor_divide, not_equal, power, true_divide
from protocols import item


def itemgetter(key: Any, /, *keys: Any) -> Callable:
    if keys:
        return lambda container: tuple([item(container, each) for each in (key, *keys)])
    return lambda container: item(container, key)


def _follow(value: Any, path: str) -> Any:
    for name in path.split("."):
        value = getattr(value, name)
    return value


def attrgetter(path: str, /, *paths: str) -> Callable:
    if paths:
        return lambda value: tuple([_follow(value, each) for each in (path, *paths)])
    return lambda value: _follow(value, path)


def methodcaller(name: str, /, *args: Any, **kwargs: Any) -> Callable:
    return lambda value: getattr(value, name)(*args, **kwargs)


def getitem(a: Any, b: Any, /) -> Any:
    return item(a, b)


def contains(a: Any, b: Any, /) -> Any:
    return b in a


def add(a: Any, b: Any, /) -> Any:
    return a + b


def sub(a: Any, b: Any, /) -> Any:
    return a - b


def mul(a: Any, b: Any, /) -> Any:
    return a * b


def truediv(a: Any, b: Any, /) -> Any:
    return true_divide(a, b)


def floordiv(a: Any, b: Any, /) -> Any:
    return floor_divide(a, b)


def mod(a: Any, b: Any, /) -> Any:
    return a % b


def pow(a: Any, b: Any, /) -> Any:
    return power(a, b)


def and_(a: Any, b: Any, /) -> Any:
    return a & b


def or_(a: Any, b: Any, /) -> Any:
    return a | b


def xor(a: Any, b: Any, /) -> Any:
    return a ^ b


def lshift(a: Any, b: Any, /) -> Any:
    return a << b


def rshift(a: Any, b: Any, /) -> Any:
    return a >> b


def lt(a: Any, b: Any, /) -> Any:
    return a < b


def le(a: Any, b: Any, /) -> Any:
    return a <= b


def eq(a: Any, b: Any, /) -> Any:
    return equal(a, b)


def ne(a: Any, b: Any, /) -> Any:
    return not_equal(a, b)


def ge(a: Any, b: Any, /) -> Any:
    return a >= b


def gt(a: Any, b: Any, /) -> Any:
    return a > b


def is_(a: Any, b: Any, /) -> Any:
    return a is b


def is_not(a: Any, b: Any, /) -> Any:
    return a is not b


def neg(a: Any, /) -> Any:
    return -a


def pos(a: Any, /) -> Any:
    return +a


def invert(a: Any, /) -> Any:
    return ~a


def truth(a: Any, /) -> Any:
    return bool(a)


def not_(a: Any, /) -> Any:
    return not bool(a)


def iadd(a: Any, b: Any, /) -> Any:
    a += b
    return a


def concat(a: Any, b: Any, /) -> Any:
    if not hasattr(a, "__getitem__"):
        raise TypeError(f"'{type(a).__name__}' object can't be concatenated")
    return a + b
