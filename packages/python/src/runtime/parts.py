"""For code that has been moved into an inner function: a part of a long block, or a generator's step."""

from runtime import Marker

NEXT = Marker("<next>")
BREAK = Marker("<break>")
CONTINUE = Marker("<continue>")


def read_local(read: object, name: str) -> object:
    try:
        return read()
    except NameError:
        raise UnboundLocalError(
            f"cannot access local variable '{name}' where it is not associated with a value"
        )
