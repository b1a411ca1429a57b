"""Monty raises only its own exceptions, which hold one string. One of those carries each of the script's."""

from json import JSONDecodeError

from classes import define, is_instance
from protocols import delete_item, item
from runtime import is_class


class Raisable:
    _mcm_names = ("__init__", "__str__", "__repr__", "add_note", "with_traceback")

    def __init__(self, *args: object) -> None:
        self.args = args

    def __str__(self) -> str:
        if len(self.args) != 1:
            return str(self.args) if self.args else ""
        return repr(self.args[0]) if self._mcm_native is KeyError else str(self.args[0])

    def __repr__(self) -> str:
        return f"{type(self).__name__}({', '.join([repr(arg) for arg in self.args])})"

    def add_note(self, note: str) -> None:
        self.__notes__ = [*getattr(self, "__notes__", []), note]

    def with_traceback(self, traceback: object) -> "Raisable":
        return self


def set_arguments(error: Raisable, *args: object) -> None:
    error.args = args


def keep_arguments(initialize: object) -> object:
    def __init__(self: Raisable, *args: object, **kwargs: object) -> None:
        if not hasattr(self, "args"):
            self.args = args
        initialize(self, *args, **kwargs)
        self._mcm_value = f"{type(self).__name__}: {Raisable.__str__(self)}"

    return __init__


twins = {}


def create(native: object, *args: object) -> object:
    if not args or (len(args) == 1 and type(args[0]) is str):
        return native(*args)
    if native not in twins:
        twins[native] = define(native)(type(type(native()).__name__, (), {"_mcm_names": (), "_mcm_twin": native}))
    error = twins[native](*args)
    if native is SystemExit:
        error.code = args[0]
    return error


# The most recent ones, by number. A carrier can be copied on its way, so its text holds the number.
in_flight = {"count": 0}


def throw(error: object) -> BaseException:
    if is_class(error):
        error = error()
    if not hasattr(error, "_mcm_native"):
        return error
    number = in_flight["count"] = in_flight["count"] + 1
    in_flight[number] = error
    in_flight.pop(number - 1000, None)
    return error._mcm_native(f"{error} [_mcm_ {type(error).__name__} {number}]")


def caught(error: BaseException) -> object:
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


def exit_arguments(error: BaseException | None) -> tuple:
    if error is None:
        return None, None, None
    error = caught(error)
    return type_of(error), error, None


causes = []


def with_cause(error: object, cause: object) -> object:
    error = error() if is_class(error) else error
    causes.append((error, cause))
    if len(causes) > 100:
        causes.pop(0)
    return error


def cause_of(error: object) -> object:
    for effect, cause in reversed(causes):
        if effect is error or (isinstance(error, BaseException) and repr(effect) == repr(error)):
            return cause
    return None if is_instance(error, BaseException) else error.__cause__


def traceback_of(error: object) -> None:
    return None if is_instance(error, BaseException) else error.__traceback__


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


def delete_or_key_error(container: object, key: object) -> None:
    with_key_error(delete_item, container, key)


def pop_key(container: dict, key: object, /, *default: object) -> object:
    return container.pop(key, *default) if default else with_key_error(lambda items, each: items.pop(each), container, key)


def remove_member(container: set, member: object, /) -> None:
    with_key_error(lambda items, each: items.remove(each), container, member)
