"""Files in memory."""

import native.re as re

SEEK_SET = 0
SEEK_CUR = 1
SEEK_END = 2


class StringIO:
    """Monty slices a string in linear time, so writes at the end are kept apart and lines are split once."""

    def __init__(self, initial_value: str | None = "", newline: str | None = "\n") -> None:
        if newline not in (None, "", "\n", "\r", "\r\n"):
            raise ValueError(f"illegal newline value: {newline!r}")
        self._newline = newline
        self._parts = []
        self._size = 0
        self._at = 0
        self._lines = None
        self.closed = False
        self._mcm_value = "<StringIO: call getvalue() for its text>"
        self.write("" if initial_value is None else initial_value)
        self._at = 0

    def _check(self) -> bool:
        if self.closed:
            raise ValueError("I/O operation on closed file")
        return True

    readable = _check
    writable = _check
    seekable = _check

    def getvalue(self) -> str:
        self._check()
        self._parts = ["".join(self._parts)]
        return self._parts[0]

    def write(self, text: str, /) -> int:
        self._check()
        if type(text) is not str:
            raise TypeError(f"string argument expected, got '{type(text).__name__}'")
        count = len(text)
        if self._newline is None:
            text = text.replace("\r\n", "\n").replace("\r", "\n")
        elif "\r" in self._newline:
            text = text.replace("\n", self._newline)
        if self._at == self._size:
            self._parts.append(text)
        elif text:
            old = self.getvalue()
            self._parts = [old[: self._at].ljust(self._at, "\0"), text, old[self._at + len(text) :]]
        if text:
            self._at += len(text)
            self._size = max(self._size, self._at)
            self._lines = None
        return count

    _mcm_takes_parts = True

    def writelines(self, lines: object, /) -> None:
        for line in lines:
            self.write(line)

    def read(self, size: int | None = -1, /) -> str:
        text = self.getvalue()[self._at : None if size is None or size < 0 else self._at + size]
        self.seek(self._at + len(text))
        return text

    def readline(self, size: int | None = -1, /) -> str:
        if self._lines is None or self.closed:
            ending = {"": r"\r\n?|\n", None: "\n"}.get(self._newline, self._newline)
            self._lines = re.findall(f"(?s).*?(?:{ending})|.+", self.getvalue()[self._at :])[::-1]
        line = self._lines.pop() if self._lines else ""
        if size is not None and 0 <= size < len(line):
            return self.read(size)
        self._at += len(line)
        return line

    def readlines(self) -> list:
        return list(self)

    def tell(self) -> int:
        self._check()
        return self._at

    def seek(self, offset: int, whence: int = 0, /) -> int:
        if whence and offset:
            raise OSError("Can't do nonzero cur-relative seeks")
        if offset < 0:
            raise ValueError(f"Negative seek position {offset}")
        self._at = (offset, self.tell(), self._size)[whence]
        self._lines = None
        return self._at

    def truncate(self, size: int | None = None, /) -> int:
        size = self._at if size is None else size
        self._parts = [self.getvalue()[:size]]
        self._size = min(size, self._size)
        self._lines = None
        return size

    def __copy__(self, memo: dict | None = None) -> "StringIO":
        twin = StringIO("", self._newline)
        twin._parts = [self.getvalue()]
        twin._size = self._size
        twin._at = self._at
        return twin

    __deepcopy__ = __copy__

    def flush(self) -> None:
        pass

    def close(self) -> None:
        self.closed = True

    def __iter__(self) -> "StringIO":
        return self

    def __next__(self) -> str:
        if line := self.readline():
            return line
        raise StopIteration

    def __enter__(self) -> "StringIO":
        return self

    def __exit__(self, *error: object) -> None:
        self.closed = True
