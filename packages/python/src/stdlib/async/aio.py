"""The functions of `asyncio`."""

import native.asyncio as asyncio
from async_errors import CancelledError
from exceptions import caught, throw
from runtime import as_function
from scheduler import call_due, loop, park, restore_locals, save_locals, wake_all, wake_first
from task import Task, awaitable, is_coroutine, leaving_coroutine, when_done, without_stop
from task_scopes import Timeout, call_later

ALL_COMPLETED = "ALL_COMPLETED"
FIRST_COMPLETED = "FIRST_COMPLETED"
FIRST_EXCEPTION = "FIRST_EXCEPTION"


async def sleep(delay: float, result: object = None) -> object:
    await _mcm_sleep(0 if delay <= 0 else delay)
    return result


async def _settle(coroutine: object) -> object:
    try:
        return await coroutine
    except BaseException as error:
        return caught(leaving_coroutine(error))


def _gather_natively(*coroutines: object, return_exceptions: bool = False) -> object:
    if not return_exceptions:
        return asyncio.gather(*coroutines)
    # Monty's own gather rejects what cannot be awaited.
    asyncio.gather(*[each for each in coroutines if not is_coroutine(each)])
    settled = {id(each): _settle(each) for each in coroutines}
    return asyncio.gather(*[settled[id(each)] for each in coroutines])


def create_task(coro: object, *, name: object = None) -> Task:
    if coro is None:
        raise TypeError("a coroutine was expected, got None")
    return Task(coro, name=name)


def ensure_future(value: object) -> Task:
    if type(value) is Task:
        return value
    if not is_coroutine(value):
        raise TypeError("An asyncio.Future, a coroutine or an awaitable is required")
    return Task(value)


def _as_tasks(values: list) -> dict:
    return {key: ensure_future(value) for key, value in {id(value): value for value in values}.items()}


def _gather(*values: object, return_exceptions: bool = False) -> Task:
    tasks, outer = _as_tasks(values), Task(None)
    outer._children = list(tasks.values())
    left = [len(tasks)]

    def on_done(child: Task) -> None:
        left[0] -= 1
        if outer.done():
            return
        if child._outcome[1] is not None and not return_exceptions:
            outer._finish(None, child._outcome[1])
        elif left[0] == 0 and outer._is_cancelling:
            outer._finish(None, throw(CancelledError()))
        elif left[0] == 0:
            outcomes = [tasks[id(each)]._outcome for each in values]
            outer._finish([value if error is None else caught(error) for value, error in outcomes], None)

    if not tasks:
        outer._finish([], None)
    for child in outer._children:
        _watch(child, on_done)
    return outer


def _watch(task: Task, on_done: object) -> None:
    if task.done():
        task._loop.tasks.pop(id(task), None)
    else:
        task._is_gathered = True
    when_done(task, on_done)


def shield(value: object) -> Task:
    outer = Task(None)
    _watch(ensure_future(value), lambda inner: outer.done() or outer._finish(*inner._outcome))
    return outer


async def wait_for(fut: object, timeout: float | None) -> object:
    if timeout is not None and timeout <= 0:
        fut = ensure_future(fut)
        if not fut.done() and fut.cancel():
            await wait([fut])
            if fut.cancelled():
                raise TimeoutError()
    scope, saved = await Timeout(timeout).__aenter__(), save_locals()
    try:
        return await awaitable(fut)
    except BaseException as error:
        scope._leave(error)
        raise
    finally:
        restore_locals(saved)
        scope._leave(None)


async def wait(fs: object, *, timeout: float | None = None, return_when: str = ALL_COMPLETED) -> tuple:
    tasks, waiters = list(set(fs)), []
    if not tasks:
        raise ValueError("Set of Tasks/Futures is empty.")
    if return_when not in (ALL_COMPLETED, FIRST_COMPLETED, FIRST_EXCEPTION):
        raise ValueError(f"Invalid return_when value: {return_when}")
    if any([type(task) is not Task for task in tasks]):
        raise TypeError("Passing coroutines is forbidden, use tasks explicitly.")
    left = [len(tasks)]

    def end() -> None:
        left[0] = 0
        wake_all(waiters)

    def on_done(task: Task) -> None:
        left[0] -= 1
        failed = task._outcome[1] is not None and not task.cancelled()
        if left[0] <= 0 or return_when == FIRST_COMPLETED or (failed and return_when == FIRST_EXCEPTION):
            end()

    for task in tasks:
        when_done(task, on_done)
    stop_timer = call_later(timeout, end)
    try:
        await (park(waiters) if left[0] > 0 else sleep(0))
    finally:
        stop_timer()
    return {task for task in tasks if task.done()}, {task for task in tasks if not task.done()}


def as_completed(fs: object, *, timeout: float | None = None) -> object:
    tasks, finished, waiters = {id(task): task for task in _as_tasks(list(fs)).values()}, [], []
    count = len(tasks)

    def on_done(task: Task) -> None:
        if tasks.pop(id(task), None) is not None:
            finished.append(task)
            wake_first(waiters)
        if not tasks:
            stop_timer()

    def expire() -> None:
        tasks.clear()
        wake_all(waiters)

    async def take() -> object:
        while tasks and not finished:
            await park(waiters)
        if not finished:
            raise TimeoutError()
        return finished.pop(0).result()

    stop_timer = call_later(timeout, expire)
    for task in list(tasks.values()):
        when_done(task, on_done)
    return iter([take() for _ in range(count)])


async def _run_main(main: object) -> object:
    owner = loop()
    earlier, saved = set(owner.tasks), save_locals()
    try:
        return await without_stop(awaitable(main))
    finally:
        call_due()
        restore_locals(saved)
        # CPython gives each task its first step, and then cancels it.
        left = [task for key, task in owner.tasks.items() if key not in earlier and not task.done()]
        if any([not task._has_started and not task._waiter._cancels for task in left]):
            await sleep(0)
        left = [task for task in left if not task.done()]
        owner.dropped += len([task for task in left if not task._waiter._is_idle and not task._waiter._cancels])
        for task in left:
            task.cancel()
        if left:
            await wait(left)


def _run(main: object, *, debug: object = None) -> object:
    return asyncio.run(_run_main(main))


def current_task() -> Task:
    waiter = loop().running()
    if waiter.task is None:
        waiter.task = Task(None, name="Task-1")
        waiter.task._waiter = waiter
    return waiter.task


async def to_thread(func: object, /, *args: object, **kwargs: object) -> object:
    saved = save_locals()
    result = as_function(func)(*args, **kwargs)
    restore_locals(saved)
    return result


class _EventLoop:
    def time(self) -> float:
        return _mcm_elapsed()

    def create_task(self, coro: object, *, name: object = None) -> Task:
        return create_task(coro, name=name)

    def run_until_complete(self, future: object) -> object:
        return asyncio.run(awaitable(future))


def get_running_loop() -> _EventLoop:
    return _EventLoop()


get_event_loop = get_running_loop
