"""Properties, methods as values, and access by name."""

from by_name import native_attributes, native_methods
from classes import set_on_class
from dataclasses import FrozenInstanceError
from instance_dicts import dict_of, dicts
from runtime import FUNCTION, MISSING, TYPE, Bound, as_function, is_callable, is_class


class Property:
    def __init__(self, fget: object = None, fset: object = None, fdel: object = None, doc: str = "") -> None:
        self.fget = fget
        self.fset = fset

    def setter(self, fset: object) -> "Property":
        return Property(self.fget, fset)

    def deleter(self, fdel: object) -> "Property":
        return self

    def read(self, instance: object) -> object:
        return as_function(self.fget)(instance)

    def write(self, instance: object, name: str, value: object) -> None:
        if self.fset is None:
            raise AttributeError(f"property '{name}' of '{type(instance).__name__}' object has no setter")
        self.fset(instance, value)

    def __repr__(self) -> str:
        return "<property object>"


def cached_property(function: object) -> Property:
    def remember(instance: object, value: object) -> object:
        put(instance, getattr(made, "name", None) or name_of(function), value)
        return value

    made = Property(lambda instance: remember(instance, function(instance)), remember)
    made.is_cached = True
    return made


def property_of(instance: object, name: str) -> Property | None:
    found = getattr(instance, name, None)
    if type(instance) is TYPE:
        return None
    if type(found) is Property:
        return found
    return unbinding(instance, name, found) if hasattr(instance, "_mcm_unbound_" + name) else None


def unbinding(instance: object, name: str, found: object) -> Property | None:
    """For a function of the library's on a class, unless a subclass or the instance has put another in its place."""
    plain = getattr(type(instance), "_mcm_unbound_" + name, None)
    if not is_callable(plain) or plain is not getattr(type(instance), name):
        return None
    # Monty binds it anew for each read.
    is_inherited = found is plain or getattr(instance, name) is not found
    return Property(lambda _: plain, lambda target, value: put(target, name, value)) if is_inherited else None


def note_store(instance: object, name: str) -> None:
    """Keeps the order of an instance's attributes, for a `vars` that cannot ask the host. None if it is not known."""
    noted = getattr(instance, "_mcm_noted", {})
    if noted is None or name in noted or hasattr(instance, "_mcm_fields"):
        return
    noted[name] = None
    instance._mcm_noted = None if hasattr(instance, name) else noted


def put(target: object, name: str, value: object) -> None:
    """Assigns an attribute, without regard to properties or `frozen`."""
    if type(target) is TYPE and hasattr(target, "_mcm_names"):
        set_on_class(target, name, value)
    else:
        if hasattr(target, "_mcm_key"):
            note_store(target, name)
        setattr(target, name, value)
        # A `SimpleNamespace` lists its attributes in `__repr__`, where the host cannot be asked.
        if hasattr(target, "_mcm_order"):
            target._mcm_order[name] = None
    if dicts and id(target) in dicts:
        dicts[id(target)][name] = value


def store(value: object, target: object, name: str) -> None:
    if found := property_of(target, name):
        found.write(target, name, value)
    # An enum lists the names that are frozen.
    elif (frozen := getattr(target, "_mcm_frozen", False)) and type(target) is not TYPE and (type(frozen) is not tuple or name in frozen):
        raise FrozenInstanceError(f"cannot assign to field '{name}'")
    else:
        put(target, name, value)


def has_native_method(value: object, call: object) -> bool:
    # No method takes these arguments, so the kind of error tells whether there is one.
    try:
        call(value, None, None, None, None, None, None, _mcm_probe=None)
    except AttributeError:
        return False
    except Exception:
        pass
    return True


def unbound(cls: object, name: str, call: object) -> object:
    def method(receiver: object, /, *args: object, **kwargs: object) -> object:
        if not isinstance(receiver, cls):
            raise TypeError(f"descriptor '{name}' for '{cls.__name__}' objects doesn't apply to a '{type(receiver).__name__}' object")
        return call(receiver, *args, **kwargs)

    return method


def method_value(value: object, name: str, call: object, bound: object = None) -> object:
    found = getattr(value, name, MISSING)
    if found is not MISSING:
        return found
    if is_class(value) and not hasattr(value, "_mcm_names") and name != "_make":
        return unbound(value, name, call) if value in (str, bytes, list, tuple, dict, set) else call
    if has_native_method(value, call):
        return bound or Bound(call, value).call
    raise AttributeError(f"'{type(value).__name__}' object has no attribute '{name}'")


# Bound methods, by the ids of their instance and function, and other functions by their own id. Keeping one keeps its id.
kept_functions = {}

# By the id of such a function: its name.
function_names = {}


def kept_method(value: object, name: str, found: object) -> object:
    """Monty's bound methods have no name and equal no other. So a script gets the same one each time."""
    if type(found) is not FUNCTION or not hasattr(value, "_mcm_names") or repr(found) != "<bound method>":
        return found
    is_stored = getattr(value, name) is found
    function = None if is_stored else getattr(type(value), name, None)
    found = kept_functions.setdefault(id(found) if is_stored else (id(value), id(function)), found)
    if id(found) not in function_names:
        # A script's method may have been given a second name.
        function_names[id(found)] = name_of(function) if function and hasattr(value, "_mcm_key") else name
    return found


def read_or(read: object, value: object, default: object) -> object:
    try:
        return read(value)
    except AttributeError:
        return default


def has_protocol(value: object, name: str) -> bool:
    try:
        if name == "__iter__":
            iter(value)
        elif name == "__len__" or name == "__contains__":
            len(value)
        elif name == "__getitem__":
            return isinstance(value, (str, bytes, list, tuple, dict, range))
        elif name == "__next__":
            return iter(value) is value
        else:
            return name in ("__str__", "__repr__", "__eq__") or (name == "__call__" and is_callable(value))
    except TypeError:
        return False
    return True


def has(value: object, name: str, read: object, call: object) -> bool:
    if read_or(read, value, MISSING) is not MISSING:
        return True
    return has_protocol(value, name) if name.startswith("__") else has_native_method(value, call)


def get_by_name(value: object, name: str, default: object = MISSING) -> object:
    found = getattr(value, name, MISSING)
    if found is MISSING:
        read = native_attributes.get(name)
    elif described := property_of(value, name):
        read = described.read
    else:
        return kept_method(value, name, found)
    if read:
        return read(value) if default is MISSING else read_or(read, value, default)
    if name in native_methods and has_native_method(value, native_methods[name]):
        return Bound(native_methods[name], value).call
    return getattr(value, name) if default is MISSING else default


def has_by_name(value: object, name: str) -> bool:
    return get_by_name(value, name, has_by_name) is not has_by_name or has_protocol(value, name)


def set_by_name(target: object, name: str, value: object) -> None:
    store(value, target, name)


def is_hidden_by_property(target: object, name: str) -> bool:
    found = getattr(type(target), name, None)
    return type(found) is Property and not hasattr(found, "is_cached")


def set_all(target: object, values: object = (), /, **named: object) -> None:
    for name, value in {**dict(values), **named}.items():
        if is_hidden_by_property(target, name):
            dict_of(target)[name] = value
        else:
            put(target, name, value)


def known_as(function: object, name: str) -> object:
    if type(function) is FUNCTION:
        kept_functions[id(function)] = function
        function_names[id(function)] = name
    return function


def method_known_as(value: object, name: str) -> object:
    is_nameless = type(value) is FUNCTION and repr(value) == "<bound method>" and id(value) not in function_names
    return known_as(value, name) if is_nameless else value


# Every tool is a closure of one function. So its name is noted where a script takes it as a value.
tool_names = {}


def named(tool: object, name: str) -> object:
    if type(tool) is FUNCTION:
        tool_names[name] = tool
    return tool


def noted_name(value: object) -> str | None:
    for name, tool in tool_names.items():
        if tool is value:
            return name
    return None


def doc_of(value: object) -> object:
    name = noted_name(value)
    return (name and _mcm_host("signature_of", name)) or value.__doc__


def help(value: object) -> None:
    print(read_or(doc_of, value, None) or "There is no documentation for this here.")


def name_of(value: object) -> str:
    if name := noted_name(value) or function_names.get(id(value)):
        return name
    name = getattr(value, "__name__", None)
    if name is not None:
        return name
    if not is_callable(value):
        return value.__name__
    text = repr(value)
    if text == "<bound method>":
        raise NotImplementedError("The `__name__` of this method is not supported here. Pass the name beside it.")
    name = text.split("'")[1].split(".")[-1] if "'" in text else text[:-1].split()[-1]
    return name.split("__")[-1].lstrip("_") if name.startswith("_mcm_") else name
