"""What an operator does where Monty raises a TypeError for it, or gives another answer."""

from collections import _update

import op
from dict_order import ignores_order, like
from exact import divide
from formatting import percent
from holds import counters, item_views, ordered_dicts
from iterators import is_ours
from instance_dicts import changers
from runtime import MISSING, is_class, special


def by_methods(name: str, reflected: str, a: object, b: object) -> object:
    method = special(a, f"__{name}__")
    result = method(b) if method else NotImplemented
    if result is NotImplemented and (method := special(b, f"__{reflected}__")):
        return method(a)
    return result


def as_types(value: object) -> tuple:
    if value is None:
        return (type(None),)
    if type(value) is tuple:
        return value
    is_type = is_class(value) or hasattr(value, "_mcm_accepts") or hasattr(value, "_mcm_is_hint") or "SpecialForm" in type(value).__name__
    return (value,) if is_type else ()


def merge(a: dict, b: dict) -> dict:
    for each in (a, b):
        # Importing the class would turn on the guards for `collections` wherever an operator has one.
        if type(each).__name__.endswith("defaultdict"):
            merged = each.copy()
            merged.clear()
            merged.update({**a, **b})
            return merged
    return like({**a, **b}, a, b) if ordered_dicts else {**a, **b}


def combine_counts(name: str, a: dict, b: dict) -> dict:
    """For Counters of bools or instances, which Monty cannot add."""
    result = type(a)()
    is_less = lambda x, y: x < y if (answer := by_methods("lt", "gt", x, y)) is NotImplemented else answer
    for key in a if name == "and" else {**a, **b}:
        x, y = a[key], b[key]
        count = binary(name, x, y) if name in ("add", "sub") else y if is_less(x, y) == (name == "or") else x
        if is_less(0, count):
            result[key] = count
    return result


def binary(name: str, a: object, b: object) -> object:
    if isinstance(a, (int, float)) and isinstance(b, (int, float)) and name in ("add", "sub"):
        return +a + +b if name == "add" else +a - +b
    if isinstance(a, dict) and isinstance(b, dict):
        if type(a).__name__ == type(b).__name__ == "Counter" and name in ("add", "sub", "or", "and"):
            return combine_counts(name, a, b)
        if name == "or":
            return merge(a, b)
    if name == "and" and type(a).__name__ == type(b).__name__ == "dict_items":
        return {each for each in a if each in b}
    # A union of types is a tuple, which is what `isinstance` needs.
    if name == "or" and as_types(a) and as_types(b) and not (a is None and b is None) and not type(a) is type(b) is tuple:
        return as_types(a) + as_types(b)
    return by_methods(name, "r" + name, a, b)


def modulo(name: str, a: object, b: object) -> object:
    if type(a) is str:
        return percent(a, b)
    if isinstance(a, (int, float)) and isinstance(b, (int, float)):
        return +a % +b if isinstance(a, int) and isinstance(b, int) else as_float(a) % as_float(b)
    return by_methods(name, "rmod", a, b)


def as_float(number: float) -> float:
    result = number * 1.0
    if type(number) is int and abs(result) == 1e999:
        raise OverflowError("int too large to convert to float")
    return result


def true_divide(a: object, b: object) -> object:
    # Monty makes a float of each int first, which rounds one beyond 53 bits.
    try:
        if abs(a) + abs(b) < 9007199254740992:
            return a / b
    except (TypeError, OverflowError):
        pass
    if not (isinstance(a, (int, float)) and isinstance(b, (int, float))):
        return op.truediv(a, b)
    if type(a) is float or type(b) is float:
        return as_float(a) / as_float(b)
    if not b:
        raise ZeroDivisionError("division by zero")
    if abs(a) >= abs(b) * (2**1024 - 2**970):
        raise OverflowError("integer division result too large for a float")
    return divide(+a, +b)


def floor_divide(a: object, b: object) -> object:
    # Monty floors the rounded quotient, which makes `1 // 0.1` ten. That is right unless the quotient is whole.
    try:
        quick = a // b
        if type(quick) is int or type(quick) is float and a / b != quick:
            return quick
    except TypeError:
        pass
    if not (type(a) is float and isinstance(b, (int, float)) or type(b) is float and isinstance(a, int)):
        return op.floordiv(a, b)
    a, b = as_float(a), as_float(b)
    rest = abs(a) % abs(b) * (-1 if a < 0 else 1)
    quotient = (a - rest) / b - (1 if rest and (rest < 0) != (b < 0) else 0)
    whole = quotient // 1.0
    return (whole + 1 if quotient - whole > 0.5 else whole) if quotient else a / b * 0.0


def inverse(number: int, modulus: int) -> int:
    a, b, x, y = number % abs(modulus), abs(modulus), 1, 0
    while b:
        a, b, x, y = b, a % b, y, x - a // b * y
    if a != 1:
        raise ValueError("base is not invertible for the given modulus")
    return x % modulus


def power(base: object, exp: object, mod: object = None) -> object:
    if mod is not None:
        return pow(inverse(base, mod), -exp, mod) if exp < 0 else pow(base, exp, mod)
    if type(base) is float and (type(exp) is int or type(exp) is float):
        # An exponent that is too large for a float gives 0, 1 or infinity.
        if base and 0 < (result := base ** (exp * 1.0)) < 1e999 and result != 1:
            return result
    elif isinstance(base, int) and isinstance(exp, int) and exp >= 0:
        return (+base) ** exp
    elif not (isinstance(base, (int, float)) and isinstance(exp, (int, float))):
        return op.pow(base, exp)
    base, exp = as_float(base), as_float(exp)
    result = 1e999 if exp == -1e999 and base == 0 else base**exp
    if result - result == 0 or base - base != 0 or exp - exp != 0:
        return result
    if result == result:
        raise OverflowError("(34, 'Numerical result out of range')")
    raise NotImplementedError("A fractional power of a negative number is complex, which is not supported here.")


def square(base: object, two: int) -> object:
    try:
        if (result := base**2) != 1e999:
            return result
    except TypeError:
        pass
    return power(base, two)


def equal(a: object, b: object) -> object:
    if item_views and type(a) is not type(b) and is_set(a) and is_set(b):
        return len(a) == len(b) and compare("ge" if isinstance(a, (set, frozenset)) else "le", a, b)
    answer = a == b
    if ordered_dicts and answer and type(a) is type(b) is dict and list(a) != list(b):
        return ignores_order(a, b)
    return answer


def not_equal(a: object, b: object) -> object:
    if type(a) is type(b) is dict or item_views and is_set(a) and is_set(b):
        return not equal(a, b)
    method = special(a, "__ne__")
    if not method and special(a, "__eq__"):
        return a != b
    result = by_methods("ne", "ne", a, b)
    return a != b if result is NotImplemented else result


def is_set(value: object) -> bool:
    return type(value).__name__ in ("set", "frozenset", "dict_keys", "dict_items")


def compare(name: str, a: object, b: object) -> object:
    if is_set(a) and is_set(b):
        small, large = (a, b) if name[0] == "l" else (b, a)
        return len(small) < len(large) + (1 if name[1] == "e" else 0) and all([each in large for each in small])
    if isinstance(a, tuple) and isinstance(b, tuple) or type(a) is type(b) is list:
        for x, y in zip(a, b):
            if x is not y and x != y:
                return {"lt": op.lt, "le": op.le, "gt": op.gt, "ge": op.ge}[name](x, y)
        return NotImplemented
    return by_methods(name, ("g" if name[0] == "l" else "l") + name[1], a, b)


def unary(name: str, value: object) -> object:
    if method := special(value, f"__{name}__"):
        return method()
    return -value if name == "neg" else +value if name == "pos" else ~value


def in_place(name: str, operate: object, a: object, b: object) -> object:
    if type(a) is int or type(a) is float:
        return operate(a, b)
    kind = type(a).__name__
    if name == "add" and (kind == "list" or kind == "deque"):
        # An iterator may read the list, so each item must be in before the next is made.
        if is_ours(b):
            while (each := b._advance()) is not MISSING:
                a.append(each)
        else:
            for each in list(b) if b is a else b:
                a.append(each)
    elif name == "or" and kind != "Counter" and isinstance(a, dict):
        changers[id(a)](lambda copy: _update(copy, b)) if id(a) in changers else _update(a, b)
    elif kind == "set" and not isinstance(b, (set, frozenset)):
        return operate(a, b)
    elif name == "or" and kind == "set":
        a.update(b)
    elif name == "sub" and kind == "set":
        for each in list(b):
            a.discard(each)
    elif kind in ("set", "list", "Counter"):
        result = operate(a, b)
        a.clear()
        a.extend(result) if kind == "list" else a.update(result)
    else:
        method = special(a, f"__i{name}__")
        result = method(b) if method else NotImplemented
        return operate(a, b) if result is NotImplemented else result
    return a


def add_in_place(a: object, b: object) -> object:
    try:
        # Monty would have added some counts by the time it meets one that it cannot add. So `sum` fails in its place.
        if counters and isinstance(b, dict) and isinstance(a, dict):
            sum(a.values(), sum(b.values()))
        a += b
        return a
    except TypeError:
        return in_place("add", op.add, a, b)
