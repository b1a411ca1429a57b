"""`io.BytesIO`, and text over it."""

from file_objects import create


class BytesIO:
    """Writes at the end are kept apart until something reads them, so that many small ones take linear time."""

    def __init__(self, initial_bytes: bytes | None = b"") -> None:
        self._parts = []
        self._size = self._at = 0
        self.closed = False
        self._mcm_value = "<BytesIO: call getvalue() for its bytes>"
        self.write(b"" if initial_bytes is None else initial_bytes)
        self._at = 0

    def _check(self) -> bool:
        if self.closed:
            raise ValueError("I/O operation on closed file.")
        return True

    readable = _check
    writable = _check
    seekable = _check

    def getvalue(self) -> bytes:
        self._check()
        if len(self._parts) != 1:
            self._parts = [b"".join(self._parts)]
        return self._parts[0]

    def write(self, data: bytes, /) -> int:
        self._check()
        if type(data) is not bytes:
            raise TypeError(f"a bytes-like object is required, not '{type(data).__name__}'")
        if not data:
            return 0
        if self._at == self._size:
            self._parts.append(data)
        else:
            old = self.getvalue()
            self._parts = [old[: self._at].ljust(self._at, b"\0"), data, old[self._at + len(data) :]]
        self._at += len(data)
        self._size = max(self._size, self._at)
        return len(data)

    _mcm_takes_parts = True

    def writelines(self, lines: object, /) -> None:
        for line in lines:
            self.write(line)

    def read(self, size: int | None = -1, /) -> bytes:
        data = self.getvalue()[self._at : None if size is None or size < 0 else self._at + size]
        self._at += len(data)
        return data

    read1 = read

    def readline(self, size: int | None = -1, /) -> bytes:
        length = max((self.getvalue().find(b"\n", self._at) + 1 or self._size) - self._at, 0)
        return self.read(length if size is None or size < 0 else min(size, length))

    def readlines(self) -> list:
        return list(self)

    def tell(self) -> int:
        self._check()
        return self._at

    def seek(self, offset: int, whence: int = 0, /) -> int:
        if whence not in (0, 1, 2):
            raise ValueError(f"invalid whence ({whence}, should be 0, 1 or 2)")
        if offset < 0 and whence == 0:
            raise ValueError(f"negative seek value {offset}")
        self._at = max((0, self.tell(), self._size)[whence] + offset, 0)
        return self._at

    def truncate(self, size: int | None = None, /) -> int:
        size = self._at if size is None else size
        if size < 0:
            raise ValueError(f"negative size value {size}")
        self._parts = [self.getvalue()[:size]]
        self._size = min(size, self._size)
        return size

    def __copy__(self, memo: dict | None = None) -> "BytesIO":
        twin = BytesIO(self.getvalue())
        twin.seek(self._at)
        return twin

    __deepcopy__ = __copy__

    def flush(self) -> None:
        self._check()

    def close(self) -> None:
        self.closed = True
        self._parts = []

    def __iter__(self) -> "BytesIO":
        return self

    def __next__(self) -> bytes:
        if line := self.readline():
            return line
        raise StopIteration

    def __enter__(self) -> "BytesIO":
        self._check()
        return self

    def __exit__(self, *error: object) -> None:
        self.close()


def TextIOWrapper(
    buffer: object, encoding: str | None = None, errors: str | None = None, newline: str | None = None,
    line_buffering: bool = False, write_through: bool = False,
) -> object:
    if not hasattr(buffer, "seek"):
        raise NotImplementedError("`TextIOWrapper` is supported only over a `BytesIO` or a binary file.")
    text = create(getattr(buffer, "name", ""), "r" if buffer.readable() else "w", encoding, errors, newline)
    text.buffer = text._appender = buffer
    text._is_writable = buffer.writable()
    text._is_start = type(buffer) is not BytesIO or buffer.tell() == 0
    return text
