from scheduler import task_locals


def _refuse_change(context: "Context", value: int) -> None:
    raise NotImplementedError("changing more of a context than `prec` and `rounding` is not supported here")


class Context:
    Emax = property(lambda self: 999_999, _refuse_change)
    Emin = property(lambda self: -999_999, _refuse_change)
    capitals = property(lambda self: 1, _refuse_change)
    clamp = property(lambda self: 0, _refuse_change)

    def __init__(self, prec: int = 28, rounding: str = "ROUND_HALF_EVEN") -> None:
        self.prec, self.rounding = prec, rounding

    def copy(self) -> "Context":
        return Context(self.prec, self.rounding)


# As in CPython, a context is made at its first use, and tasks share only one that their creator has used.
contexts = [None]
task_locals.append(contexts)


def getcontext() -> Context:
    if contexts[-1] is None:
        contexts[-1] = Context()
    return contexts[-1]


def setcontext(context: Context) -> None:
    contexts[-1] = context


class localcontext:
    def __init__(self, ctx: Context | None = None, *, prec: int | None = None, rounding: str | None = None) -> None:
        current = getcontext()
        base = ctx or current
        self.context = Context(prec or base.prec, rounding or base.rounding)

    def __enter__(self) -> Context:
        contexts.append(self.context)
        return self.context

    def __exit__(self, *error: object) -> None:
        contexts.pop()
