import re
from builtin import abs, isinstance, type
from collections import namedtuple
from decimal_context import contexts, getcontext as _context
from decimal_digits import drop, fit, format_parts, power, quotient, root, settle, unsigned_text
from decimal_logs import SPARE_PLACES, exponential, log_of_ten, natural_log
from exact import bits, hash_ratio, lowest, ratio_of, reflected

ROUND_05UP = "ROUND_05UP"
ROUND_CEILING = "ROUND_CEILING"
ROUND_DOWN = "ROUND_DOWN"
ROUND_FLOOR = "ROUND_FLOOR"
ROUND_HALF_DOWN = "ROUND_HALF_DOWN"
ROUND_HALF_EVEN = "ROUND_HALF_EVEN"
ROUND_HALF_UP = "ROUND_HALF_UP"
ROUND_UP = "ROUND_UP"
DecimalTuple = namedtuple("DecimalTuple", "sign digits exponent")
_NUMBER = re.compile(r"([-+]?)(?:([0-9]*)\.?([0-9]*)(?:e([-+]?[0-9]+))?|(inf|infinity|s?nan))")


class DecimalException(ArithmeticError):
    pass


class InvalidOperation(DecimalException):
    pass


class DivisionByZero(DecimalException, ZeroDivisionError):
    pass


class Overflow(DecimalException):
    pass


def _invalid(condition: str = "InvalidOperation") -> Exception:
    return (DivisionByZero if condition == "DivisionByZero" else InvalidOperation)(f"[<class 'decimal.{condition}'>]")


def _parse(value: object) -> tuple:
    if isinstance(value, int):
        return -1 if value < 0 else 1, abs(+value), 0
    if type(value) is Decimal:
        return value._parts
    if type(value) is float and value and value - value == 0:
        top, bottom = lowest(*ratio_of(value))
        return -1 if top < 0 else 1, abs(top) * 5 ** (bits(bottom) - 1), 1 - bits(bottom)
    if isinstance(value, (tuple, list)):
        return -1 if value[0] else 1, int("".join([str(digit) for digit in value[1]]) or 0), value[2]
    if not isinstance(value, (str, float)):
        raise TypeError(f"conversion from {type(value).__name__} to Decimal is not supported")
    found = _NUMBER.fullmatch(value.strip().replace("_", "").lower() if type(value) is str else f"{value:.0f}")
    sign, whole, fraction, exp, word = found.groups() if found else [None] * 5
    if not (whole or fraction or word):
        raise _invalid("ConversionSyntax")
    if word and "nan" in word:
        raise NotImplementedError("a Decimal cannot be NaN here: use None for a missing number")
    sign = -1 if sign == "-" else 1
    return (sign, 1, None) if word else (sign, int(whole + fraction), int(exp or 0) - len(fraction))


def _rounded(sign: int, digits: int, exp: int) -> "Decimal":
    context = contexts[-1] or _context()
    parts = fit(sign, digits, exp, context.prec, context.rounding)
    if digits and not -900_000 < exp < 900_000:
        magnitude = parts[2] + len(str(parts[1])) - 1
        if magnitude > 999_999:
            raise Overflow("[<class 'decimal.Overflow'>]")
        if magnitude < -999_999:
            raise NotImplementedError("a Decimal this close to zero is not supported here")
    return Decimal(0, None, parts)


def _finite(value: "Decimal") -> tuple:
    if value._parts[2] is None:
        raise NotImplementedError("an infinite Decimal can only be compared here: use floats for arithmetic on infinity")
    return value._parts


def _add(sign: int, a: int, a_exp: int, b_sign: int, b: int, b_exp: int) -> "Decimal":
    exp = a_exp if a_exp < b_exp else b_exp
    total = sign * a * 10 ** (a_exp - exp) + b_sign * b * 10 ** (b_exp - exp)
    if not total and sign != b_sign:
        sign = -1 if _context().rounding == ROUND_FLOOR else 1
    return _rounded(-1 if total < 0 else 1 if total else sign, abs(total), exp)


def _divide(sign: int, a: int, a_exp: int, b_sign: int, b: int, b_exp: int) -> "Decimal":
    if not b:
        raise _invalid("DivisionByZero" if a else "DivisionUndefined")
    return _rounded(sign * b_sign, *quotient(a, b, a_exp - b_exp, _context().prec))


def _divmod(sign: int, a: int, a_exp: int, b_sign: int, b: int, b_exp: int) -> tuple:
    if not b:
        raise _invalid("DivisionByZero" if a else "DivisionUndefined")
    exp = min(a_exp, b_exp)
    whole, rest = divmod(a * 10 ** (a_exp - exp), b * 10 ** (b_exp - exp))
    if len(str(whole)) > _context().prec:
        raise _invalid("DivisionImpossible")
    return _rounded(sign * b_sign, whole, 0), _rounded(sign, rest, exp)


def _modulo(*parts: int) -> "Decimal":
    if not parts[4]:
        raise _invalid()
    return _divmod(*parts)[1]


def _places(*coefficients: int) -> int:
    """Enough for a result that rounds as the exact one would, even where most of its digits cancel."""
    return _context().prec + SPARE_PLACES + sum([len(str(each)) for each in coefficients])


def _nearest(number: int, exp: int) -> "Decimal":
    return Decimal(0, None, fit(-1 if number < 0 else 1, abs(number), exp, _context().prec))


def _fractional_power(sign: int, a: int, a_exp: int, b: int, b_exp: int) -> "Decimal":
    if not a:
        return Decimal(0, None, (1, 0, 0) if b > 0 else (1, 1, None))
    if sign < 0:
        raise _invalid()
    places = _places(a, b)
    digits, exp = exponential(natural_log(a, a_exp, places) * b // 10**-b_exp, places)
    # The last digits are noise, which would round an exact result such as 4 ** 0.5 the wrong way.
    return _rounded(*fit(1, digits, exp, _context().prec + SPARE_PLACES // 2))


def _power(sign: int, a: int, a_exp: int, b_sign: int, b: int, b_exp: int) -> "Decimal":
    n, rest = divmod(b_sign * b * 10 ** max(b_exp, 0), 10 ** max(-b_exp, 0))
    if rest:
        return _fractional_power(sign, a, a_exp, b_sign * b, b_exp)
    sign = sign if n % 2 else 1
    if not (a or n):
        raise _invalid()
    if not (a and n):
        return Decimal(0, None, (sign, 0 if n > 0 else 1, None if n < 0 else 0))
    return _rounded(sign, *power(a, a_exp, n, _context().prec))


def _operator(operate: object) -> object:
    def apply(a: object, b: object) -> object:
        if type(a) is type(b):
            return operate(*_finite(a), *_finite(b))
        if not (type(a) is Decimal or isinstance(a, int)) or not (type(b) is Decimal or isinstance(b, int)):
            return NotImplemented
        return operate(*(_finite(a) if type(a) is Decimal else _parse(a)), *(_finite(b) if type(b) is Decimal else _parse(b)))

    return apply


def _ordering(*wanted: int) -> object:
    def compare(self: "Decimal", other: object) -> object:
        if type(other) is Decimal and other._parts[2] == self._parts[2]:
            a, b = self._parts[0] * self._parts[1], other._parts[0] * other._parts[1]
        elif type(other) is Decimal or isinstance(other, (int, float)) or hasattr(other, "_from_ratio"):
            if type(other) is float and other != other:
                return False
            (a, a_bottom), (b, b_bottom) = _ratio(self), _ratio(other)
            a, b = (a * b_bottom, b * a_bottom) if a_bottom or b_bottom else (a, b)
        else:
            return False if wanted == (0,) else NotImplemented
        return (0 if a == b else -1 if a < b else 1) in wanted

    return compare


def _ratio(value: object) -> tuple:
    """An infinity has the denominator 0."""
    if type(value) is not Decimal and type(value) is not float:
        return ratio_of(value)
    sign, digits, exp = _parse(value)
    return (sign, 0) if exp is None else (sign * digits * 10**exp, 1) if exp > 0 else (sign * digits, 10**-exp)


class Decimal:
    def __init__(self, value: object = 0, context: object = None, _parts: tuple | None = None) -> None:
        if contexts[-1] is None:
            _context()
        self._parts = _parts or _parse(value)

    __add__ = _operator(_add)
    __radd__ = reflected(__add__)
    __sub__ = _operator(lambda sign, a, a_exp, b_sign, b, b_exp: _add(sign, a, a_exp, -b_sign, b, b_exp))
    __rsub__ = reflected(__sub__)
    __mul__ = _operator(lambda sign, a, a_exp, b_sign, b, b_exp: _rounded(sign * b_sign, a * b, a_exp + b_exp))
    __rmul__ = reflected(__mul__)
    __truediv__ = _operator(_divide)
    __rtruediv__ = reflected(__truediv__)
    __floordiv__ = _operator(lambda *parts: _divmod(*parts)[0])
    __rfloordiv__ = reflected(__floordiv__)
    __divmod__ = _operator(_divmod)
    __mod__ = _operator(_modulo)
    __rmod__ = reflected(__mod__)
    __pow__ = _operator(_power)
    __rpow__ = reflected(__pow__)
    __eq__ = _ordering(0)
    __lt__ = _ordering(-1)
    __le__ = _ordering(-1, 0)
    __gt__ = _ordering(1)
    __ge__ = _ordering(0, 1)

    def __hash__(self) -> int:
        return hash(float(self)) if self._parts[2] is None else hash_ratio(*_ratio(self))

    def __str__(self) -> str:
        sign, digits, exp = self._parts
        return ("-" if sign < 0 else "") + ("Infinity" if exp is None else unsigned_text(digits, exp))

    def __pos__(self) -> "Decimal":
        return self if self._parts[2] is None else _add(1, 0, self._parts[2], *self._parts)

    def __round__(self, places: int | None = None) -> object:
        return self._whole(ROUND_HALF_EVEN) if places is None else self.quantize(Decimal(0, None, (1, 1, -places)))

    def _whole(self, rounding: str) -> int:
        sign, digits, exp = _finite(self)
        return sign * drop(sign, digits, -exp, rounding)

    def _root(self, top: int, bottom: int, exp: int = 0) -> "Decimal":
        return Decimal(0, None, fit(1, *root(top, bottom, exp, _context().prec), _context().prec))

    def quantize(self, exp: object, rounding: str | None = None, context: object = None) -> "Decimal":
        if type(exp) is not Decimal and not isinstance(exp, int):
            raise TypeError(f"conversion from {type(exp).__name__} to Decimal is not supported")
        (sign, digits, own), wanted, context = self._parts, _parse(exp)[2], context or _context()
        if own is None or wanted is None or digits and own - wanted > context.prec:
            raise _invalid()
        digits = drop(sign, digits, wanted - own, rounding or context.rounding)
        if len(str(digits)) > context.prec:
            raise _invalid()
        return Decimal(0, None, (sign, digits, wanted))

    def to_integral_value(self, rounding: str | None = None) -> "Decimal":
        sign, _, exp = _finite(self)
        return self if exp >= 0 else Decimal(0, None, (sign, abs(self._whole(rounding or _context().rounding)), 0))

    def normalize(self) -> "Decimal":
        sign, digits, exp = _rounded(*_finite(self))._parts
        return Decimal(0, None, (sign, *settle(digits, exp, True, exp + len(str(digits)))) if digits else (sign, 0, 0))

    def sqrt(self) -> "Decimal":
        sign, digits, exp = _finite(self)
        if sign < 0 and digits:
            raise _invalid()
        return self._root(digits, 1, exp).copy_sign(self)

    def _log(self, is_common: bool) -> "Decimal":
        sign, digits, exp = _finite(self)
        if not digits:
            return Decimal(0, None, (-1, 1, None))
        if sign < 0:
            raise _invalid()
        if str(digits).rstrip("0") == "1" and (is_common or self.adjusted() == 0):
            return _nearest(self.adjusted(), 0)
        places = _places(digits)
        log = natural_log(digits, exp, places)
        return _nearest(log * 10**places // log_of_ten(10**places) if is_common else log, -places)

    def ln(self) -> "Decimal":
        return self._log(False)

    def log10(self) -> "Decimal":
        return self._log(True)

    def exp(self) -> "Decimal":
        sign, digits, exp = _finite(self)
        places = _places() + max(-exp, 0)
        return _nearest(*exponential(sign * digits * 10 ** (exp + places), places)) if digits else Decimal(1)

    def scaleb(self, other: int) -> "Decimal":
        sign, digits, exp = _finite(self)
        if _parse(other)[2]:
            raise _invalid()
        return _rounded(sign, digits, exp + int(other))

    def as_tuple(self) -> tuple:
        sign, digits, exp = _finite(self)
        return DecimalTuple(1 if sign < 0 else 0, tuple([int(digit) for digit in str(digits)]), exp)

    @staticmethod
    def from_float(value: float) -> "Decimal":
        return Decimal(value)

    to_integral = to_integral_value
    to_integral_exact = to_integral
    __repr__ = lambda self: f"Decimal('{self}')"
    __format__ = lambda self, spec: format_parts(*self._parts, spec, _context().rounding) if spec else str(self)
    __neg__ = lambda self: self.copy_negate().__pos__()
    __abs__ = lambda self: self.copy_abs().__pos__()
    __bool__ = lambda self: self._parts[1] != 0
    __float__ = lambda self: float(str(self))
    __int__ = lambda self: self._whole(ROUND_DOWN)
    __trunc__ = __int__
    __floor__ = lambda self: self._whole(ROUND_FLOOR)
    __ceil__ = lambda self: self._whole(ROUND_CEILING)
    __deepcopy__ = lambda self, memo=None: self
    __copy__ = __deepcopy__
    _from_ratio = lambda self, top, bottom: Decimal(top) / bottom
    adjusted = lambda self: len(str(_finite(self)[1])) + self._parts[2] - 1
    as_integer_ratio = lambda self: lowest(*_ratio(Decimal(0, None, _finite(self))))
    compare = lambda self, other: Decimal(0 if self == other else -1 if self < other else 1)
    copy_sign = lambda self, other: Decimal(0, None, (_parse(other)[0], *self._parts[1:]))
    copy_abs = lambda self: self.copy_sign(1)
    copy_negate = lambda self: self.copy_sign(-self._parts[0])
    is_finite = lambda self: self._parts[2] is not None
    is_infinite = lambda self: self._parts[2] is None
    is_nan = lambda self: False
    is_signed = lambda self: self._parts[0] < 0
    is_zero = lambda self: self._parts[1] == 0
