"""`print` to somewhere else."""


class Stream:
    def __init__(self, name: str) -> None:
        self._mcm_value = name

    def write(self, text: str) -> int:
        # A run has one output, and a script's warnings are for the same reader.
        print(text, end="")
        return len(text)

    def writelines(self, lines: object) -> None:
        self.write("".join(lines))

    def flush(self) -> None:
        pass

    def isatty(self) -> bool:
        return False

    def reconfigure(self, **_: object) -> None:
        # The output is text, so it has no encoding or buffer to set.
        pass


stdout = Stream("<stdout>")
stderr = Stream("<stderr>")


def print_to(*values: object, sep: str | None = " ", end: str | None = "\n", file: object = None, flush: bool = False) -> None:
    write = (stdout if file is None else file).write
    for place, value in enumerate(values):
        if place:
            write(" " if sep is None else sep)
        write(str(value))
    write("\n" if end is None else end)
