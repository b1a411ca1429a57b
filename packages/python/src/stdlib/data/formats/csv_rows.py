"""Rows to text and back. `fail` raises `csv.Error`."""

import native.re as re
from csv import _limit

DEFAULTS = {"delimiter": ",", "quotechar": '"', "escapechar": None, "doublequote": True, "skipinitialspace": False, "lineterminator": "\r\n", "quoting": 0, "strict": False}


class Settings:
    def __init__(self, options: dict, base: object = None) -> None:
        for name, value in {**{name: getattr(base, name, value) for name, value in DEFAULTS.items()}, **options}.items():
            if name not in DEFAULTS:
                raise TypeError(f"'{name}' is an invalid keyword argument for this function")
            if name == "delimiter" or (name.endswith("char") and value is not None):
                if type(value) is not str or len(value) != 1:
                    raise TypeError(f'"{name}" must be a 1-character string')
            setattr(self, name, value)
        if self.quotechar is None:
            self.quoting = 3


class Reader:
    def __init__(self, lines: object, dialect: Settings, fail: object) -> None:
        self.dialect = dialect
        self.line_num = 0
        self._fail = fail
        self._lines = iter(lines)
        self._quote = None if dialect.quoting == 3 else dialect.quotechar
        marks = re.escape("".join([each for each in (self._quote, dialect.escapechar) if each]) + "\r\n" + " " * dialect.skipinitialspace)
        self._marked = re.compile(f"[{marks}]")
        self._tokens = re.compile(f"(?s)[^{re.escape(dialect.delimiter)}{marks}]+|.")
        # A row as spreadsheets write it: on one line, with each field either wholly in quotes or free of them.
        self._regular = None
        is_unusual = dialect.escapechar or dialect.skipinitialspace or dialect.quoting == 2 or dialect.delimiter in "\r\n"
        if self._quote and dialect.doublequote and not is_unusual:
            quote, delimiter = re.escape(self._quote), re.escape(dialect.delimiter)
            field = f"({quote}(?:[^{quote}]|{quote}{quote})*{quote}|[^{marks}{delimiter}]*){delimiter}"
            self._regular = re.compile(field)

    def __iter__(self) -> "Reader":
        return self

    def __next__(self) -> list:
        line = next(self._lines)
        if type(line) is not str:
            self._fail(f"iterator should return strings, not {type(line).__name__} (the file should be opened in text mode)")
        self.line_num += 1
        text = line.rstrip("\r\n")
        if not text:
            return []
        if len(text) > _limit[0]:
            return self._parse(line)
        delimiter = self.dialect.delimiter
        if self.dialect.quoting != 2 and not self._marked.search(text):
            return text.split(delimiter)
        if self._regular:
            fields, quote = self._regular.findall(text + delimiter), self._quote
            if delimiter.join(fields) == text:
                return [field[1:-1].replace(quote + quote, quote) if quote in field else field for field in fields]
        return self._parse(line)

    def _parse(self, line: str) -> list:
        dialect, quote = self.dialect, self._quote
        delimiter, escape = dialect.delimiter, dialect.escapechar
        # A field is at its `start`, `plain`, `quoted`, just `closed` by a quote, or the row has `ended`.
        row, field, state, escaped, numeric, continued = [], "", "start", False, False, False

        def finish() -> None:
            row.append(float(field) if numeric else field)

        while True:
            for token in self._tokens.findall(line):
                newline = token == "\n" or token == "\r"
                if state == "ended":
                    if not newline:
                        self._fail("new-line character seen in unquoted field - do you need to open the file with newline=''?")
                elif escaped:
                    field, escaped, continued = field + token, False, newline and state != "quoted"
                elif token == escape and state != "closed":
                    escaped, state = True, "plain" if state == "start" else state
                elif state == "quoted":
                    if token == quote:
                        state = "closed" if dialect.doublequote else "plain"
                    else:
                        field += token
                elif token == quote and state != "plain":
                    field, state = field + (quote if state == "closed" else ""), "quoted"
                elif state == "start" and token == " " and dialect.skipinitialspace:
                    pass
                elif token == delimiter or newline:
                    finish()
                    ends = newline and not (state == "closed" and token == delimiter)
                    field, state, numeric, continued = "", "ended" if ends else "start", False, False
                else:
                    if state == "closed" and dialect.strict:
                        self._fail(f"'{delimiter}' expected after '{quote}'")
                    numeric = numeric or (state == "start" and dialect.quoting == 2)
                    field, state = field + token, "plain"
                if len(field) > _limit[0]:
                    self._fail(f"field larger than field limit ({_limit[0]}): raise it with `csv.field_size_limit(n)`")
            if not (escaped or continued or state == "quoted"):
                break
            field, escaped, line = field + "\n" * escaped, False, next(self._lines, None)
            if line is None:
                if dialect.strict:
                    self._fail("unexpected end of data")
                break
            self.line_num += 1
        if state != "ended":
            finish()
        return row


class Writer:
    def __init__(self, file: object, dialect: Settings, fail: object) -> None:
        self.dialect = dialect
        self._file = file
        self._fail = fail
        marks = dialect.delimiter + dialect.lineterminator + "\r\n" + (dialect.quotechar or "") + (dialect.escapechar or "")
        self._marked = re.compile(f"[{re.escape(marks)}]")

    def _field(self, value: object) -> str:
        if hasattr(value, "_mcm_mixed") and type(value._value_) is str:
            value = value._value_
        dialect, text = self.dialect, "" if value is None else str(value)
        quote, escape, quoting = dialect.quotechar, dialect.escapechar, dialect.quoting
        quoted = quoting == 1 or (quoting == 2 and not (isinstance(value, (int, float)) or hasattr(value, "__float__")))
        if marks := self._marked.findall(text):
            for mark in sorted(set(marks), key=lambda mark: mark != escape):
                if quoting == 3 or mark == escape or (mark == quote and not dialect.doublequote):
                    text = text.replace(mark, (escape or self._fail("need to escape, but no escapechar set")) + mark)
                else:
                    text, quoted = text.replace(mark, mark * 2) if mark == quote else text, True
        return quote + text + quote if quoted else text

    def writerow(self, row: object) -> object:
        fields = [self._field(value) for value in row]
        if fields == [""]:
            if self.dialect.quoting == 3:
                self._fail("single empty field record must be quoted")
            fields = [self.dialect.quotechar * 2]
        return self._file.write(self.dialect.delimiter.join(fields) + self.dialect.lineterminator)

    _mcm_takes_parts = True

    def writerows(self, rows: object) -> None:
        for row in rows:
            self.writerow(row)
