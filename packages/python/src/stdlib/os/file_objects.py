"""`open`. A file is read whole when it is opened, since Monty cannot reach the host from `__next__`."""

import native.pathlib as pathlib
import native.re as re
from text_codecs import codec, decode, encode

BUFFER_CHARS = 65536


def fspath(path: object) -> str:
    if type(path) is str:
        return path
    if hasattr(path, "__fspath__"):
        return path.__fspath__()
    raise TypeError(f"expected str, bytes or os.PathLike object, not {type(path).__name__}")


def native(path: object) -> object:
    return pathlib.Path(fspath(path))


class File:
    # Set where the file is text over a stream of bytes, as `io.TextIOWrapper` makes it.
    buffer = None

    def __init__(self, name: str, mode: str, encoding: str | None, errors: str | None, newline: str | None) -> None:
        self.name = name
        self.mode = mode
        self.encoding = encoding or "utf-8"
        self.closed = self._is_buffered = False
        self._codec = None if "b" in mode else codec(encoding)
        self._errors = errors or "strict"
        self._newline = newline
        self._empty = "" if self._codec else b""
        self._lines = self._data = self._appender = None
        self._is_writable = "r" not in mode
        self._pending = []
        self._pending_size = 0
        self._is_start = True

    def _check(self, reads: bool | None = None) -> None:
        if self.closed:
            raise ValueError("I/O operation on closed file.")
        if reads is not None and not (self.readable() if reads else self._is_writable):
            raise OSError("not readable" if reads else "not writable")

    def _whole(self) -> object:
        if self.buffer is not None:
            self._data = self.buffer.read()
        if not self._codec:
            return self._data
        text = decode(self._data, self._codec, self._errors)
        return text.replace("\r\n", "\n").replace("\r", "\n") if self._newline is None else text

    def _unread(self) -> list:
        """The lines that are left, last first."""
        self._check(True)
        if self._lines is None:
            whole = self._whole()
            if self._newline == "" and "\r" in whole:
                # Monty's `splitlines` breaks only at \r and \n, as a file does.
                lines = whole.splitlines(True)
            else:
                end = (self._newline or "\n") if self._codec else b"\n"
                *lines, last = whole.split(end)
                lines = [line + end for line in lines] + ([last] if last else [])
            self._lines = lines[::-1]
        return self._lines

    def read(self, size: int | None = -1) -> object:
        if size is None or size < 0:
            if self._lines is None:
                self._check(True)
                whole = self._whole()
                self._lines = []
                return whole
            return self._empty.join(self.readlines())
        parts = [self.readline(size)]
        while parts[-1] and (size := size - len(parts[-1])):
            parts.append(self.readline(size))
        return self._empty.join(parts)

    def readline(self, size: int = -1) -> object:
        lines = self._unread()
        line = lines.pop() if lines else self._empty
        if 0 <= size < len(line):
            # Half of a line end no longer ends the line.
            is_half = self._newline == "\r\n" and line[size:] == "\n" and lines
            lines.append(line[size:] + (lines.pop() if is_half else self._empty))
            return line[:size]
        return line

    def readlines(self) -> list:
        lines = self._unread()[::-1]
        self._lines = []
        return lines

    def __iter__(self) -> "File":
        return self

    def __next__(self) -> object:
        lines = self._lines or self._unread()
        if not lines:
            raise StopIteration
        return lines.pop()

    def seek(self, offset: int, whence: int = 0) -> int:
        if offset or whence or not self.readable():
            raise NotImplementedError("Only `seek(0)` while reading is supported. Call `read()`, and slice the result.")
        if self.buffer is not None:
            self.flush()
            self.buffer.seek(0)
            self._is_start = True
        self._lines = None
        return 0

    def write(self, data: object) -> int:
        self._check(False)
        if type(data) is not type(self._empty):
            raise TypeError(f"write() argument must be {type(self._empty).__name__}, not {type(data).__name__}")
        self._pending.append(self._encode(data))
        self._pending_size += len(data)
        # Outside `with`, nothing would write the buffer of a file that is never closed.
        if not self._is_buffered or self._pending_size > BUFFER_CHARS:
            self.flush()
        return len(data)

    def _encode(self, data: object) -> bytes:
        if self._codec:
            data = encode(data.replace("\n", self._newline or "\n"), self._codec, self._errors, self._is_start)
        self._is_start = False
        return data

    _mcm_takes_parts = True

    def writelines(self, lines: object) -> None:
        for line in lines:
            self.write(line)

    def flush(self) -> None:
        self._check()
        pending = self._pending
        self._pending = []
        self._pending_size = 0
        if pending:
            self._appender.write(b"".join(pending))

    def readable(self) -> bool:
        return "r" in self.mode

    def writable(self) -> bool:
        return self._is_writable

    def detach(self) -> object:
        if self.buffer is None:
            raise NotImplementedError("`detach` is not supported on a file. Open it again in a binary mode.")
        self.flush()
        self.closed = True
        return self.buffer

    def close(self) -> None:
        if not self.closed:
            self.flush()
            if self.buffer is not None:
                self.buffer.close()
        self.closed = True
        self._lines = self._data = None

    def __enter__(self) -> "File":
        self._check()
        self._is_buffered = True
        return self

    def __exit__(self, *error: object) -> None:
        self.close()

    def __repr__(self) -> str:
        return f"<file name={self.name!r} mode={self.mode!r}>"


def create(name: str, mode: str, encoding: str | None, errors: str | None, newline: str | None) -> File:
    if "+" in mode:
        raise NotImplementedError('Modes with "+" are not supported. Read the file, then open it again with "w".')
    if not re.fullmatch("[rwax][bt]?|[bt][rwax]", mode):
        raise ValueError(f"invalid mode: {mode!r}")
    if newline not in (None, "", "\n", "\r", "\r\n"):
        raise ValueError(f"illegal newline value: {newline}")
    if "b" in mode and (encoding or errors or newline is not None):
        raise ValueError(f"binary mode doesn't take {'an encoding' if encoding else 'an errors' if errors else 'a newline'} argument")
    return File(name, mode, encoding, errors, newline)


def open_file(file: object, mode: str = "r", buffering: int = -1, encoding: str | None = None, errors: str | None = None, newline: str | None = None) -> File:
    opened = create(fspath(file), mode, encoding, errors, newline)
    path = native(file)
    if "r" in mode:
        opened._data = path.read_bytes()
        return opened
    if "x" in mode and (path.exists() or path.is_symlink()):
        raise FileExistsError(f"[Errno 17] File exists: {opened.name!r}")
    if "a" not in mode:
        path.write_bytes(b"")
    opened._appender = path.open("ab")
    if "a" in mode and opened._codec in ("utf8sig", "utf16", "utf32"):
        opened._is_start = path.stat().st_size == 0
    return opened
