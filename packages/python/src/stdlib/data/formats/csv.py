"""CSV in the dialects of CPython."""

from io import StringIO
from typing import Any

from csv_guesses import by_counts, by_quotes, header_votes
from csv_rows import Reader, Settings, Writer

QUOTE_MINIMAL = 0
QUOTE_ALL = 1
QUOTE_NONNUMERIC = 2
QUOTE_NONE = 3


class Dialect:
    pass


class excel(Dialect):
    delimiter = ","
    quotechar = '"'
    escapechar = None
    doublequote = True
    skipinitialspace = False
    lineterminator = "\r\n"
    quoting = 0


class excel_tab(excel):
    delimiter = "\t"


class unix_dialect(excel):
    lineterminator = "\n"
    quoting = 1


_dialects = {"excel": None, "excel-tab": Settings({"delimiter": "\t"}), "unix": Settings({"lineterminator": "\n", "quoting": 1})}
_limit = [131072]


def field_size_limit(new_limit: int | None = None) -> int:
    old = _limit[0]
    if new_limit is not None:
        _limit[0] = new_limit
    return old


class Error(Exception):
    pass


def _fail(message: str) -> None:
    raise Error(message)


def _resolve(dialect: Any, options: dict) -> Settings:
    if isinstance(dialect, str):
        dialect = _dialects[dialect] if dialect in _dialects else _fail("unknown dialect")
    return Settings(options, dialect)


def register_dialect(name: str, dialect: Any = "excel", **options: Any) -> None:
    _dialects[name] = _resolve(dialect, options)


def reader(lines: Any, /, dialect: Any = "excel", **options: Any) -> Reader:
    return Reader(lines, _resolve(dialect, options), _fail)


def writer(file: Any, /, dialect: Any = "excel", **options: Any) -> Writer:
    return Writer(file, _resolve(dialect, options), _fail)


class DictReader:
    def __init__(self, f: Any, fieldnames: Any = None, restkey: Any = None, restval: Any = None, dialect: Any = "excel", **options: Any) -> None:
        self._names = fieldnames if fieldnames is None or isinstance(fieldnames, (list, tuple)) else list(fieldnames)
        self.restkey = restkey
        self.restval = restval
        self.reader = reader(f, dialect, **options)
        self.line_num = 0

    @property
    def fieldnames(self) -> list | None:
        if self._names is None:
            self._names = next(self.reader, None)
            self.line_num = self.reader.line_num
        return self._names

    @fieldnames.setter
    def fieldnames(self, names: list) -> None:
        self._names = names

    def __iter__(self) -> "DictReader":
        return self

    def __next__(self) -> dict:
        names = self._names or self.fieldnames
        values = self.reader.__next__()
        while not values:
            values = self.reader.__next__()
        self.line_num = self.reader.line_num
        row = dict(zip(names, values))
        if len(values) > len(names):
            row[self.restkey] = values[len(names) :]
        for name in names[len(values) :]:
            row[name] = self.restval
        return row


class DictWriter:
    def __init__(self, f: Any, fieldnames: Any, restval: Any = "", extrasaction: str = "raise", dialect: Any = "excel", **options: Any) -> None:
        if extrasaction.lower() not in ("raise", "ignore"):
            raise ValueError(f"extrasaction ({extrasaction}) must be 'raise' or 'ignore'")
        self.fieldnames = fieldnames if isinstance(fieldnames, list) else list(fieldnames)
        self.restval = restval
        self.extrasaction = extrasaction.lower()
        self.writer = writer(f, dialect, **options)

    def writeheader(self) -> Any:
        return self.writer.writerow(self.fieldnames)

    def writerow(self, rowdict: dict) -> Any:
        names = self.fieldnames
        if self.extrasaction == "raise" and (extra := [repr(key) for key in rowdict.keys() if key not in names]):
            raise ValueError("dict contains fields not in fieldnames: " + ", ".join(extra))
        return self.writer.writerow([rowdict.get(name, self.restval) for name in names])

    _mcm_takes_parts = True

    def writerows(self, rowdicts: Any) -> None:
        for rowdict in rowdicts:
            self.writerow(rowdict)


class Sniffer:
    def __init__(self) -> None:
        self.preferred = [",", "\t", ";", " ", ":"]

    def sniff(self, sample: str, delimiters: Any = None) -> type:
        found = by_quotes(sample, delimiters)
        if "delimiter" not in found:
            found.update(by_counts(sample, delimiters, self.preferred) or _fail("Could not determine delimiter"))

        class dialect(Dialect):
            delimiter = found["delimiter"]
            quotechar = found.get("quotechar", '"')
            escapechar = None
            doublequote = found.get("doublequote", False)
            skipinitialspace = found["skipinitialspace"]
            lineterminator = "\r\n"
            quoting = 0

        return dialect

    def has_header(self, sample: str) -> bool:
        return header_votes(reader(StringIO(sample), self.sniff(sample))) > 0
