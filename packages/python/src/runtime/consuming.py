"""What takes an iterator's items one by one, so that no item is made before the last has been used."""

from generators import drain
from iterators import puller
from runtime import MISSING, as_function


def draining(function: object, count: int = 255) -> object:
    """The function, given a list for each of our iterators among its first arguments, once all arguments have run."""
    return lambda *args, **kwargs: function(*[drain(each) for each in args[:count]], *args[count:], **kwargs)


def take(items: object, count: int) -> list:
    pull, taken = puller(items), []
    while len(taken) < count and (each := pull()) is not MISSING:
        taken.append(each)
    return taken


def reduce(function: object, items: object, /, *initial: object) -> object:
    function, pull = as_function(function), puller(items)
    (result,) = initial or (pull(),)
    if result is MISSING:
        raise TypeError("reduce() of empty iterable with no initial value")
    while (each := pull()) is not MISSING:
        result = function(result, each)
    return result


def hand_over(receiver: object, call: object, /, *args: object, **kwargs: object) -> object:
    """Calls a method that reads its arguments to their end, unless it is a script's own, which may keep them."""
    return call(receiver, *(args if hasattr(receiver, "_mcm_key") else [drain(each) for each in args]), **kwargs)
