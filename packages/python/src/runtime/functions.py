"""Builtins that Monty lacks, or answers differently."""

import op
from assigned import names as assigned_names
from assigned import shown as shown_names
from attributes import Property, has_native_method
from by_name import native_methods
from classes import lineage, own, with_stores
from exceptions import create, throw
from iterators import is_ours
from instance_dicts import written
from runtime import FUNCTION, MISSING, Marker, is_class, special


def add_up(iterable: object, /, start: object = 0) -> object:
    if type(start) is str or type(start) is bytes:
        kind, empty = ("strings", "''") if type(start) is str else ("bytes", "b''")
        raise TypeError(f"sum() can't sum {kind} [use {empty}.join(seq) instead]")
    if type(iterable) is list or type(iterable) is tuple or type(iterable) is range:
        try:
            return sum(iterable, start)
        except TypeError:
            pass
    elif is_ours(iterable):
        pull = iterable._advance
        while (each := pull()) is not MISSING:
            start = start + each if type(each) is type(start) is int else op.add(start, each)
        return start
    elif not hasattr(iterable, "_mcm_names") and iter(iterable) is not iterable:
        return add_up(list(iterable), start)
    for each in iterable:
        start = op.add(start, each)
    return start


SCALES = {places: 10.0**places for places in range(1, 20)}


def round_exactly(number: object, ndigits: int | None = None) -> object:
    if type(number) is float:
        if ndigits in SCALES:
            # Monty rounds the scaled value, which may itself have been rounded onto a tie. Formatting is exact.
            scaled = number * SCALES[ndigits]
            if scaled % 1.0 == 0.5 or scaled * scaled > 1e31:
                return float(f"{number:.{ndigits}f}")
        elif type(ndigits) is int and 20 <= ndigits < 400:
            return float(f"{number:.{ndigits}f}")
        elif type(ndigits) is int and -300 < ndigits < 0 and 1e15 < abs(number) < 1e308:
            unit = 10**-ndigits
            count, rest = divmod(int(f"{number:.0f}"), unit)
            return float(f"{count + (1 if 2 * rest + count % 2 > unit else 0)}e{-ndigits}") or number * 0.0
    elif method := special(number, "__round__"):
        return method() if ndigits is None else method(ndigits)
    return round(number, ndigits)


def to_bytes(source: object) -> bytes:
    if isinstance(source, (int, str, bytes)):
        return bytes(+source if type(source) is bool else source)
    numbers = list(source)
    if not all([0 <= number < 256 for number in numbers]):
        raise ValueError("bytes must be in range(0, 256)")
    return bytes.fromhex("".join([f"{+number:02x}" for number in numbers]))


def new_object() -> Marker:
    return Marker("<object object>")


def stored_names(value: object) -> dict | tuple | None:
    """The names of an instance's attributes, if `put` has noted them all."""
    cls, stored = type(value), getattr(value, "_mcm_noted", ())
    if stored is None or not hasattr(cls, "_mcm_key") or hasattr(cls, "_mcm_fields"):
        return None
    unnoted = [name for name in shown_names if name not in stored and hasattr(value, name)]
    return stored if all([type(getattr(cls, name, None)) in (FUNCTION, Property) for name in unnoted]) else None


def vars(value: object) -> dict:
    """A copy: changing it does not change the instance."""
    if is_class(value) and hasattr(value, "_mcm_names"):
        members = own(with_stores(value, shown_names))
        return {name: members[name] for name in members if not name.startswith("_mcm_")}
    if hasattr(value, "_mcm_native"):
        # The host sees an exception as its text.
        if (names := stored_names(value)) is None:
            raise NotImplementedError("`vars` of this exception is not supported here. Read its attributes by name.")
        return {name: getattr(value, name) for name in names if name not in ("args", "__cause__")}
    if not hasattr(value, "_mcm_names") or hasattr(value, "_mcm_value"):
        raise AttributeError(f"'{type(value).__name__}' object has no attribute '__dict__'")
    try:
        names = _mcm_host("attribute_names", value)
    except NotImplementedError:
        # The host is out of reach in `__repr__` and `__eq__`.
        if (names := stored_names(value)) is None:
            raise
    return {name: getattr(value, name) for name in names if hasattr(value, name)}


# By class and by the attributes that differ from the class's: what `vars` listed.
shapes = {}


def names_to_copy(value: object) -> list:
    """The names in `vars(value)`, without a host request for each instance of a script's class."""
    cls = type(value)
    if assigned_names is None or not all([hasattr(each, "_mcm_key") for each in lineage(cls)]):
        return list(vars(value))
    shape = (cls, *[name for name in [*assigned_names, *written] if getattr(value, name, shapes) is not getattr(cls, name, shapes)])
    if shape not in shapes:
        shapes[shape] = list(vars(value))
    return shapes[shape]


def dir(value: object) -> list:
    if not hasattr(value, "_mcm_names"):
        sample = value() if value in (str, list, dict, set, tuple) else value
        return sorted([name for name, call in native_methods.items() if has_native_method(sample, call)])
    names = [name for cls in lineage(value if is_class(value) else type(value)) for name in own(cls)]
    return sorted({name for name in [*names, *vars(value)] if not name.startswith("_mcm_")})


def exit(code: object = None) -> None:
    raise throw(create(SystemExit, *([] if code is None else [code])))
