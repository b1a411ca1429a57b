"""Generator objects, around the step functions that resumable.ts writes."""

from errors import GeneratorExit, StopAsyncIteration
from exceptions import caught, create, throw
from holds import stops
from iterators import is_ours
from runtime import MISSING, special, without_stop


class generator_iterator:
    """The bridge reads out anything whose name ends in `iterator`, if it holds a value that is not data."""

    def __init__(self, step: object) -> None:
        self.iterator = step
        self._mcm_step = step
        self._mcm_started = self._mcm_running = False
        self._mcm_result = None

    def _advance(self, sent: object = None, thrown: BaseException | None = None) -> object:
        """The next value, or MISSING at the end."""
        if self._mcm_running:
            raise ValueError("generator already executing")
        step = self._mcm_step
        self._mcm_step = None
        if thrown is not None and not (step and self._mcm_started):
            raise thrown
        if step is None:
            self._mcm_result = None
            return MISSING
        self._mcm_started = True
        outcome = without_stop(step, sent, thrown) if stops else step(sent, thrown)
        if outcome and len(outcome) == 1:
            self._mcm_step = step
            return outcome[0]
        self._mcm_result = outcome and outcome[0]
        return MISSING

    def __iter__(self) -> "generator_iterator":
        return self

    def __next__(self, sent: object = None, thrown: BaseException | None = None) -> object:
        if (value := self._advance(sent, thrown)) is MISSING:
            raise StopIteration if self._mcm_result is None else throw(create(StopIteration, self._mcm_result))
        return value

    def send(self, value: object) -> object:
        if value is not None and not self._mcm_started:
            raise TypeError("can't send non-None value to a just-started generator")
        return self.__next__(value)

    def throw(self, error: object) -> object:
        return self.__next__(None, throw(error))

    def close(self) -> None:
        try:
            self._advance(None, throw(GeneratorExit))
        except BaseException as error:
            if type(caught(error)) is not GeneratorExit:
                raise

    def __repr__(self) -> str:
        return "<generator object>"


class Steps:
    """Any iterable, with the methods of a generator that a loop uses."""

    def __init__(self, items: object) -> None:
        self.items = iter(items)

    def _advance(self) -> object:
        return next(self.items, MISSING)

    def close(self) -> None:
        pass


def stepping(items: object) -> object:
    """The source shows a generator here, but a later snippet can give its name to any function."""
    return items if type(items) is generator_iterator else Steps(items)


def drain(items: object) -> object:
    if not is_ours(items):
        return items
    pull, values = items._advance, []
    while (value := pull()) is not MISSING:
        values.append(value)
    return values


class Delegate:
    """The state of one `yield from`. `value` is what to yield next, and at the end the result."""

    def __init__(self, items: object) -> None:
        self.items = iter(items)
        self.sent = self.thrown = self.value = None

    def advance(self) -> bool:
        items, thrown = self.items, self.thrown
        self.thrown = None
        if type(items) is generator_iterator:
            value = items._advance(self.sent, thrown)
        elif thrown is not None:
            raise thrown
        else:
            value = next(items, MISSING)
        self.value = getattr(items, "_mcm_result", None) if value is MISSING else value
        return value is not MISSING


class AsyncGenerator:
    def __init__(self, step: object) -> None:
        self._mcm_step = step
        self._mcm_started = self._mcm_running = False

    async def _advance(self, sent: object = None, thrown: BaseException | None = None) -> object:
        if self._mcm_running:
            raise RuntimeError("anext(): asynchronous generator is already running")
        step = self._mcm_step
        self._mcm_step = None
        if thrown is not None and not (step and self._mcm_started):
            raise thrown
        self._mcm_started = True
        outcome = step and await step(sent, thrown)
        if not outcome:
            return MISSING
        self._mcm_step = step
        return outcome[0]

    def __aiter__(self) -> "AsyncGenerator":
        return self

    async def __anext__(self, sent: object = None, thrown: BaseException | None = None) -> object:
        if (value := await self._advance(sent, thrown)) is MISSING:
            raise throw(StopAsyncIteration)
        return value

    def asend(self, value: object) -> object:
        return self.__anext__(value)

    def athrow(self, error: object) -> object:
        return self.__anext__(None, throw(error))

    async def aclose(self) -> None:
        try:
            await self._advance(None, throw(GeneratorExit))
        except BaseException as error:
            if type(caught(error)) is not GeneratorExit:
                raise

    def __repr__(self) -> str:
        return "<async_generator object>"


def aiter(items: object, /) -> object:
    if method := special(items, "__aiter__"):
        return method()
    raise TypeError(f"'async for' requires an object with __aiter__ method, got {type(items).__name__}")


async def anext(iterator: object, /, *default: object) -> object:
    try:
        return await iterator.__anext__()
    except Exception as error:
        if not default or type(caught(error)) is not StopAsyncIteration:
            raise
    return default[0]


class AsyncItems:
    """One `async for`. As an iterator it ticks until the items end, which gives a comprehension its loop."""

    def __init__(self, items: object) -> None:
        self.items = aiter(items)
        self.ended = False

    async def _advance(self) -> object:
        items = self.items
        value = await (items._advance() if type(items) is AsyncGenerator else anext(items, MISSING))
        self.ended = value is MISSING
        return value

    def __iter__(self) -> "AsyncItems":
        return self

    def __next__(self) -> None:
        if self.ended:
            raise StopIteration
