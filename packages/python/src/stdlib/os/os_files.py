"""`os`. Monty's own functions take only its own kind of path."""

import native.os as os
from file_objects import native as _native
from os_path import isdir, join


def getenv(key: str, default: object = None) -> object:
    value = os.getenv(key)
    return default if value is None else value


def getcwd() -> str:
    return str(_native(".").absolute())


def listdir(path: object = ".") -> list:
    return [each.name for each in _native(path).iterdir()]


def stat(path: object) -> object:
    return _native(path).stat()


def _stat_field(name: str) -> object:
    """The host sends a whole second as an int, and keeps owners and inodes to itself."""

    def read(value: object) -> object:
        if not (isinstance(value, tuple) and hasattr(value, "st_nlink")):
            return getattr(value, name)
        if not name.endswith("time"):
            raise NotImplementedError(f"`{name}` is not supported here. To tell files apart, use `os.path.realpath`.")
        return float(getattr(value, name))

    return read


_st_atime = _stat_field("st_atime")
_st_ctime = _stat_field("st_ctime")
_st_dev = _stat_field("st_dev")
_st_gid = _stat_field("st_gid")
_st_ino = _stat_field("st_ino")
_st_mtime = _stat_field("st_mtime")
_st_uid = _stat_field("st_uid")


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


def _scan_tree(top: str, follows: bool) -> object:
    """A directory's subdirectories, each with its own tree, and its files. Or why it cannot be listed."""
    try:
        entries = _mcm_scan(top)
    except OSError as error:
        return error
    trees = {
        name: _scan_tree(join(top, name), follows) if follows or not is_link else None
        for name, is_directory, is_link in entries
        if is_directory
    }
    return trees, [name for name, is_directory, _ in entries if not is_directory]


def _visit(top: str, tree: object, topdown: bool, onerror: object) -> object:
    if type(tree) is not tuple:
        if tree is not None and onerror is not None:
            onerror(tree)
        return
    directories = list(tree[0])
    if topdown:
        yield top, directories, tree[1]
    for name in directories:
        yield from _visit(join(top, name), tree[0].get(name), topdown, onerror)
    if not topdown:
        yield top, directories, tree[1]


def walk(top: object, topdown: bool = True, onerror: object = None, followlinks: bool = False) -> object:
    # With files off, this raises.
    isdir(top)
    # A generator cannot reach the host, so the tree is read first.
    return _visit(join(top), _scan_tree(join(top), followlinks), topdown, onerror)
