"""Members of enums that are also strings or numbers. Monty sees only instances, so they hand over their values."""

import op
from enum import _methods_by_type
from functions import round_exactly
from generators import drain
from methods import as_integer_ratio, casefold
from operators import floor_divide, power, true_divide
from protocols import divide, to_float
from str_methods import capitalize, split_text, strip_chars, title


def plain(value: object) -> object:
    if type(value) is tuple:
        return tuple([plain(each) for each in value])
    return value._value_ if hasattr(value, "_mcm_mixed") else value


def plain_keys(mapping: object) -> object:
    return {plain(key): value for key, value in mapping.items()} if isinstance(mapping, dict) else mapping


def takes_members(receiver: object) -> bool:
    """Whether the receiver's methods are a script's own."""
    return hasattr(receiver, "_mcm_key") or hasattr(receiver, "_mcm_class") or hasattr(receiver, "_mcm_order")


def call_with_values(receiver: object, call: object, /, *args: object, **kwargs: object) -> object:
    if type(receiver) is str or not takes_members(receiver):
        args = [each if type(each) is str else plain(each) for each in args]
    return call(receiver, *args, **kwargs)


def join(receiver: object, call: object, items: object) -> object:
    separator = plain(receiver)
    if type(separator) is not str:
        return call(receiver, items if takes_members(receiver) else drain(items))
    return separator.join([each if type(each) is str else plain(each) for each in drain(items)])


def on_values(function: object) -> object:
    return lambda *args, **kwargs: function(*plain(args), **kwargs) if kwargs else function(*plain(args))


def operators(**functions: object) -> dict:
    reflected = lambda function: lambda a, b: function(b, a)
    return {
        **{f"__{name}__": function for name, function in functions.items()},
        **{f"__r{name}__": reflected(function) for name, function in functions.items()},
    }


TEXT_METHODS = {
    **operators(truediv=op.truediv),
    "__contains__": lambda text, part: part in text,
    "__float__": to_float,
    "__fspath__": lambda text: text,
    "__getitem__": lambda text, key: text[key],
    "__iter__": iter,
    "__len__": len,
    "capitalize": capitalize,
    "casefold": casefold,
    "encode": lambda text, *args: text.encode(*args),
    "endswith": lambda text, *args: text.endswith(*args),
    "ljust": lambda text, *args: text.ljust(*args),
    "lower": lambda text: text.lower(),
    "removeprefix": lambda text, start: text.removeprefix(start),
    "removesuffix": lambda text, end: text.removesuffix(end),
    "replace": lambda text, *args: text.replace(*args),
    "rjust": lambda text, *args: text.rjust(*args),
    "split": split_text,
    "startswith": lambda text, *args: text.startswith(*args),
    "strip": strip_chars,
    "title": title,
    "upper": lambda text: text.upper(),
}

NUMBER_METHODS = {
    **operators(truediv=true_divide, floordiv=floor_divide, mod=op.mod, pow=power, divmod=divide),
    **operators(**{"and": lambda a, b: a & b, "or": lambda a, b: a | b, "xor": lambda a, b: a ^ b}),
    "__abs__": abs,
    "__float__": float,
    "__neg__": lambda number: -number,
    "__pos__": lambda number: number,
    "__round__": round_exactly,
    "as_integer_ratio": as_integer_ratio,
}


def mean_of(member: object, top: int, bottom: int) -> object:
    """`statistics` gives a result the type of its data."""
    number = top // bottom if top % bottom == 0 else top / bottom
    return number if type(number) is float and type(member._value_) is int else member._mcm_facade.__call__(number)


# Loading this gives the methods to the enums that are made from then on.
INSTALLED = True
_methods_by_type[str] = {name: on_values(function) for name, function in TEXT_METHODS.items()}
_methods_by_type[int] = {name: on_values(function) for name, function in NUMBER_METHODS.items()}
_methods_by_type[int]["_from_ratio"] = mean_of
_methods_by_type[float] = _methods_by_type[int]
