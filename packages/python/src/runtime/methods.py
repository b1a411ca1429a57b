"""Methods and attributes of built-in types."""

import math
import re
from protocols import item


def casefold(text: str) -> str:
    if text.isascii():
        return text.lower()
    return "".join([char if char == "ı" else char.lower().upper().lower() for char in text])


def center(text: str, width: int, fillchar: str = " ", /) -> str:
    # In an odd width, CPython puts the spare character on the left, and Monty on the right.
    spare = width - len(text) if type(width) is int else 0
    return (fillchar + text if spare > 0 and spare % 2 and width % 2 else text).center(width, fillchar)


def isprintable(text: str) -> bool:
    return all([char == "\\" or len(repr(char)) == 3 for char in text])


RARE_BREAK = re.compile("[\v\f\x1c-\x1e\x85\u2028\u2029]")


def splitlines(text: str, keepends: bool = False) -> list:
    # Monty breaks lines only at \n and \r.
    if not RARE_BREAK.search(text):
        return text.splitlines(keepends)
    breaks = "\n\r\v\f\x1c\x1d\x1e\x85\u2028\u2029"
    lines = re.findall(f"[^{breaks}]*(?:\r\n|[{breaks}])|[^{breaks}]+", text)
    return lines if keepends else [line.rstrip(breaks) for line in lines]


def maketrans(source: object, target: str | None = None, deleted: str = "", /) -> dict:
    if target is None:
        return {ord(key) if type(key) is str else key: value for key, value in source.items()}
    if len(source) != len(target):
        raise ValueError("the first two maketrans arguments must have equal length")
    return {**{ord(old): ord(new) for old, new in zip(source, target)}, **{ord(char): None for char in deleted}}


def translation(table: object, char: str) -> object:
    try:
        return item(table, ord(char))
    except LookupError:
        return char


def translate(text: str, table: object, /) -> str:
    # Only a plain dict has no answer of its own for a missing key.
    if type(table).__name__ == "dict":
        parts = [table.get(ord(char), char) for char in text]
    else:
        parts = [translation(table, char) for char in text]
    return "".join([chr(part) if type(part) is int else part or "" for part in parts])


def is_integer(number: float) -> bool:
    return math.isfinite(number) and number == int(number)


def as_integer_ratio(number: float) -> tuple:
    if isinstance(number, int):
        return int(number), 1
    fraction, exponent = math.frexp(number)
    top, bottom = int(fraction * 2.0**53) * 2 ** max(exponent - 53, 0), 2 ** max(53 - exponent, 0)
    while bottom > 1 and top % 2 == 0:
        top, bottom = top // 2, bottom // 2
    return top, bottom


def bit_length(number: int) -> int:
    return len(bin(abs(number))) - 2 if number else 0


def bit_count(number: int) -> int:
    return bin(+number).count("1")


def in_order(data: bytes, byteorder: str) -> bytes:
    if byteorder not in ("big", "little"):
        raise ValueError("byteorder must be either 'little' or 'big'")
    return data if byteorder == "big" else data[::-1]


def to_bytes(number: int, length: int = 1, byteorder: str = "big", *, signed: bool = False) -> bytes:
    size = 256**length
    if number < 0 and not signed:
        raise OverflowError("can't convert negative int to unsigned")
    if not (-size <= number * 2 < size if signed else number < size):
        raise OverflowError("int too big to convert")
    return in_order(bytes.fromhex(hex(number % size + size)[3:]), byteorder)


def from_bytes(data: bytes, byteorder: str = "big", *, signed: bool = False) -> int:
    data, number = list(data), 0
    for byte in in_order(data, byteorder):
        if not 0 <= byte < 256:
            raise ValueError("bytes must be in range(0, 256)")
        number = number * 256 + byte
    return number - 256 ** len(data) if signed and number * 2 >= 256 ** len(data) else number


def from_keys(keys: object, value: object = None, /) -> dict:
    # Of equal keys, Monty's dict keeps the last. Its set keeps the first, and their order.
    return dict.fromkeys(set(keys), value)


def from_hex(text: str, /) -> bytes:
    return bytes.fromhex(text)


def real(number: float) -> float:
    return +number


def imag(number: float) -> float:
    return 0.0 if type(number) is float else 0


def denominator(number: int) -> int:
    return 1


def bounds(span: range) -> list:
    return [int(part) for part in repr(span)[6:-1].split(",")] + [1]


def start(span: range) -> int:
    return bounds(span)[0]


def stop(span: range) -> int:
    return bounds(span)[1]


def step(span: range) -> int:
    return bounds(span)[2]


def contains(container: object, value: object) -> bool:
    return value in container


def union(items: set, /, *others: object) -> set:
    return items.union([each for other in others for each in other])


def difference(items: set, /, *others: object) -> set:
    return items.difference([each for other in others for each in other])


def intersection(items: set, /, *others: object) -> set:
    items = items.copy()
    for other in others:
        items = items.intersection(other)
    return items


def update(items: set, /, *others: object) -> None:
    for other in others:
        items.update(other)


def become(items: set, result: set) -> None:
    items.clear()
    items.update(result)


def difference_update(items: set, /, *others: object) -> None:
    become(items, difference(items, *others))


def intersection_update(items: set, /, *others: object) -> None:
    become(items, intersection(items, *others))


def symmetric_difference_update(items: set, other: object, /) -> None:
    become(items, items.symmetric_difference(other))
