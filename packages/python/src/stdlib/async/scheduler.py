"""Tasks on Monty, whose coroutines cannot be stepped. Each waits on a future of the host, which `_mcm_wake` ends."""

import native.asyncio as asyncio
from async_errors import CancelledError
from exceptions import caught, throw


# Lists of which each task has its own copy, such as the stack of decimal contexts.
task_locals = []


def save_locals() -> list:
    return [each[:] for each in task_locals]


def restore_locals(saved: list) -> None:
    for each, items in zip(task_locals, saved):
        each.clear()
        each.extend(items)


# The callbacks that are due at the next wait, each with its loop and its task.
due = []


def call_back(callback: object, task: object) -> None:
    try:
        callback(task)
    except Exception as raised:
        loop().failures.append(raised)


def call_due() -> None:
    while due:
        owner, callback, task = due.pop(0)
        if owner is loop():
            call_back(callback, task)


class Loop:
    """One snippet's tasks. Monty drops the coroutines that are still waiting when a snippet ends."""

    def __init__(self) -> None:
        self.current = None
        self.unstarted = []
        self.tasks = {}
        self.failures = []
        self.dropped = 0
        self.count = 1
        self.has_cancelled = False

    def running(self) -> object:
        if self.current is None:
            self.current = Waiter()
        return self.current

    async def start_tasks(self) -> None:
        # The other branches of a gather carry on after one has failed, which is the only way to detach them.
        coroutines = self.unstarted
        self.unstarted = []
        try:
            await asyncio.gather(*coroutines, detach())
        except StopIteration:
            pass

    async def wait(self, future: object, is_idle: bool = False, waiters: list | None = None) -> object:
        """Every wait of the snippet, for a tool or a timer too, passes through here."""
        task = self.running()
        task._future = future
        task._is_idle = is_idle
        if waiters is not None:
            waiters.append(task)
        if task._interrupt is not None and task._awaited is None:
            task._wake()
        self.current = None
        saved = save_locals()
        call_due()
        if self.unstarted:
            await self.start_tasks()
        value = await future
        restore_locals(saved)
        self.current = task
        task._future = None
        if waiters and task in waiters:
            waiters.remove(task)
        error = task._interrupt
        task._interrupt = None
        if error is not None:
            raise error
        return value

    def report(self) -> tuple:
        """How many tasks never started and were cut short, and the failures that nothing looked at."""
        call_due()
        tasks = list(self.tasks.values())
        pending = [task for task in tasks if task._outcome is None and not task._waiter._cancels]
        failures = self.failures + [task._outcome[1] for task in tasks if task._outcome]
        return (
            len([task for task in pending if not task._has_started]),
            self.dropped + len([task for task in pending if not task._waiter._is_idle]),
            [repr(caught(error))[:200] for error in failures[:3]],
            self.has_cancelled,
        )


async def detach() -> None:
    raise StopIteration


def loop() -> Loop:
    if "loop" not in _mcm_shared:
        _mcm_shared["loop"] = Loop()
    return _mcm_shared["loop"]


async def park(waiters: list) -> None:
    """Joins `waiters`, until `wake_first` or a cancellation."""
    await loop().wait(_mcm_park(), True, waiters)


def wake_first(waiters: list) -> object:
    while waiters:
        task = waiters.pop(0)
        if task._loop is loop() and task._future is not None:
            task._wake()
            return task
    return None


def wake_all(waiters: list) -> None:
    while waiters:
        wake_first(waiters)


class Waiter:
    """What waits: a task's coroutine, the snippet itself, or a branch of a native gather."""

    def __init__(self) -> None:
        self._loop = loop()
        self._future = self._interrupt = self._awaited = self.task = None
        self._is_idle = False
        self._cancels = 0

    def _wake(self) -> None:
        future = self._future
        self._future = None
        if future is not None:
            _mcm_wake(future)


def interrupt(waiter: Waiter, message: object = None) -> None:
    waiter._cancels += 1
    loop().has_cancelled = True
    if waiter._awaited is None or not waiter._awaited.cancel(message):
        waiter._interrupt = throw(CancelledError() if message is None else CancelledError(message))
        waiter._wake()


def is_cancellation(error: object) -> bool:
    return type(caught(error) if isinstance(error, BaseException) else error) is CancelledError
