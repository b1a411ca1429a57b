"""What every other part of the prelude builds on."""


class Marker:
    def __init__(self, text: str) -> None:
        self._mcm_value = text

    def __repr__(self) -> str:
        return self._mcm_value


MISSING = Marker("<missing>")
TYPE = type(int)
FUNCTION = type(lambda: None)


def module(name: str) -> Marker:
    return Marker(f"<module '{name}'>")


def same(value: object, original: object) -> bool:
    # Each import of a native module makes a new object, and a script may hold ours in its place.
    return value is original or (is_module(value) and is_module(original) and repr(value) == repr(original))


def is_module(value: object) -> bool:
    return type(value) is Marker or type(value).__name__ == "module"


def check_unchanged(value: object, original: object, name: str) -> None:
    if value is original:
        return
    if not is_callable(value):
        raise TypeError(f"'{type(value).__name__}' object is not callable")
    raise NotImplementedError(f"Replacing `{name}` under an earlier function is not supported here. Define it again.")


def fail(error: BaseException) -> None:
    raise error


def is_class(value: object) -> bool:
    return type(value) is TYPE or value is type


def special(value: object, name: str) -> object:
    """An instance's bound special method, or None."""
    return None if type(value) is TYPE else getattr(value, name, None)


def having(value: object, method: str) -> object:
    """The value, unless it surely lacks the method. Monty does not show those of its own types."""
    if value is None or hasattr(value, "_mcm_names"):
        getattr(value, method)
    return value


def holding(name: str, value: object) -> Marker:
    holder = Marker(name)
    setattr(holder, name, value)
    return holder


def is_callable(value: object) -> bool:
    kind = type(value)
    if kind is FUNCTION or kind is TYPE:
        return True
    return kind.__name__ in ("builtin_function_or_method", "partial") or hasattr(value, "__call__")


# By native class: what to call in its place.
constructors = {}


def as_function(value: object) -> object:
    return constructors.get(value, value) if type(value) is TYPE or value is type else getattr(value, "__call__", value)


def spreadable(value: object) -> object:
    """Some native functions reject even an empty `**kwargs`."""
    function = as_function(value)
    if type(function) is FUNCTION:
        return function
    return lambda *args, **kwargs: function(*args, **kwargs) if kwargs else function(*args)


def callable_or(value: object, original: object) -> object:
    if type(value) is FUNCTION:
        return value
    return as_function(value) if is_callable(value) else original


def without_stop(step: object, *args: object) -> object:
    """A step of a generator. Only for a REPL that can raise `StopIteration`: a handler costs a traceback its inner lines."""
    try:
        return step(*args)
    except StopIteration:
        raise RuntimeError("generator raised StopIteration")


def in_coroutine(value: object, kind: str = "coroutine") -> object:
    """The result of a `next` whose `StopIteration` would leave an `async def`, or a generator expression."""
    if value is MISSING:
        raise RuntimeError(f"{kind} raised StopIteration")
    return value


def value_if_bound(read: object) -> object:
    try:
        return read()
    except NameError:
        return None


class Bound:
    """Monty binds any function that it finds on a class, but never a method such as `call`."""

    def __init__(self, function: object, *first: object) -> None:
        self.function = as_function(function)
        self.first = first

    def call(self, /, *args: object, **kwargs: object) -> object:
        return self.function(*self.first, *args, **kwargs)
