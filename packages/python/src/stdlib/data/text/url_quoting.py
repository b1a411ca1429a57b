"""Percent escapes and query strings."""

import native.re as re
from attributes import has_by_name
from text_codecs import decode_bytes, encode_text


def quote(string: str | bytes, safe: str = "/", encoding: str | None = None, errors: str | None = None) -> str:
    if not isinstance(string, (str, bytes)):
        raise TypeError("quote_from_bytes() expected bytes")
    data = string if type(string) is bytes else encode_text(string, encoding or "utf-8", errors or "strict")
    kept = "_.-~" + (safe.decode() if type(safe) is bytes else safe)
    return "".join([chr(byte) if byte < 128 and (chr(byte).isalnum() or chr(byte) in kept) else f"%{byte:02X}" for byte in data])


def quote_plus(string: str | bytes, safe: str = "", encoding: str | None = None, errors: str | None = None) -> str:
    return quote(string, safe + " ", encoding, errors).replace(" ", "+")


def unquote(string: str, encoding: str = "utf-8", errors: str = "replace") -> str:
    if "%" not in string:
        return string
    parts = re.findall("((?:%[0-9a-fA-F]{2})+)|([^%]+|%)", string)
    return "".join([text or decode_bytes(bytes.fromhex(escaped.replace("%", "")), encoding or "utf-8", errors or "replace") for escaped, text in parts])


def unquote_plus(string: str, encoding: str = "utf-8", errors: str = "replace") -> str:
    return unquote(string.replace("+", " "), encoding, errors)


def _spread(value: object) -> object:
    if hasattr(value, "_mcm_mixed") and type(value._value_) is str:
        return [value._value_]
    return value if not isinstance(value, (str, bytes)) and has_by_name(value, "__len__") else [value]


def urlencode(query: object, doseq: bool = False, safe: str = "", encoding: str | None = None, errors: str | None = None, quote_via: object = quote_plus) -> str:
    if type(query) is str and query:
        raise TypeError("not a valid non-string sequence or mapping object")
    encode = lambda value: quote_via(value if type(value) is bytes else str(value), safe, encoding, errors)
    pairs = query.items() if isinstance(query, dict) or hasattr(query, "items") else query
    return "&".join([encode(key) + "=" + encode(each) for key, value in pairs for each in (_spread(value) if doseq else [value])])


def parse_qsl(qs: str, keep_blank_values: bool = False, strict_parsing: bool = False, encoding: str = "utf-8", errors: str = "replace", *, separator: str = "&") -> list:
    pairs = []
    for field in qs.split(separator) if qs else []:
        name, equals, value = field.partition("=")
        if strict_parsing and not equals:
            raise ValueError(f"bad query field: {field!r}")
        if value or (field and keep_blank_values):
            pairs.append((unquote_plus(name, encoding, errors), unquote_plus(value, encoding, errors)))
    return pairs


def parse_qs(qs: str, *args: object, **options: object) -> dict:
    values = {}
    for name, value in parse_qsl(qs, *args, **options):
        values.setdefault(name, []).append(value)
    return values
