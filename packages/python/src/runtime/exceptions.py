"""Monty raises only its own exceptions, which hold one string. One of those carries each of the script's."""

from json import JSONDecodeError

from classes import define, is_instance
from protocols import delete_item, item
from runtime import MISSING, TYPE, is_class


class Raisable:
    _mcm_names = ("__init__", "__str__", "__repr__", "add_note", "with_traceback")

    def __init__(self, *args: object) -> None:
        set_arguments(self, *args)

    def __str__(self) -> str:
        if parts := getattr(self, "_mcm_os_parts", None):
            names = " -> ".join([repr(name) for name in parts[2::2] if name is not None])
            return f"[Errno {parts[0]}] {parts[1]}{names and ': '}{names}"
        if len(self.args) != 1:
            return str(self.args) if self.args else ""
        return repr(self.args[0]) if KeyError in self.__mro__ else str(self.args[0])

    def __repr__(self) -> str:
        return f"{type(self).__name__}({', '.join([repr(arg) for arg in self.args])})"

    def add_note(self, note: str) -> None:
        self.__notes__ = [*getattr(self, "__notes__", []), note]

    def with_traceback(self, traceback: object) -> "Raisable":
        return self


def set_arguments(error: Raisable, *args: object) -> None:
    if 2 <= len(args) <= 5 and isinstance(error._mcm_native(), OSError):
        error._mcm_os_parts = args
        args = args[:2] if len(args) > 2 and args[2] is not None else args
    error.args = args


def keep_arguments(initialize: object) -> object:
    def __init__(self: Raisable, *args: object, **kwargs: object) -> None:
        if not hasattr(self, "args"):
            self.args = args
        initialize(self, *args, **kwargs)
        self._mcm_value = f"{type(self).__name__}: {Raisable.__str__(self)}"

    return __init__


twins = {}

BY_ERRNO = {
    1: PermissionError,
    2: FileNotFoundError,
    13: PermissionError,
    17: FileExistsError,
    20: NotADirectoryError,
    21: IsADirectoryError,
    110: TimeoutError,
}


def create(native: object, *args: object) -> object:
    if not args or (len(args) == 1 and type(args[0]) is str):
        return native(*args)
    if native is OSError and 2 <= len(args) <= 5 and type(args[0]) is int:
        native = BY_ERRNO.get(args[0], native)
    return twin_of(native, *args)


def twin_of(native: object, *args: object) -> object:
    """An exception of ours that passes for a native one. It can hold any arguments, and knows whether it was raised."""
    if native not in twins:
        twins[native] = define(native)(type(type(native()).__name__, (), {"_mcm_names": (), "_mcm_twin": native}))
    error = twins[native](*args)
    if native is SystemExit:
        error.code = args[0] if args else None
    return error


# The most recent ones, by number. A carrier can be copied on its way, so its text holds the number.
in_flight = {"count": 0}


def throw(error: object) -> BaseException:
    if is_class(error):
        error = error()
    if not hasattr(error, "_mcm_native"):
        return error
    error._mcm_raised = True
    return carrier(error, error._mcm_native)


def carrier(error: object, native: object) -> BaseException:
    number = in_flight["count"] = in_flight["count"] + 1
    in_flight[number] = error
    in_flight.pop(number - 1000, None)
    # The text is for the case that nothing catches it, so a failure here must not take the error's place.
    try:
        text = f"{error}"
    except Exception:
        text = "<exception str() failed>"
    return native(f"{text} [_mcm_ {type(error).__name__} {number}]")


def caught(error: BaseException) -> object:
    if not isinstance(error, BaseException):
        return error
    _, marked, rest = str(error).rpartition(" [_mcm_ ")
    number = rest.rstrip("'\"]").rpartition(" ")[2]
    return in_flight.get(int(number), error) if marked and number.isdigit() else error


def current() -> object:
    try:
        raise
    except BaseException as error:
        return caught(error)


def catching(kinds: object) -> object:
    """What to put after `except` so that it matches as `kinds` would."""
    return BaseException if is_instance(current(), kinds) else ()


def type_of(value: object, *bases_and_members: object) -> object:
    if bases_and_members:
        return type(value, *bases_and_members)
    kind = type(value)
    if kind is TYPE or value is type:
        return type
    if not isinstance(value, BaseException):
        return getattr(value, "_mcm_twin", None) or getattr(kind, "_mcm_facade", kind)
    for native in (
        *(ValueError, TypeError, KeyError, IndexError, RuntimeError, AttributeError, ZeroDivisionError, Exception),
        *(TimeoutError, NameError, AssertionError, NotImplementedError, StopIteration, OverflowError, LookupError),
        *(OSError, FileNotFoundError, PermissionError, ArithmeticError, RecursionError, ImportError, BaseException),
        *(JSONDecodeError, UnicodeDecodeError, UnicodeEncodeError, ModuleNotFoundError, FileExistsError, SystemExit),
        *(IsADirectoryError, NotADirectoryError, SyntaxError, UnboundLocalError, MemoryError, KeyboardInterrupt),
    ):
        if repr(native) == repr(kind):
            return native
    return kind


class code:
    co_filename = "<unknown>"
    co_name = "<unknown>"


class frame:
    f_back = None
    f_lineno = None
    f_code = code()


class traceback:
    """A script cannot see its frames, so this has one, at an unknown place. CPython too has None for an unknown line."""

    tb_lineno = None
    tb_next = None
    tb_frame = frame()

    def __repr__(self) -> str:
        return "<traceback object>"


TRACEBACK = traceback()


def exit_arguments(error: BaseException | None) -> tuple:
    if error is None:
        return None, None, None
    error = caught(error)
    return type_of(error), error, TRACEBACK


def exit_parameters(*given: object) -> tuple:
    """What an `__exit__` was given, `self` included, with the exception in place of its carrier."""
    return (given[0], *exit_arguments(given[2])) if len(given) == 4 and isinstance(given[2], BaseException) else given


def traceback_of(error: object) -> object:
    if isinstance(error, BaseException):
        return TRACEBACK
    if not hasattr(error, "_mcm_native") or hasattr(error, "__traceback__"):
        return error.__traceback__
    return TRACEBACK if hasattr(error, "_mcm_raised") else None


# The most recent native exceptions that have a cause, each with its cause.
causes = []


def text_size(error: object) -> int:
    args = error.args if isinstance(error, BaseException) else getattr(error, "args", ())
    return sum([len(each) for each in args if type(each) is str]) if type(args) is tuple else 0


def with_cause(error: object, cause: object) -> object:
    error = error() if is_class(error) else error
    cause = cause() if is_class(cause) else cause
    if hasattr(error, "_mcm_native"):
        error.__cause__ = cause
        return error
    causes.append((error, cause))
    if len(causes) > 1000:
        causes.pop(0)
    # Beyond the last 100, long texts would fill the memory. What is left of such a pair only shows that there was one.
    if len(causes) > 100 and text_size(causes[-101][0]) + text_size(causes[-101][1]) > 10000:
        causes[-101] = (hash(repr(causes[-101][0])), MISSING)
    return error


def throw_with_cause(error: object, cause: object) -> BaseException:
    """Monty copies an exception that passes through a builtin, and a copy has no cause. A carrier gives back the original."""
    error = with_cause(error, cause)
    return carrier(error, type_of(error)) if isinstance(error, BaseException) else throw(error)


def cause_of(error: object) -> object:
    if hasattr(error, "__cause__") or not (isinstance(error, BaseException) or hasattr(error, "_mcm_native")):
        return error.__cause__
    for effect, cause in reversed(causes):
        if effect is error:
            return cause
    if isinstance(error, BaseException) and hash(repr(error)) in [effect for effect, cause in causes if cause is MISSING]:
        raise NotImplementedError("The `__cause__` of so old and long an error is not supported here. Read it in the handler.")
    return None


def os_part(error: object, name: str, place: int) -> object:
    """An `OSError`'s `errno`, `strerror` or `filename`. A native one has them only in its text."""
    if hasattr(error, name) or not isinstance(error._mcm_native() if hasattr(error, "_mcm_native") else error, OSError):
        return getattr(error, name)
    parts = getattr(error, "_mcm_os_parts", ())
    if not parts and (text := str(error)).startswith("[Errno "):
        number, _, rest = text[7:].partition("] ")
        reason, _, names = rest.partition(": ")
        parts = int(number), reason, names[1:].partition(names[0])[0] if names else None
    return parts[place] if place < len(parts) else None


def errno_of(error: object) -> object:
    return os_part(error, "errno", 0)


def strerror_of(error: object) -> object:
    return os_part(error, "strerror", 1)


def filename_of(error: object) -> object:
    return os_part(error, "filename", 2)


def next_with_value(iterator: object) -> object:
    """Monty's `next` raises a `StopIteration` of its own, which has no value."""
    return iterator.__next__() if hasattr(iterator, "__next__") else next(iterator)


def value_of_stop(error: object) -> object:
    return getattr(error, "value", error.args[0] if error.args else None)


def with_key_error(action: object, container: object, key: object) -> object:
    """Monty's `KeyError` holds the text of the key, where CPython's holds the key."""
    if type(key) is str or not isinstance(container, (dict, set)):
        return action(container, key)
    if key in container or type(container).__name__.endswith(("Counter", "defaultdict")):
        try:
            return action(container, key)
        except KeyError:
            pass
    raise throw(create(KeyError, key))


def item_or_key_error(container: object, key: object) -> object:
    kind = type(container)
    if kind is list or (kind is dict and key in container):
        return container[key]
    return item(container, key) if kind is set else with_key_error(item, container, key)


def item_getter(key: object, /, *keys: object) -> object:
    if keys:
        return lambda container: tuple([item_or_key_error(container, each) for each in (key, *keys)])
    return lambda container: item_or_key_error(container, key)


def delete_or_key_error(container: object, key: object) -> None:
    with_key_error(delete_item, container, key)


def pop_key(container: dict, key: object, /, *default: object) -> object:
    return container.pop(key, *default) if default else with_key_error(lambda items, each: items.pop(each), container, key)


def remove_member(container: set, member: object, /) -> None:
    with_key_error(lambda items, each: items.remove(each), container, member)
