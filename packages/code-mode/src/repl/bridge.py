# Runs first in every REPL. It only carries requests: the host checks each one, and trusts nothing here.
import asyncio
import base64 as _mcm_base64
import json
import re


def _mcm_bridge() -> tuple:
    # Held here, since a script may rebind any of these names.
    loads, b64decode = json.loads, _mcm_base64.b64decode
    type_, len_, isinstance_ = type, len, isinstance
    dict_, list_, tuple_, sized = dict, list, tuple, (str, bytes, list, tuple, dict, set)
    errors, unbound = {2: RuntimeError, 3: TypeError}, NameError
    lazy = ("range", "dict_keys", "dict_values", "dict_items")
    unawaited: dict = {}
    tickets = [0]
    # Holds the snippet's event loop, if it needs one: see python/modules/async/scheduler.py.
    shared: dict = {}

    def unpack(reply: tuple) -> object:
        status, text = reply
        if status == 0:
            return loads(text)
        if status in errors:
            raise errors[status](text)
        root, fixes = loads(text)
        for path, kind in fixes:
            holder = root
            for key in path[:-1]:
                holder = holder[key]
            held = holder[path[-1]]
            holder[path[-1]] = b64decode(held) if kind == "bytes" else dict_(held)
        return root[0]

    def expand(value: object) -> object:
        if isinstance_(value, dict_):
            return {key: expand(item) for key, item in value.items()}
        kind = type_(value).__name__
        if isinstance_(value, (list_, tuple_)) or kind in lazy or kind.endswith("iterator"):
            return [expand(item) for item in value]
        return value

    async def call(name: str, ticket: int, args: tuple, kwargs: dict) -> object:
        unawaited.pop(ticket, None)
        reply = _mcm_call(name, args, kwargs)
        if reply is None:
            reply = _mcm_call(name, expand(args), expand(kwargs), True)
        # A failed future would skip the handlers of a gathered coroutine, so failures arrive as values.
        if type_(reply) is not tuple_:
            reply = await (shared["loop"].wait(reply) if shared else reply)
        return unpack(reply)

    def tool(name: str) -> object:
        def function(*args: object, **kwargs: object) -> object:
            tickets[0] += 1
            unawaited[tickets[0]] = name
            return call(name, tickets[0], args, kwargs)

        return function

    async def sleep(seconds: float) -> None:
        timer = _mcm_timer(seconds)
        await (shared["loop"].wait(timer) if shared else timer)

    def host(name: str, *args: object) -> object:
        return unpack(_mcm_request(name, args))

    def describe(read: object) -> object:
        try:
            value = read()
        except unbound:
            return None
        kind = type_(value).__name__
        return f"{kind}[{len_(value)}]" if isinstance_(value, sized) else kind

    def report(*readers: object) -> tuple:
        tasks = shared["loop"].report() if shared else None
        return list_(unawaited.values())[:5], [describe(read) for read in readers], tasks

    def forget() -> None:
        unawaited.clear()
        shared.clear()

    return tool, sleep, host, report, forget, shared


_mcm_tool, _mcm_sleep, _mcm_host, _mcm_report, _mcm_forget, _mcm_shared = _mcm_bridge()
