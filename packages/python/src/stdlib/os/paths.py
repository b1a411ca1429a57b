"""`pathlib`. Monty's own path cannot be sorted, and gets some names and suffixes wrong."""

from file_objects import create, native, open_file
from fnmatch import fnmatch
from globbing import _expand
from os_files import listdir, rename
from os_path import _names, _root, join, realpath


class PosixPath:
    def __init__(self, *segments: object) -> None:
        # CPython 3.11 takes the `str` of an enum's member, which need not be its value.
        text = join("", *[str(each) if type(each) is not str and hasattr(each, "_mcm_mixed") and type(each._value_) is str else each for each in segments])
        root, names = _root(text), _names(text)
        self.anchor = self.root = root
        self.parts = tuple([root] + names if root else names)
        self._mcm_value = root + "/".join(names) or "."
        self.name = name = names[-1] if names else ""
        dot = name.rfind(".")
        self.suffix = name[dot:] if 0 < dot < len(name) - 1 else ""
        self.stem = name.removesuffix(self.suffix)
        self.suffixes = [] if name.endswith(".") else ["." + each for each in name.lstrip(".").split(".")[1:]]

    def __fspath__(self) -> str:
        return self._mcm_value

    def __str__(self) -> str:
        return self._mcm_value

    def as_posix(self) -> str:
        return self._mcm_value

    def __repr__(self) -> str:
        return f"PosixPath({self._mcm_value!r})"

    def __eq__(self, other: object) -> bool:
        return type(other) is PosixPath and self.parts == other.parts

    def __hash__(self) -> int:
        return hash(self._mcm_value)

    def __lt__(self, other: object) -> bool:
        return self.parts < other.parts if type(other) is PosixPath else NotImplemented

    def __le__(self, other: object) -> bool:
        return self.parts <= other.parts if type(other) is PosixPath else NotImplemented

    def __truediv__(self, other: object) -> "PosixPath":
        return PosixPath(self, other)

    def __rtruediv__(self, other: object) -> "PosixPath":
        return PosixPath(other, self)

    def joinpath(self, *others: object) -> "PosixPath":
        return PosixPath(self, *others)

    @property
    def parent(self) -> "PosixPath":
        return PosixPath(*self.parts[:-1]) if self.name else self

    @property
    def parents(self) -> tuple:
        return (self.parent, *self.parent.parents) if self.name else ()

    def with_name(self, name: str) -> "PosixPath":
        if not self.name:
            raise ValueError(f"{self!r} has an empty name")
        if name in ("", ".") or "/" in name:
            raise ValueError(f"Invalid name {name!r}")
        return PosixPath(self.parent, name)

    def with_stem(self, stem: str) -> "PosixPath":
        return self.with_name(stem + self.suffix)

    def with_suffix(self, suffix: str) -> "PosixPath":
        if suffix[:1] not in ("", ".") or suffix == "." or "/" in suffix:
            raise ValueError(f"Invalid suffix {suffix!r}")
        return self.with_name(self.stem + suffix)

    def is_absolute(self) -> bool:
        return self.root != ""

    def is_relative_to(self, other: object) -> bool:
        other = PosixPath(other)
        return self.root == other.root and self.parts[: len(other.parts)] == other.parts

    def relative_to(self, other: object) -> "PosixPath":
        if not self.is_relative_to(other):
            raise ValueError(f"{str(self)!r} is not in the subpath of {str(other)!r}")
        return PosixPath(*self.parts[len(PosixPath(other).parts) :])

    def match(self, pattern: str) -> bool:
        wanted = PosixPath(pattern)
        if not wanted.parts:
            raise ValueError("empty pattern")
        parts = self.parts if wanted.root else self.parts[-len(wanted.parts) :]
        return len(parts) == len(wanted.parts) and all([fnmatch(a, b) for a, b in zip(parts, wanted.parts)])

    @staticmethod
    def cwd() -> "PosixPath":
        return PosixPath().absolute()

    def absolute(self) -> "PosixPath":
        return self if self.root else PosixPath(native(self).absolute())

    def resolve(self, strict: bool = False) -> "PosixPath":
        if strict:
            self.stat()
        return PosixPath(realpath(self))

    def exists(self) -> bool:
        return native(self).exists()

    def is_file(self) -> bool:
        return native(self).is_file()

    def is_dir(self) -> bool:
        return native(self).is_dir()

    def is_symlink(self) -> bool:
        return native(self).is_symlink()

    def stat(self) -> object:
        return native(self).stat()

    def iterdir(self) -> object:
        return iter([PosixPath(self, name) for name in listdir(self)])

    def glob(self, pattern: str) -> object:
        if pattern[:1] in ("", "/"):
            raise (NotImplementedError if pattern else ValueError)(f"Unacceptable pattern: {pattern!r}")
        parts = _names(pattern) + ([""] if pattern.endswith(("/", "**")) else [])
        return iter([PosixPath(path) for path in dict.fromkeys(_expand(str(self), parts, True, True))])

    def rglob(self, pattern: str) -> object:
        return self.glob("**/" + pattern)

    def open(self, *args: object, **kwargs: object) -> object:
        return open_file(self, *args, **kwargs)

    def read_bytes(self) -> bytes:
        return native(self).read_bytes()

    def read_text(self, encoding: str | None = None, errors: str | None = None, newline: str | None = None) -> str:
        return open_file(self, "r", -1, encoding, errors, newline).read()

    def write_bytes(self, data: bytes) -> int:
        return native(self).write_bytes(data)

    def write_text(self, data: str, encoding: str | None = None, errors: str | None = None, newline: str | None = None) -> int:
        if type(data) is not str:
            raise TypeError(f"data must be str, not {type(data).__name__}")
        self.write_bytes(create("", "w", encoding, errors, newline)._encode(data))
        return len(data)

    def touch(self, mode: int = 0o666, exist_ok: bool = True) -> None:
        open_file(self, "ab" if exist_ok else "xb")

    def mkdir(self, mode: int = 0o777, parents: bool = False, exist_ok: bool = False) -> None:
        try:
            native(self).mkdir(exist_ok=exist_ok)
        except FileNotFoundError:
            if not parents or not self.name:
                raise
            self.parent.mkdir(mode, True, True)
            self.mkdir(mode, False, exist_ok)

    def rmdir(self) -> None:
        native(self).rmdir()

    def unlink(self, missing_ok: bool = False) -> None:
        try:
            native(self).unlink()
        except FileNotFoundError:
            if not missing_ok:
                raise

    def rename(self, target: object) -> "PosixPath":
        rename(self, target)
        return PosixPath(target)

    def replace(self, target: object) -> "PosixPath":
        return self.rename(target)
