"""URLs in parts. The results are Monty's own named tuples, and the table adds `hostname` and the rest."""

import native.collections as collections
import native.re as re
from ip_text import read_v6

ParseResult = collections.namedtuple("ParseResult", "scheme netloc path params query fragment")
SplitResult = collections.namedtuple("SplitResult", "scheme netloc path query fragment")
DefragResult = collections.namedtuple("DefragResult", "url fragment")

_HIERARCHICAL = ["", *"file ftp gopher http https imap mms nntp prospero rtsp rtsps rtspu sftp shttp svn svn+ssh wais ws wss".split()]
_WITH_HOST = [*_HIERARCHICAL, *"git git+ssh nfs rsync snews telnet".split()]
_WITH_PARAMS = ["", *"ftp hdl http https imap mms prospero rtsp rtsps rtspu sftp shttp sip sips tel".split()]


def urlsplit(url: str, scheme: str = "", allow_fragments: bool = True) -> tuple:
    # CPython takes a missing URL for empty bytes.
    if url is None:
        return SplitResult(*[b""] * 5)
    url = re.sub(r"^[\x00- ]+|[\t\r\n]", "", url)
    own, netloc, rest = re.match("(?s)(?:([A-Za-z][A-Za-z0-9+.-]*):)?(?://([^/?#]*))?(.*)", url).groups()
    if netloc and ("[" in netloc) != ("]" in netloc):
        raise ValueError("Invalid IPv6 URL")
    if netloc and "[" in netloc:
        host = netloc.partition("[")[2].partition("]")[0]
        if read_v6(host.partition("%")[0]) is None and not re.fullmatch(r"v[0-9A-Fa-f]+\..+", host):
            raise ValueError(f"{host!r} does not appear to be an IPv6 address")
    rest, _, fragment = rest.partition("#") if allow_fragments else (rest, "", "")
    path, _, query = rest.partition("?")
    return SplitResult(own.lower() if own else scheme, netloc or "", path, query, fragment)


def urlparse(url: str, scheme: str = "", allow_fragments: bool = True) -> tuple:
    if url is None:
        return ParseResult(*[b""] * 6)
    scheme, netloc, path, query, fragment = urlsplit(url, scheme, allow_fragments)
    folder, slash, name = path.rpartition("/")
    name, _, params = name.partition(";") if scheme in _WITH_PARAMS else (name, "", "")
    return ParseResult(scheme, netloc, folder + slash + name, params, query, fragment)


def _after(mark: str, text: str | None) -> str:
    return mark + text if text else ""


def urlunsplit(components: object) -> str:
    scheme, netloc, path, query, fragment = components
    path = path or ""
    if netloc or (scheme and scheme in _WITH_HOST and not path.startswith("//")):
        path = "//" + (netloc or "") + (path if path.startswith("/") else _after("/", path))
    return (scheme + ":" if scheme else "") + path + _after("?", query) + _after("#", fragment)


def urlunparse(components: object) -> str:
    scheme, netloc, path, params, query, fragment = components
    return urlunsplit((scheme, netloc, (path or "") + _after(";", params), query, fragment))


def urldefrag(url: str) -> tuple:
    parts = urlparse(url)
    return DefragResult(urlunparse(parts._replace(fragment="")) if "#" in url else url, parts.fragment)


def urljoin(base: str, url: str, allow_fragments: bool = True) -> str:
    if not base or not url:
        return base or url
    old = urlparse(base, "", allow_fragments)
    new = urlparse(url, old.scheme, allow_fragments)
    if new.scheme != old.scheme or new.scheme not in _HIERARCHICAL:
        return url
    if new.netloc:
        return urlunparse(new)
    if not new.path and not new.params:
        return urlunparse(old._replace(query=new.query or old.query, fragment=new.fragment))
    steps = new.path.split("/")
    if not new.path.startswith("/"):
        steps = (old.path.split("/")[:-1] if old.path else [""]) + steps
        steps = [step for at, step in enumerate(steps) if step or at in (0, len(steps) - 1)]
    kept = []
    for step in steps:
        kept = kept[:-1] if step == ".." else kept if step == "." else [*kept, step]
    path = "/".join(kept + [""] * (steps[-1] in (".", "..")))
    return urlunparse(new._replace(netloc=old.netloc, path=path or "/"))


def _authority(value: object) -> dict | None:
    if type(value) is not ParseResult and type(value) is not SplitResult:
        return None
    user, at, address = (value.netloc or "").rpartition("@")
    name, colon, password = user.partition(":")
    inside, plain, port = re.match(r"(?:[^\[]*\[([^\]]*)[^:]*|([^:]*)):?(.*)", address).groups()
    host, percent, zone = (inside or plain or "").partition("%")
    return {"username": name if at else None, "password": password if colon else None, "hostname": host.lower() + percent + zone or None, "port": port}


def _reader(name: str) -> object:
    return lambda value: parts[name] if (parts := _authority(value)) else getattr(value, name)


_hostname = _reader("hostname")
_username = _reader("username")
_password = _reader("password")


def _port(value: object) -> int | None:
    if not (parts := _authority(value)):
        return value.port
    port = parts["port"]
    if port and not (port.isascii() and port.isdigit() and int(port) < 65536):
        raise ValueError(f"Port could not be cast to an integer from 0 to 65535: {port!r}")
    return int(port) if port else None


def _geturl(value: object) -> str:
    return urlunparse(value) if type(value) is ParseResult else urlunsplit(value) if type(value) is SplitResult else value.geturl()
