"""Context managers."""

from functools import update_wrapper
from typing import Any, Callable


class _Managed:
    def __init__(self, generator: Any) -> None:
        self.generator = generator

    def __enter__(self) -> Any:
        try:
            return self.generator.send(None)
        except StopIteration:
            pass
        raise RuntimeError("generator didn't yield")

    def __exit__(self, kind: type | None, error: Exception | None, traceback: None) -> bool:
        try:
            self.generator.send(None) if error is None else self.generator.throw(error)
        except StopIteration:
            return error is not None
        except BaseException as raised:
            if raised is not error:
                raise
            return False
        raise RuntimeError("generator didn't stop")

    def __call__(self, function: Callable) -> Callable:
        """As a decorator, it starts anew for each call."""
        if self.is_async:
            raise NotImplementedError("An `asynccontextmanager` as a decorator is not supported here. Use `async with`.")

        def decorated(*args: Any, **kwargs: Any) -> Any:
            with _Managed(self.start()):
                return function(*args, **kwargs)

        return update_wrapper(decorated, function)

    def __aenter__(self) -> Any:
        return anext(self.generator)

    async def __aexit__(self, kind: type | None, error: Exception | None, traceback: None) -> bool:
        try:
            await (anext(self.generator) if error is None else self.generator.athrow(error))
        except StopAsyncIteration:
            return error is not None
        except BaseException as raised:
            if raised is not error:
                raise
            return False
        raise RuntimeError("generator didn't stop")


def _manager(start: Callable, is_async: bool) -> _Managed:
    manager = _Managed(start())
    manager.start, manager.is_async = start, is_async
    return manager


def contextmanager(function: Callable) -> Callable:
    return lambda *args, **kwargs: _manager(lambda: function(*args, **kwargs), False)


def asynccontextmanager(function: Callable) -> Callable:
    return lambda *args, **kwargs: _manager(lambda: function(*args, **kwargs), True)


class suppress:
    def __init__(self, *kinds: type) -> None:
        self.kinds = kinds

    def __enter__(self) -> None:
        pass

    def __exit__(self, kind: type | None, error: Exception | None, traceback: None) -> bool:
        return error is not None and isinstance(error, self.kinds)


class nullcontext:
    def __init__(self, enter_result: Any = None) -> None:
        self.value = enter_result

    def __enter__(self) -> Any:
        return self.value

    def __exit__(self, *details: Any) -> None:
        pass


class closing(nullcontext):
    def __exit__(self, *details: Any) -> None:
        self.value.close()
