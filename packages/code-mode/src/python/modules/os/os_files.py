"""`os`. Monty's own functions take only its own kind of path."""

import native.os as os
from file_objects import native as _native
from os_path import isdir, islink, join


def getenv(key: str, default: object = None) -> object:
    value = os.getenv(key)
    return default if value is None else value


def getcwd() -> str:
    return str(_native(".").absolute())


def listdir(path: object = ".") -> list:
    return [each.name for each in _native(path).iterdir()]


def stat(path: object) -> object:
    return _native(path).stat()


def mkdir(path: object, mode: int = 0o777) -> None:
    _native(path).mkdir()


def makedirs(name: object, mode: int = 0o777, exist_ok: bool = False) -> None:
    _native(name).mkdir(parents=True, exist_ok=exist_ok)


def remove(path: object) -> None:
    _native(path).unlink()


unlink = remove


def rmdir(path: object) -> None:
    _native(path).rmdir()


def rename(src: object, dst: object) -> None:
    _native(src).rename(_native(dst))


replace = rename


def walk(top: object, topdown: bool = True, onerror: object = None, followlinks: bool = False) -> object:
    top = join(top)
    # With files off, this raises.
    isdir(top)
    try:
        names = listdir(top)
    except OSError as error:
        if onerror is not None:
            onerror(error)
        return
    directories, files = [], []
    for name in names:
        (directories if isdir(join(top, name)) else files).append(name)
    if topdown:
        yield top, directories, files
    for name in directories:
        if followlinks or not islink(join(top, name)):
            yield from walk(join(top, name), topdown, onerror, followlinks)
    if not topdown:
        yield top, directories, files
