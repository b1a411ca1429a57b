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
    id_, native_gather = id, asyncio.gather
    # By the id of its coroutine, which is kept so that the id stays its own.
    unawaited: dict = {}
    # Holds the snippet's event loop, if it needs one: see the compiler's stdlib/async/scheduler.py.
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

    async def call(name: str, key: list, args: tuple, kwargs: dict) -> object:
        unawaited.pop(key[0], None)
        reply = _mcm_call(name, args, kwargs)
        if reply is None:
            reply = _mcm_call(name, expand(args), expand(kwargs), True)
        # A failed future would skip the handlers of a gathered coroutine, so failures arrive as values.
        if type_(reply) is not tuple_:
            reply = await (shared["loop"].wait(reply) if shared else reply)
        return unpack(reply)

    def tool(name: str) -> object:
        def function(*args: object, **kwargs: object) -> object:
            key = [0]
            coroutine = call(name, key, args, kwargs)
            key[0] = id_(coroutine)
            unawaited[key[0]] = ((name, args, kwargs), coroutine)
            return coroutine

        return function

    async def gather(*awaitables: object) -> list:
        keys = {id_(each): None for each in awaitables if id_(each) in unawaited}
        left = len_(awaitables)
        is_plain = left > 1 and len_(keys) == left and not shared
        group = _mcm_group([unawaited[key][0] for key in keys]) if is_plain else None
        if group is None:
            return await native_gather(*awaitables)
        for key in keys:
            unawaited.pop(key)
        results, future = [None] * left, group
        while True:
            for index, reply in await future:
                results[index] = unpack(reply)
                left -= 1
            if left == 0:
                return results
            future = _mcm_collect(group)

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
        names = [request[0] for request, _ in list_(unawaited.values())[:5]]
        return names, [describe(read) for read in readers], tasks

    def forget() -> None:
        unawaited.clear()
        shared.clear()

    return tool, gather, sleep, host, report, forget, shared


_mcm_tool, _mcm_gather, _mcm_sleep, _mcm_host, _mcm_report, _mcm_forget, _mcm_shared = _mcm_bridge()
