"""Exact arithmetic on ratios of ints. Monty's own `/` and `math` are inexact, or fail, beyond 53 or 64 bits."""

import math


def bits(n: int) -> int:
    return len(f"{abs(n):b}")


def ratio_of(x: object) -> tuple:
    """Not always in lowest terms."""
    if isinstance(x, int):
        return +x, 1
    if type(x) is float:
        fraction, power = math.frexp(x)
        top = int(fraction * 9007199254740992.0)
        return (top << (power - 53), 1) if power > 53 else (top, 1 << (53 - power))
    if not hasattr(x, "as_integer_ratio"):
        raise TypeError(f"must be real number, not {type(x).__name__}")
    return x.as_integer_ratio()


def gcd(a: int, b: int) -> int:
    while b and not (abs(a) < 1 << 62 and abs(b) < 1 << 62):
        a, b = b, a % b
    return math.gcd(a, b) if b else abs(a)


def lowest(top: int, bottom: int) -> tuple:
    common = gcd(top, bottom) * (-1 if bottom < 0 else 1)
    return top // common, bottom // common


def isqrt(n: int) -> int:
    if n < 1 << 62:
        return math.isqrt(n)
    root = 1 << (bits(n) + 1) // 2
    while (better := (root + n // root) // 2) < root:
        root = better
    return root


def half_even(top: int, bottom: int) -> int:
    whole, rest = divmod(2 * top + bottom, 2 * bottom)
    return whole if rest else whole - whole % 2


def divide(top: int, bottom: int) -> float:
    """The nearest float."""
    if abs(top) < 1 << 53 and abs(bottom) < 1 << 53:
        return top / bottom
    shift = 58 + bits(bottom) - bits(top)
    whole, rest = divmod(abs(top) << max(shift, 0), abs(bottom) << max(-shift, 0))
    # The last bit stands for everything below it, so that the one rounding goes the right way.
    whole = whole | 1 if rest else whole
    # The smallest floats have fewer bits, so they are rounded here.
    if bits(whole) - shift < -1021:
        whole, shift = half_even(whole, 1 << shift - 1074), 1074
    size = math.ldexp(float(whole), -shift)
    return size if (top < 0) == (bottom < 0) else -size


def square_root(top: int, bottom: int) -> float:
    """The nearest float to the root of a ratio."""
    shift = max(0, 60 + (bits(bottom) - bits(top)) // 2)
    scaled = top << 2 * shift
    root = isqrt(scaled // bottom)
    return divide(root if root * root * bottom == scaled else root | 1, 1 << shift)


def moments(values: list, squares: bool) -> tuple:
    """The sum of the values and that of their squares, and the denominator of the first."""
    sums, square_sums = {}, {}
    for value in values:
        top, bottom = ratio_of(value)
        sums[bottom] = sums.get(bottom, 0) + top
        if squares:
            square_sums[bottom] = square_sums.get(bottom, 0) + top * top
    common = 1
    for bottom in sums:
        common *= bottom // gcd(common, bottom)
    total, square_total = 0, 0
    for bottom, top in sums.items():
        total += top * (common // bottom)
        square_total += square_sums.get(bottom, 0) * (common // bottom) ** 2
    return total, square_total, common


def to_real(x: object) -> float:
    if type(x) is float:
        return x
    return x.__float__() if hasattr(x, "__float__") else divide(*ratio_of(x))


def non_finite(values: list) -> list:
    return [x for x in values if type(x) is float and x - x != 0]


def hash_ratio(top: int, bottom: int) -> int:
    """That of the int or float, if any, that has this value."""
    return hash(top // bottom if top % bottom == 0 else divide(top, bottom))


def reflected(method: object) -> object:
    return lambda a, b: method(b, a)
