"""Dates as text. Monty's `strftime` is Rust's, which has other directives."""

import re
from dates import EPOCH, combine, in_zone, time_min, tzname
from datetime import date, datetime, time

DIRECTIVE = re.compile(r"%([-_0^:]?)[EO]?(.?)", re.S)
PLAIN = re.compile(r"(?:[^%]|%[-_0]?[CdeGgHIjklMmSUuVWwYy]|%[AaBbcDFhnPpRrTtXx%])*")
# CPython 3.11 on Linux does not pad a year below 1000.
UNPADDED = {"C": "%-C", "F": "%-Y-%m-%d", "G": "%-G", "Y": "%-Y", "c": "%a %b %e %T %-Y"}


def offset_text(x: datetime) -> str:
    return x.timetz().isoformat("hours")[2:]


def known_name(name: str | None) -> str | None:
    if name == "?":
        raise NotImplementedError("the zone's abbreviation at that date is not known: use %z or utcoffset()")
    return name


def strftime(x: object, format: str) -> str:
    x = combine(x, time_min) if type(x) is date else combine(date(1900, 1, 1), x) if type(x) is time else x
    if x.year >= 1000 and PLAIN.fullmatch(format):
        return x.strftime(format)
    text, done = "", 0
    for found in DIRECTIVE.finditer(format):
        flag, letter = found.groups()
        if letter == "f" and not flag:
            part = f"{x.microsecond:06}"
        elif letter == "z":
            part = offset_text(x).replace(":", ":" if flag == ":" else "")
        elif letter == "Z":
            part = known_name(tzname(x)) or ""
        elif letter == "s":
            part = str(int((in_zone(x, None).replace(microsecond=0) - EPOCH).total_seconds()))
        elif x.year < 1000 and flag != ":" and letter in UNPADDED:
            part = x.strftime(UNPADDED[letter])
        elif letter and flag != ":" and PLAIN.fullmatch("%" + letter):
            part = x.strftime(f"%{flag}{letter}" if PLAIN.fullmatch(f"%{flag}{letter}") else "%" + letter)
        elif letter.isdigit() or letter == "#":
            raise ValueError(f"strftime takes no width or # here, as in {format!r}: pad the result with rjust or zfill")
        else:
            part = found.group()
        text += format[done : found.start()] + (part.upper() if flag == "^" else part)
        done = found.end()
    return text + format[done:]


def isoformat(x: datetime, sep: str = "T", timespec: str = "auto") -> str:
    if len(sep) != 1:
        raise TypeError("isoformat() argument 1 must be a unicode character, not str")
    return x.date().isoformat() + sep + x.timetz().isoformat(timespec)


def date_isoformat(x: date, /) -> str:
    """`date.isoformat`, which leaves out the time of a datetime."""
    return date(x.year, x.month, x.day).isoformat()


def ctime(x: date) -> str:
    return strftime(x, "%a %b %e %T ") + f"{x.year:04}"
