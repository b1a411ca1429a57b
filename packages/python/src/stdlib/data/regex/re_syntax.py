"""CPython's pattern syntax, rewritten for the Rust engine behind Monty's `re`."""

import native.re as re
import unicodedata

ESCAPE = r"\\(?:[0-7]{3}|0[0-7]?|x..|u.{4}|U.{8}|N\{.*?\}|[0-9]+|.)"
TOKEN = ESCAPE + r"|\[\^?\]?(?:\\.|[^\]\\])*\]|\(\?(?:P<[^>]+>|P=[^)]+\)|#[^)]*\)|<?[=!]|\([^)]+\)|[a-z-]*[:>])|(?:[*+?]|\{(?:[0-9]+|[0-9]*,[0-9]*)\})[?+]?|."
FLAGS = {"i": 2, "m": 8, "s": 16, "u": 32, "x": 64, "a": 256}
# What `\w` and its kin are: for ASCII text, for most other text, for text where Rust's `\w` is wrong, and under `re.A`.
SPACE = r"\s\x1c-\x1f"
CLASSES = [
    {"w": "0-9A-Za-z_", "d": "0-9", "s": r"\x09-\x0d\x1c-\x20"},
    {"s": SPACE},
    {"w": r"\p{L}\p{N}_", "s": SPACE},
    {"w": "0-9A-Za-z_", "d": "0-9", "s": r"\x09-\x0d\x20"},
]


def literal(char: str) -> str:
    return char if char.isalnum() else "\\x{" + hex(ord(char))[2:] + "}"


NOTHING = r"[^\s\S]"


def is_surrogate(token: str) -> bool:
    return token.startswith(("\\u", "\\U")) and "0000d800" <= token[2:].lower().zfill(8) <= "0000dfff"


def escape(token: str, mode: int) -> str:
    kind = token[1]
    if kind in "wWdDsS":
        members = CLASSES[mode].get(kind.lower())
        return f"[{'^' if kind < 'a' else ''}{members}]" if members else token
    if kind in "01234567":
        return literal(chr(int(token[1:], 8)))
    if kind == "N":
        return literal(unicodedata.lookup(token[3:-1]))
    if kind == "b" or not (kind.isascii() and kind.isalnum()):
        return literal("\b" if kind == "b" else kind)
    if kind not in "afnrtvxuU":
        raise re.error(f"bad escape {token}")
    return NOTHING if is_surrogate(token) else token


def character_set(token: str, mode: int) -> str:
    start = 2 if token[1] == "^" else 1
    member = lambda text: escape(text, mode) if len(text) > 1 else literal(text)
    parts = []
    for low, high in re.findall(f"(?s)({ESCAPE}|.)(?:-({ESCAPE}|.))?", token[start:-1]):
        if high and re.search(r"\\[wds]", f"{low} {high}".lower()):
            raise re.error(f"bad character range {low}-{high}")
        # No text here holds a surrogate, and Rust refuses to name one.
        if is_surrogate(low) and is_surrogate(high or low):
            parts.append(NOTHING)
        else:
            low, high = r"\ue000" if is_surrogate(low) else low, r"\ud7ff" if is_surrogate(high) else high
            parts.append(member(low) + "-" + member(high) if high else member(low))
    return token[:start] + "".join(parts) + "]"


def with_turkish_i(atom: str) -> str:
    """Ignoring case, CPython takes the Turkish İ and ı for i, and Rust does not."""
    is_negated = atom.startswith("[^")
    if not re.search("[" + atom[2:] if is_negated else atom, "iİı", 2):
        return atom
    return f"[{atom}--[iİı]]" if is_negated else f"[{atom}iİı]"


def boundary(token: str, mode: int) -> str:
    # CPython finds no `\B` in an empty text.
    if mode < 2:
        return token if token == r"\b" else r"(?!\A\z)\B"
    word = escape(r"\w", mode)
    after_word, after_other = "!=" if token == r"\b" else "=!"
    return f"(?!\\A\\z)(?:(?<={word})(?{after_word}{word})|(?<!{word})(?{after_other}{word}))"


def is_reluctant(parts: list) -> bool:
    return any([part == "|" or (part[0] in "*+?{" and part[1:].endswith("?")) for part in parts])


def shows_empty_turn(parts: list) -> bool:
    """Whether it can matter that a repeated group matches nothing: it captures, or has a lazy quantifier."""
    return is_reluctant([part for part in parts if part != "|"]) or any([part == "(" or part.startswith("(?P<") for part in parts])


BACKTRACKING = ("(?=", "(?!", "(?<", "(?>", "(?(", "(?P=", r"\b", r"\k")


class Syntax:
    """`irregular`: it can match both nothing and something. `reluctant`: it may prefer nothing. `reach`: how far it looks back."""

    def __init__(self, source: str, flags: int, mode: int, final_newline: bool, counts: bool = False) -> None:
        while inline := re.match(r"\(\?([aimsux]+)\)", source):
            for letter in inline[1]:
                flags |= FLAGS[letter]
            source = source[inline.end() :]
        mode = 3 if flags & 256 else mode
        self.flags = flags
        self.groups = 0
        self.names = {}
        self.reach = 1
        # The least width of each branch of the open group, and of its last atom.
        parts, outer, widths, last, consumes, opened = [], [], [0], 0, False, 0
        # Where the last group ended that tries an empty branch before another.
        empty_first, repeats_group = -1, False
        for token in re.findall("(?s)" + ("#[^\n]*|" if flags & 64 else "") + TOKEN, source):
            first, width = token[0], 0
            if (flags & 64 and first in "# \t\n\r\f\v") or token.startswith("(?#"):
                continue
            if first in "*+?" or (first == "{" and token != "{"):
                least = int(re.match(r".([0-9]*)", token)[1] or first == "+")
                widths[-1] += last * (least - 1)
                repeats_group = repeats_group or (first != "?" and parts[-1:] == [")"])
                if last == 0 and first != "?" and parts[-1:] == [")"] and (empty_first > opened or shows_empty_turn(parts[opened:])):
                    # Only Rust's backtracking engine, which a lookahead calls in, ends a loop with an empty turn as CPython does.
                    parts[opened] = "(?:" + parts[opened]
                    parts.append("(?=))")
                elif counts and first == "{":
                    # The other engine copies an atom for each turn, which is too much for a Unicode class. This one counts.
                    start = opened if parts[-1] == ")" else -1
                    parts[start] = "(?:" + parts[start]
                    parts.append("(?=))")
            elif token == "|":
                widths.append(0)
            elif first == "(" and not token.startswith("(?P="):
                outer.append((token, widths, consumes, flags, len(parts)))
                widths = [0]
                if token == "(" or token.startswith("(?P<"):
                    self.groups += 1
                    if token != "(":
                        self.names[token[4:-1]] = self.groups
                elif token.startswith("(?("):
                    token = f"(?({self.names.get(token[3:-1], token[3:-1])})"
                elif token[-1] == ":":
                    for letter in [letter for letter in "im" if letter in token]:
                        flags = flags | FLAGS[letter] if letter in token.split("-")[0] else flags & ~FLAGS[letter]
            elif token == ")" and outer:
                width, inner = min(widths), consumes
                empty_first = len(parts) if 0 in widths[:-1] else empty_first
                opening, widths, consumes, flags, opened = outer.pop()
                self.reach += width if opening.startswith("(?<") else 0
                looks = opening[-1] in "=!"
                width, consumes = 0 if looks or opening.startswith("(?(") else width, consumes or (inner and not looks)
            elif token == "$" or token == r"\Z":
                token = r"\z" if token != "$" else r"(?=\n?\z)" if final_newline and not flags & 8 else "$"
            elif token == r"\b" or token == r"\B":
                token = boundary(token, mode)
            elif token != "^" and token != r"\A":
                consumes = True
                if re.fullmatch(r"\\[1-9][0-9]?", token):
                    # Beside a named group, Rust takes only this spelling.
                    token = f"\\k<{token[1:]}>"
                elif first != "(":
                    width = 1
                    if len(token) > 1:
                        token = character_set(token, mode) if first == "[" else escape(token, mode)
                    elif first in "{}]":
                        token = literal(token)
                    if flags & 2 and mode < 3 and (token[0] == "[" and mode > 0 and first == "[" or token in ("i", "I", "İ", "ı")):
                        token = with_turkish_i(token)
            widths[-1] += width
            last = width
            parts.append(token)
        # Rust searches backwards from a final literal, and starts too late if a loop holds it too, as in `(?:\w+/)*/`.
        # A branch that never matches leaves it no such literal. The backtracking engine needs none, and would count its tries.
        needs_branch = repeats_group and not any([part.startswith(BACKTRACKING) for part in parts])
        self.text = "".join(parts) + (r"|\z." if needs_branch else "")
        self.reluctant = is_reluctant(parts)
        self.irregular = consumes and min(widths) == 0


def template(text: str, groups: int, names: dict) -> list:
    """A replacement as pieces of text and group numbers."""
    parts = []
    for token in re.findall(r"(?s)[^\\]+|\\(?:g<[^>]*>|[0-7]{3}|0[0-7]?|[0-9]{1,2}|.|\z)", text):
        rest = token[1:]
        if token[0] != "\\":
            parts.append(token)
        elif rest.isdigit() and (rest[0] == "0" or len(rest) == 3):
            parts.append(chr(int(rest, 8)))
        elif rest.isdigit() or rest.startswith("g<"):
            name = rest if rest.isdigit() else rest[2:-1]
            if not name.isdigit() and name not in names:
                raise IndexError(f"unknown group name {name!r}")
            parts.append(int(name) if name.isdigit() else names[name])
            if name.isdigit() and int(name) > groups:
                raise re.error(f"invalid group reference {name}")
        elif rest and rest in "abfnrtv\\":
            parts.append("\a\b\f\n\r\t\v\\"["abfnrtv\\".index(rest)])
        elif not rest or (rest.isascii() and rest.isalpha()):
            raise re.error(f"bad escape {token}")
        else:
            parts.append(token)
    return parts
