"""Compiled patterns. Each keeps a native one for every kind of text that it has met."""

import native.re as re
from re_match import Match as _Match, fill
from re_syntax import Syntax, template
from runtime import as_function, is_callable

U = 32
UNICODE = U
X = 64
VERBOSE = X


class Pattern:
    def __init__(self, pattern: str, flags: int) -> None:
        if type(pattern) is bytes:
            raise NotImplementedError('A bytes pattern is not supported here. Decode bytes first, with "latin-1".')
        if type(pattern) is not str:
            raise TypeError("first argument must be string or compiled pattern")
        syntax = self._syntax = Syntax(pattern, flags, 0, False)
        self.pattern = pattern
        self.groups = syntax.groups
        self.groupindex = syntax.names
        self.flags = syntax.flags if syntax.flags & 256 else syntax.flags | 32
        self._simple = re.compile(syntax.text, syntax.flags & 26)
        self._variants = {(0, False, "", ""): self._simple}
        self._templates = {}
        self._mcm_value = repr(self)

    def _native(self, string: str, before: str = "", after: str = "") -> re.Pattern:
        if not isinstance(string, str):
            raise TypeError(f"expected string or bytes-like object, got '{type(string).__name__}'")
        mode = 0 if string.isascii() else 2 if re.search(r"[\w~~[\p{L}\p{N}_]]", string) else 1
        key = (mode, "$" in self.pattern and string.endswith("\n"), before, after)
        if key not in self._variants:
            build = lambda counts: re.compile(f"{before}(?:{Syntax(self.pattern, self.flags, mode, key[1], counts).text}){after}", self.flags & 26)
            try:
                self._variants[key] = build(False)
            except re.error:
                self._variants[key] = build(True)
        return self._variants[key]

    def _at(self, string: str, pos: int, endpos: int | None, skip: str, after: str = "") -> object:
        """The slice keeps as much before `pos` as the pattern can see. `after` may ask for a match that moves on."""
        pos = min(max(pos, 0), len(string))
        kept = min(pos, self._syntax.reach)
        if endpos is not None and max(endpos, 0) < pos:
            return None
        part, head = string[pos - kept : endpos and max(endpos, 0)], r"\A(?s:.{" + str(kept) + "}"
        found = self._native(part, head + skip + r")\K", f"(?<!{head}))" if after == "moved" else after).search(part)
        return found and _Match(found, string, pos - kept)

    def search(self, string: str, pos: int = 0, endpos: int | None = None) -> object:
        if pos or endpos is not None:
            return self._at(string, pos, endpos, ".*?")
        simple = type(string) is str and string.isascii() and not string.endswith("\n")
        return (self._simple if simple else self._native(string)).search(string)

    def match(self, string: str, pos: int = 0, endpos: int | None = None) -> object:
        if pos or endpos is not None:
            return self._at(string, pos, endpos, "")
        simple = type(string) is str and string.isascii() and not string.endswith("\n")
        return (self._simple if simple else self._native(string)).match(string)

    def fullmatch(self, string: str, pos: int = 0, endpos: int | None = None) -> object:
        if pos or endpos is not None:
            return self._at(string, pos, endpos, "", r"\z")
        return self._native(string).fullmatch(string)

    def _all(self, string: str, pos: int = 0, endpos: int | None = None) -> list:
        native = self._native(string)
        if not (pos or endpos is not None or self._syntax.irregular):
            return native.finditer(string)
        # Rust skips an empty match that touches the previous one, and never looks twice at one place.
        known = {} if pos or endpos is not None else {each.span(): each for each in native.finditer(string)}
        if len(known) > 20 and not self._syntax.reluctant:
            # Slices of a long text are slow, and one look ahead from each place finds what was skipped.
            starts, ends = {span[0] for span in known}, {span[1] for span in known}
            for each in self._native(string, "(?=", ")").finditer(string):
                if each.end() in ends and each.end() not in starts:
                    known[each.span()] = each
            return [known[span] for span in sorted(known)]
        matches, after, is_whole = [], "", not pos and endpos is None and len(string) < 1000
        while found := self._at(string, pos, endpos, ".*?", after):
            start, pos = found.span()
            if is_whole and (start, pos) not in known:
                # Found again in the whole text, it is a native match, which takes `m[1]` without any help.
                found = self._native(string, rf"\A(?s:.{{{start}}})\K", rf"(?<=\A(?s:.{{{pos}}}))").search(string)
            matches.append(known.get((start, pos), found))
            after = "moved" if start == pos else ""
        return matches

    def finditer(self, string: str, pos: int = 0, endpos: int | None = None) -> object:
        return iter(self._all(string, pos, endpos))

    def findall(self, string: str, pos: int = 0, endpos: int | None = None) -> list:
        if not (pos or endpos is not None or self._syntax.irregular):
            return self._native(string).findall(string)
        matches = self._all(string, pos, endpos)
        if self.groups < 2:
            return [each.group(self.groups) or "" for each in matches]
        return [tuple([text or "" for text in each.groups()]) for each in matches]

    def _cut(self, string: str, count: int) -> tuple:
        """The first matches, and the text around them."""
        matches = self._all(string)[: max(count, 0) if count else None]
        if not matches:
            return [], [string]
        if not self._syntax.irregular:
            return matches, self._native(string).split(string, count)
        edges = [0, *[edge for each in matches for edge in each.span()], len(string)]
        chars = list(string)
        return matches, ["".join(chars[edges[at] : edges[at + 1]]) for at in range(0, len(edges), 2)]

    def split(self, string: str, maxsplit: int = 0) -> list:
        if not (self.groups or self._syntax.irregular):
            return self._native(string).split(string, maxsplit)
        matches, gaps = self._cut(string, maxsplit)
        return [part for each, gap in zip(matches, gaps) for part in (gap, *each.groups())] + gaps[-1:]

    def subn(self, repl: object, string: str, count: int = 0) -> tuple:
        if is_callable(repl):
            replace = as_function(repl)
        else:
            parts = template(repl, self.groups, self.groupindex)
            replace = lambda found: fill(found, parts)
        matches, gaps = self._cut(string, count)
        pieces = [part for each, gap in zip(matches, gaps) for part in (gap, replace(each)) if part is not None]
        return "".join(pieces + gaps[-1:]), len(matches)

    def sub(self, repl: object, string: str, count: int = 0) -> str:
        if type(repl) is not str or self._syntax.irregular:
            return self.subn(repl, string, count)[0]
        if "\\" in repl:
            if repl not in self._templates:
                parts = template(repl, self.groups, self.groupindex)
                self._templates = {repl: "".join([f"\\g<{part}>" if type(part) is int else part.replace("\\", "\\\\") for part in parts])}
            repl = self._templates[repl]
        return self._native(string).sub(repl, string, count)

    def __repr__(self) -> str:
        names = {2: "IGNORECASE", 8: "MULTILINE", 16: "DOTALL", 64: "VERBOSE", 256: "ASCII"}
        flags = "|".join([f"re.{name}" for bit, name in names.items() if self.flags & bit])
        return f"re.compile({self.pattern!r}{', ' if flags else ''}{flags})"


_cache = {}


def compile(pattern: object, flags: int = 0) -> Pattern:
    if found := _cache.get((pattern, flags)):
        return found
    if type(pattern) is Pattern:
        if flags:
            raise ValueError("cannot process flags argument with a compiled pattern")
        return pattern
    if len(_cache) >= 256:
        purge()
    found = _cache[pattern, flags] = Pattern(pattern, flags)
    return found


def purge() -> None:
    _cache.clear()


def search(pattern: object, string: str, flags: int = 0) -> object:
    return compile(pattern, flags).search(string)


def match(pattern: object, string: str, flags: int = 0) -> object:
    return compile(pattern, flags).match(string)


def fullmatch(pattern: object, string: str, flags: int = 0) -> object:
    return compile(pattern, flags).fullmatch(string)


def findall(pattern: object, string: str, flags: int = 0) -> list:
    return compile(pattern, flags).findall(string)


def finditer(pattern: object, string: str, flags: int = 0) -> object:
    return compile(pattern, flags).finditer(string)


def split(pattern: object, string: str, maxsplit: int = 0, flags: int = 0) -> list:
    return compile(pattern, flags).split(string, maxsplit)


def sub(pattern: object, repl: object, string: str, count: int = 0, flags: int = 0) -> str:
    return compile(pattern, flags).sub(repl, string, count)


def subn(pattern: object, repl: object, string: str, count: int = 0, flags: int = 0) -> tuple:
    return compile(pattern, flags).subn(repl, string, count)
