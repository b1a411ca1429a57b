# The bridge for Monty 0.0.18, whose calls to the host cannot be awaited. A call that the host will answer
# later returns its id, and its coroutine lets the others run until all are waiting; one then blocks for all.
import asyncio
import asyncio as _mcm_asyncio
import json
import json as _mcm_json
import re

__name__ = "__main__"
_mcm_unawaited: dict = {}
_mcm_awaited: dict = {}
_mcm_replies: dict = {}
_mcm_counts = {"tickets": 0, "events": 0}
# A coroutine needs a turn or two for each `gather` around it before it reaches its next call.
_mcm_quiet_turns = 8


async def _mcm_nothing() -> None:
    pass


async def _mcm_reply_to(call_id: int) -> object:
    _mcm_awaited[call_id] = True
    _mcm_counts["events"] += 1
    seen, turns = -1, 0
    while call_id not in _mcm_replies:
        turns = turns + 1 if seen == _mcm_counts["events"] else 0
        seen = _mcm_counts["events"]
        if turns < _mcm_quiet_turns:
            # Waiting for another task is the one way to give up a turn.
            await _mcm_asyncio.gather(_mcm_nothing())
            continue
        _mcm_counts["events"] += 1
        for answered, reply in _mcm_wait(list(_mcm_awaited)):
            _mcm_awaited.pop(answered)
            _mcm_replies[answered] = reply
    return _mcm_replies.pop(call_id)


def _mcm_unpack(status: int, text: str) -> object:
    if status > 1:
        raise RuntimeError(text) if status == 2 else TypeError(text)
    value = _mcm_json.loads(text)
    for path, kind in value[1] if status == 1 else []:
        parent = value[0]
        for key in path[:-1]:
            parent = parent[key]
        parent[path[-1]] = _mcm_from_base64(parent[path[-1]]) if kind == "bytes" else dict(parent[path[-1]])
    return value[0][0] if status == 1 else value


def _mcm_data(value: object) -> object:
    # What has no data form would reach the host as a string, so it is caught here.
    kind = type(value).__name__
    if kind == "dict":
        return {key: _mcm_data(item) for key, item in value.items()}
    if kind in ("list", "tuple", "range", "iterator", "dict_keys", "dict_values", "dict_items"):
        return [_mcm_data(item) for item in value]
    if kind in ("function", "coroutine"):
        raise TypeError(f"a {kind} is not data, so it cannot be an argument")
    return value


async def _mcm_invoke(name: str, ticket: int, args: tuple, kwargs: dict) -> object:
    _mcm_unawaited.pop(ticket, None)
    reply = _mcm_call(name, _mcm_data(args), _mcm_data(kwargs), True)
    if not isinstance(reply, list):
        reply = await _mcm_reply_to(reply)
    return _mcm_unpack(reply[0], reply[1])


def _mcm_tool(name: str) -> object:
    def function(*args: object, **kwargs: object) -> object:
        _mcm_counts["tickets"] += 1
        _mcm_unawaited[_mcm_counts["tickets"]] = name
        return _mcm_invoke(name, _mcm_counts["tickets"], args, kwargs)

    return function


async def _mcm_sleep(delay: float, result: object = None) -> object:
    await _mcm_reply_to(_mcm_timer(delay))
    return result


async def _mcm_outcome(awaitable: object) -> tuple:
    try:
        return False, await awaitable
    except Exception as error:
        return True, error


async def _mcm_gather(*awaitables: object, return_exceptions: bool = False) -> list:
    # Tasks never fail, so Monty never has to cancel one that is in the middle of its turns.
    outcomes = await _mcm_asyncio.gather(*[_mcm_outcome(each) for each in awaitables])
    for failed, value in outcomes:
        if failed and not return_exceptions:
            raise value
    return [value for _, value in outcomes]


def _mcm_kind_of(read: object) -> object:
    try:
        value = read()
    except NameError:
        return None
    kind = type(value).__name__
    return f"{kind}[{len(value)}]" if kind in ("str", "bytes", "list", "tuple", "dict", "set") else kind


def _mcm_report(*readers: object) -> list:
    return [list(_mcm_unawaited.values())[:5], [_mcm_kind_of(read) for read in readers]]


def _mcm_forget() -> None:
    _mcm_unawaited.clear()
