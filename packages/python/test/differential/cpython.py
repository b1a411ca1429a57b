"""Runs conversations on CPython: a JSON list of snippets on each line in, and a list of their outcomes on each line out."""

import ast
import asyncio
import contextlib
import gc
import io
import json
import resource
import signal
import sys
import warnings


class TooLong(BaseException):
    pass


def give_up(*_: object) -> None:
    raise TooLong


async def run(source: str, variables: dict) -> dict:
    calls, raised, message, output = [], None, "", io.StringIO()

    async def echo(*, value: int) -> int:
        calls.append(value)
        return value

    variables["echo"] = echo
    with contextlib.redirect_stdout(output):
        try:
            if waiting := eval(compile(source, "snippet", "exec", ast.PyCF_ALLOW_TOP_LEVEL_AWAIT), variables):
                await waiting
        except Exception as error:
            # A snippet with `await` runs as a coroutine only here, and that turns its StopIteration into a RuntimeError.
            is_wrapped = isinstance(error.__cause__, StopIteration) and error.__traceback__.tb_next is None
            raised = type(error.__cause__ if is_wrapped else error).__name__
            message = str(error) if type(error).__module__ == "builtins" else ""
    return {"stdout": output.getvalue(), "calls": calls, "raised": raised, "message": message[:200]}


async def main() -> None:
    for line in sys.stdin:
        variables = {"__name__": "__main__"}
        signal.setitimer(signal.ITIMER_VIRTUAL, 0.3)
        # A loop inside a builtin never runs the handler. This timer has none, so it ends the process.
        signal.setitimer(signal.ITIMER_PROF, 3)
        try:
            outcomes = [await run(source, variables) for source in json.loads(line)]
        except TooLong:
            outcomes = None
        signal.setitimer(signal.ITIMER_VIRTUAL, 0)
        # A conversation that ran out of memory must not leave the next one without any.
        variables.clear()
        if outcomes is None:
            gc.collect()
        # The timer can fire while `redirect_stdout` is putting the stream back.
        print(json.dumps(outcomes, default=repr), file=sys.__stdout__, flush=True)


warnings.simplefilter("ignore")
signal.signal(signal.SIGVTALRM, give_up)
with contextlib.suppress(ValueError):
    resource.setrlimit(resource.RLIMIT_AS, (2**30, 2**30))
asyncio.run(main())
