"""Methods of `str` that Monty answers as Rust does. Most take any receiver, so that a call needs no dispatch."""

import native.unicodedata as unicodedata

# Rust's white space lacks the separators U+001C to U+001F.
SPACE = " \n\r\t\v\f\x1c\x1d\x1e\x1f\x85\xa0\u1680\u2000\u2001\u2002\u2003\u2004\u2005\u2006\u2007\u2008\u2009\u200a\u2028\u2029\u202f\u205f\u3000"


def strip(text: object) -> object:
    return text.strip(SPACE) if type(text) is str else text.strip()


def strip_chars(text: object, chars: object = None, /) -> object:
    return text.strip(SPACE if chars is None and type(text) is str else chars)


def lstrip(text: object) -> object:
    return text.lstrip(SPACE) if type(text) is str else text.lstrip()


def lstrip_chars(text: object, chars: object = None, /) -> object:
    return text.lstrip(SPACE if chars is None and type(text) is str else chars)


def rstrip(text: object) -> object:
    return text.rstrip(SPACE) if type(text) is str else text.rstrip()


def rstrip_chars(text: object, chars: object = None, /) -> object:
    return text.rstrip(SPACE if chars is None and type(text) is str else chars)


def isspace(text: object, /) -> object:
    return text != "" and not text.lstrip(SPACE) if type(text) is str else text.isspace()


def with_spaces(text: str) -> str:
    return text.replace("\x1c", " ").replace("\x1d", " ").replace("\x1e", " ").replace("\x1f", " ")


def split_text(text: str, /, sep: str | None = None, maxsplit: int = -1) -> list:
    if sep is not None:
        return text.split(sep, maxsplit)
    parts = with_spaces(text).split(None, maxsplit)
    return [*parts[:-1], text[-len(parts[-1]) :]] if len(parts) > maxsplit >= 0 else parts


def rsplit_text(text: str, /, sep: str | None = None, maxsplit: int = -1) -> list:
    if sep is not None:
        return text.rsplit(sep, maxsplit)
    parts = with_spaces(text).rsplit(None, maxsplit)
    return [text[: len(parts[0])], *parts[1:]] if len(parts) > maxsplit >= 0 else parts


def split(text: object) -> object:
    if type(text) is str and ("\x1c" in text or "\x1d" in text or "\x1e" in text or "\x1f" in text):
        return split_text(text)
    return text.split()


def split_at(text: object, sep: object) -> object:
    return split_text(text) if sep is None and type(text) is str else text.split(sep)


def is_cased(char: str) -> bool:
    return char.islower() or char.isupper() or char.lower() != char


def has_title_case(text: str) -> bool:
    return any([char.lower() != char and not char.isupper() for char in text])


def isupper(text: object) -> object:
    answer = text.isupper()
    return False if answer and type(text) is str and not text.isascii() and has_title_case(text) else answer


def islower(text: object) -> object:
    answer = text.islower()
    return False if answer and type(text) is str and not text.isascii() and has_title_case(text) else answer


def title_case(char: str) -> str:
    """Monty has only the upper case, which differs for digraphs, ligatures, Georgian, and Greek with an iota below."""
    lower, upper = char.lower(), char.upper()
    if lower in "ǆǉǌǳ":
        return chr(ord(lower) - 1)
    if "\u10d0" <= char <= "\u10ff":
        return char
    if "\u1f80" <= char <= "\u1faf":
        return chr(ord(char) | 8)
    if lower in "ᾳῃῳ":
        return chr(ord(lower) + 9)
    if len(upper) > 1 and upper[-1] == "\u0399":
        return upper[:-1] + "\u0345"
    return upper if char == "ŉ" else upper[0] + upper[1:].lower()


def lower_cases(text: str) -> list:
    """Each character's lower case, which for a sigma depends on its place in the word."""
    lower, cases, at = text.lower(), [], 0
    for char in text:
        cases.append(lower[at : at + len(char.lower())])
        at += len(cases[-1])
    return cases


def is_latin(text: str) -> bool:
    """Whether Monty's cases are right. Up to U+00FF they are, but for `ß`, which has no upper case of its own."""
    return text.isascii() or (max(text) <= "\xff" and "ß" not in text)


def title(text: object, /) -> object:
    if type(text) is not str or is_latin(text):
        return text.title()
    cases = zip(" " + text, text, lower_cases(text))
    return "".join([lower if is_cased(before) else title_case(char) for before, char, lower in cases])


def capitalize(text: object, /) -> object:
    if type(text) is not str or is_latin(text):
        return text.capitalize()
    return title_case(text[0]) + text.lower()[len(text[0].lower()) :]


def swapcase(text: object, /) -> object:
    if type(text) is not str or is_latin(text):
        return text.swapcase()
    return "".join([lower if char.isupper() else char.swapcase() for char, lower in zip(text, lower_cases(text))])


def istitle(text: object, /) -> object:
    if type(text) is not str or is_latin(text):
        return text.istitle()
    fits = [is_cased(before) == char.islower() for before, char in zip(" " + text, text) if is_cased(char)]
    return len(fits) > 0 and all(fits)


def is_of(text: str, categories: str) -> bool:
    """Rust counts vowel signs and circled letters as alphabetic."""
    return all([unicodedata.category(char)[0] in categories for char in text])


def isalpha(text: object, /) -> object:
    return text.isalpha() if type(text) is not str or text.isascii() else is_of(text, "L")


def isalnum(text: object, /) -> object:
    return text.isalnum() if type(text) is not str or text.isascii() else is_of(text, "LN")


HAN_NUMERALS = "㐅㒃㠪㭍一七万三九二五亖亿什仟仨伍佰億兆兩八六十千卄卅卌叁参參叄四壱壹幺廾廿弌弍弎弐拾捌柒漆玖百肆萬貮貳贰阡陆陌陸零\uf96b\uf973\uf978\uf9b2\uf9d1\uf9d3\uf9fd\U00020001\U00020064\U000200e2\U00020121\U0002092a\U00020983\U0002098c\U0002099c\U00020aea\U00020afd\U00020b19\U00022390\U00022998\U00023b1b\U0002626d\U0002f890"


def isnumeric(text: object, /) -> object:
    if type(text) is not str or text.isascii():
        return text.isnumeric()
    return all([char.isnumeric() or char in HAN_NUMERALS for char in text])


def is_beyond(text: str, start: int | None = None, end: int | None = None) -> bool:
    """Whether a search starts beyond its end. Monty moves such a start back, and finds an empty text there."""
    return start is not None and (start if start >= 0 else start + len(text)) > len(text[:end])


def count(text: object, part: object, /, *bounds: object) -> object:
    return 0 if type(text) is str and part == "" and is_beyond(text, *bounds) else text.count(part, *bounds)


def endswith(text: object, part: object, /, *bounds: object) -> object:
    return False if type(text) is str and part == "" and is_beyond(text, *bounds) else text.endswith(part, *bounds)


def find(text: object, part: object, /, *bounds: object) -> object:
    return -1 if type(text) is str and part == "" and is_beyond(text, *bounds) else text.find(part, *bounds)


def index(text: object, part: object, /, *bounds: object) -> object:
    return "".index(" ") if type(text) is str and part == "" and is_beyond(text, *bounds) else text.index(part, *bounds)


def rfind(text: object, part: object, /, *bounds: object) -> object:
    return -1 if type(text) is str and part == "" and is_beyond(text, *bounds) else text.rfind(part, *bounds)


def rindex(text: object, part: object, /, *bounds: object) -> object:
    return "".index(" ") if type(text) is str and part == "" and is_beyond(text, *bounds) else text.rindex(part, *bounds)


def startswith(text: object, part: object, /, *bounds: object) -> object:
    return False if type(text) is str and part == "" and is_beyond(text, *bounds) else text.startswith(part, *bounds)
