from async_errors import CancelledError, InvalidStateError
from exceptions import caught, throw
from scheduler import Waiter, call_back, call_due, due, interrupt, is_cancellation, loop, park, restore_locals, save_locals, wake_all


class Task:
    """Also stands for a future, if it has no coroutine. `_outcome` is a value and an error."""

    def __init__(self, coroutine: object, *, name: object = None) -> None:
        self._loop = owner = loop()
        self._outcome = self._waiter = self._children = None
        self._waiters = []
        self._callbacks = []
        self._has_started = self._is_gathered = self._is_cancelling = False
        self._name = name
        self._mcm_value = "<Task>"
        if coroutine is None:
            return
        if not is_coroutine(coroutine):
            raise TypeError(f"a coroutine was expected, got {coroutine!r}")
        owner.count += 1
        self._name = f"Task-{owner.count}" if name is None else str(name)
        self._waiter = Waiter()
        self._waiter.task = owner.tasks[id(self)] = self
        owner.unstarted.append(self._run(coroutine, save_locals()))

    async def _run(self, coroutine: object, inherited: list) -> None:
        owner, waiter = self._loop, self._waiter
        restore_locals(inherited)
        owner.current = waiter
        self._has_started = True
        value, error = None, waiter._interrupt
        if error is None:
            try:
                value = await coroutine
            except BaseException as raised:
                error = leaving_coroutine(raised)
        self._finish(value, error)
        owner.current = None
        call_due()
        if owner.unstarted:
            await owner.start_tasks()

    def _finish(self, value: object, error: object) -> None:
        self._outcome = value, error
        if error is None or self._is_gathered or is_cancellation(error):
            self._loop.tasks.pop(id(self), None)
        callbacks = self._callbacks
        self._callbacks = []
        for callback in callbacks:
            call_back(callback, self)
        wake_all(self._waiters)

    async def _wait(self) -> object:
        if not self.done():
            waiter = loop().running()
            waiter._awaited = self
            if waiter._interrupt is not None and self.cancel():
                waiter._interrupt = None
            try:
                if not self.done():
                    await park(self._waiters)
            finally:
                waiter._awaited = None
        return self.result()

    def done(self) -> bool:
        if self._outcome is None and self._loop is not loop():
            self._outcome = None, throw(CancelledError("The task ended with its snippet. Await it in the same one."))
        return self._outcome is not None

    def cancelled(self) -> bool:
        return self.done() and is_cancellation(self._outcome[1])

    def exception(self) -> object:
        if not self.done():
            raise throw(InvalidStateError("Exception is not set."))
        self._loop.tasks.pop(id(self), None)
        error = self._outcome[1]
        if is_cancellation(error):
            raise error
        return None if error is None else caught(error)

    def result(self) -> object:
        if not self.done():
            raise throw(InvalidStateError("Result is not set."))
        if self.exception() is not None:
            raise self._outcome[1]
        return self._outcome[0]

    def cancel(self, msg: object = None) -> bool:
        if self.done():
            return False
        if self._waiter is not None:
            interrupt(self._waiter, msg)
        elif self._children is None:
            self._finish(None, throw(CancelledError()))
        else:
            self._is_cancelling = True
            return any([child.cancel(msg) for child in self._children])
        return True

    def add_done_callback(self, callback: object) -> None:
        if self.done():
            due.append((loop(), callback, self))
        else:
            self._callbacks.append(callback)

    def get_name(self) -> str:
        return self._name

    def set_name(self, name: object) -> None:
        self._name = str(name)

    def __repr__(self) -> str:
        return f"<Task {'finished' if self.done() else 'pending'} name={self._name!r}>"


def when_done(task: Task, callback: object) -> None:
    """Unlike `add_done_callback`, this calls at once if the task is done."""
    if task.done():
        callback(task)
    else:
        task.add_done_callback(callback)


def leaving_coroutine(error: BaseException) -> BaseException:
    return RuntimeError("coroutine raised StopIteration") if isinstance(error, StopIteration) else error


async def without_stop(value: object) -> object:
    try:
        return await value
    except StopIteration as error:
        raise leaving_coroutine(error)


def is_coroutine(value: object) -> bool:
    return type(value).__name__ == "coroutine"


def awaitable(value: object) -> object:
    return value._wait() if type(value) is Task else value
