"""Decimal arithmetic on parts: a sign of 1 or -1, a coefficient and an exponent."""

import re
from exact import isqrt


def drop(sign: int, digits: int, count: int, rounding: str) -> int:
    """The coefficient without its last `count` digits."""
    unit = 10 ** min(max(count, 0), len(str(digits)) + 1)
    kept, rest = divmod(digits * 10 ** max(-count, 0), unit)
    if rounding == "ROUND_HALF_EVEN":
        up = 2 * rest + kept % 2 > unit
    else:
        up = {
            "ROUND_HALF_UP": 2 * rest >= unit, "ROUND_HALF_DOWN": 2 * rest > unit, "ROUND_UP": True, "ROUND_DOWN": False,
            "ROUND_CEILING": sign > 0, "ROUND_FLOOR": sign < 0, "ROUND_05UP": kept % 5 == 0,
        }.get(rounding)
        if up is None:
            raise TypeError(f"{rounding!r} is not a valid value for rounding")
    return kept + 1 if rest and up else kept


def fit(sign: int, digits: int, exp: int, precision: int, rounding: str = "ROUND_HALF_EVEN") -> tuple:
    while (extra := len(str(digits)) - precision) > 0:
        digits, exp = drop(sign, digits, extra, rounding), exp + extra
    return sign, digits, exp


def settle(digits: int, exp: int, is_exact: bool, ideal: int) -> tuple:
    """An exact result loses zeros up to its ideal exponent. Any other gains a digit that stands for the rest."""
    if not is_exact:
        return digits * 10 + 1, exp - 1
    while exp < ideal and digits % 10 == 0:
        digits, exp = digits // 10, exp + 1
    return digits, exp


def quotient(top: int, bottom: int, exp: int, precision: int) -> tuple:
    shift = max(0, len(str(bottom)) - len(str(top)) + precision + 1)
    digits, rest = divmod(top * 10**shift, bottom)
    return settle(digits, exp - shift, not rest, exp)


def root(top: int, bottom: int, exp: int, precision: int) -> tuple:
    shift = precision + len(str(bottom)) + 1
    scaled = top * 10 ** (2 * shift + exp % 2)
    digits = isqrt(scaled // bottom)
    return settle(digits, exp // 2 - shift, digits * digits * bottom == scaled, exp // 2)


def power(digits: int, exp: int, n: int, precision: int) -> tuple:
    """By squaring, with as many spare digits as CPython keeps."""
    precision += len(str(abs(n))) + 2
    if n < 0:
        precision += 1
        _, digits, exp = fit(1, *quotient(1, digits, -exp, precision), precision)
    result, scale = digits, exp
    for bit in f"{abs(n):b}"[1:]:
        _, result, scale = fit(1, result * result, 2 * scale, precision)
        if bit == "1":
            _, result, scale = fit(1, result * digits, scale + exp, precision)
    return result, scale


def unsigned_text(digits: int, exp: int, kind: str = "G") -> str:
    text = str(digits)
    point = len(text) + exp
    if kind in "eE" or kind in "gG" and (exp > 0 or point < -5):
        return f"{text[0]}{'.' if text[1:] else ''}{text[1:]}{'E' if kind.isupper() else 'e'}{point - 1:+}"
    if exp >= 0:
        return str(digits * 10**exp)
    text = text.zfill(1 - exp)
    return f"{text[:exp]}.{text[exp:]}"


SPEC = re.compile(r"(?:(.)?([<>=^]))?([-+ ]?)(z?)(0?)(\d*)(,?)(?:\.(\d+))?([eEfFgGn%]?)", re.S)


def format_parts(sign: int, digits: int, exp: int | None, spec: str, rounding: str) -> str:
    found = SPEC.fullmatch(spec)
    if not found or found.group(2) and found.group(5) or found.group(7) and found.group(9) == "n":
        raise ValueError("invalid format string")
    fill, align, plus, no_minus_zero, zeros, width, comma, places, kind = found.groups()
    kind, width, body = kind.replace("n", "g") or "G", int(width or 0), "Infinity"
    if exp is not None:
        exp += 2 if kind == "%" else 0
        if places and kind in "fF%":
            digits, exp = drop(sign, digits, -int(places) - exp, rounding), -int(places)
        elif places and kind in "eE":
            _, digits, exp = fit(sign, digits * 10 ** int(places), exp - int(places), int(places) + 1, rounding)
        elif places:
            _, digits, exp = fit(sign, digits, exp, int(places) or 1, rounding)
        body = unsigned_text(digits, exp, kind)
        if not digits and kind in "eE" and int(places or 0):
            body = f"0.{'0' * int(places)}{kind}{exp + 2 * int(places):+}"
    prefix = "-" if sign < 0 and (digits or not no_minus_zero) else plus.strip("-")
    body += "%" if kind == "%" else ""
    if exp is not None and (comma or zeros):
        rest = body.lstrip("0123456789")
        least = max(1, width - len(prefix) - len(rest)) if zeros else 1
        body = f"{int(body[: len(body) - len(rest)]):0{least}{comma}}{rest}"
    if align == "=":
        return prefix + body.rjust(width - len(prefix), fill or " ")
    return f"{prefix + body:{fill or ' '}{align or '>'}{width or ''}}"
