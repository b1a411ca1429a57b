"""What Monty's matches lack. They stay native, so that `m[1]` costs nothing."""

import native.re as re
from re_syntax import template


def number(match: re.Match, group: int | str) -> int:
    if type(group) is not str:
        return group
    # A native match keeps its names in order, but not their numbers.
    text, names, values = match.group(group), list(match.groupdict()), match.groups()
    least = names.index(group) + 1
    found = [each for each in range(least, least + len(values) - len(names) + 1) if values[each - 1] == text]
    if len({match.span(each) for each in found}) > 1:
        raise NotImplementedError(f"the position of group {group!r} is not known here. Ask for it by number.")
    return found[0]


def span(match: re.Match, group: int | str = 0) -> tuple:
    return match.span(number(match, group))


def start(match: re.Match, group: int | str = 0) -> int:
    return span(match, group)[0]


def end(match: re.Match, group: int | str = 0) -> int:
    return span(match, group)[1]


def groups(match: re.Match, default: object = None) -> tuple:
    return tuple([default if each is None else each for each in match.groups()])


def fill(match: re.Match, parts: list) -> str:
    return "".join([part if type(part) is str else match.group(part) or "" for part in parts])


def expand(match: re.Match, text: str) -> str:
    names = {name: (name,) for name in match.groupdict()}
    parts = template(text, len(match.groups()), names)
    return fill(match, [match.group(part[0]) or "" if type(part) is tuple else part for part in parts])


def lastindex(match: re.Match) -> int | None:
    spans = [match.span(each + 1) for each in range(len(match.groups()))]
    last = max([-1] + [each[1] for each in spans])
    if last < 0:
        return None
    found = [index for index, each in enumerate(spans) if each[1] == last]
    if (last, last) in [spans[index] for index in found[1:]]:
        raise NotImplementedError("the last group is not known after an empty one. Look in `groupdict()` instead.")
    return found[0] + 1


def lastgroup(match: re.Match) -> str | None:
    index = lastindex(match)
    for name, text in match.groupdict().items():
        if text is not None and match.span(number(match, name)) == match.span(index):
            return name
    return None


class Match:
    """A match that was found in a slice of its string."""

    def __init__(self, found: re.Match, string: str, offset: int) -> None:
        self._found = found
        self.string = string
        self._offset = offset
        self._mcm_value = repr(self)

    def group(self, *groups: int | str) -> object:
        return self._found.group(*groups)

    __getitem__ = group

    def groups(self, default: object = None) -> tuple:
        return groups(self._found, default)

    def groupdict(self, default: object = None) -> dict:
        return self._found.groupdict(default)

    def span(self, group: int | str = 0) -> tuple:
        return tuple([each if each < 0 else each + self._offset for each in span(self._found, group)])

    def start(self, group: int | str = 0) -> int:
        return self.span(group)[0]

    def end(self, group: int | str = 0) -> int:
        return self.span(group)[1]

    def expand(self, text: str) -> str:
        return expand(self._found, text)

    def __repr__(self) -> str:
        return f"<re.Match object; span={self.span()}, match={self.group()!r}>"


# What `isinstance`, `match` and `type` go by.
Match.__mro__ = (Match, re.Match)
Match._mcm_facade = re.Match


def last_index_of(value: object) -> int | None:
    return lastindex(getattr(value, "_found", value)) if isinstance(value, (Match, re.Match)) else value.lastindex


def last_group_of(value: object) -> str | None:
    return lastgroup(getattr(value, "_found", value)) if isinstance(value, (Match, re.Match)) else value.lastgroup
