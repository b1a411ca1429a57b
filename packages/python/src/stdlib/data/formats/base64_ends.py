"""Base 64 ends at its first full padding. Monty reads on, and makes garbage of the rest."""

import native.base64 as base64


def up_to_padding(data: object) -> object:
    if type(data) is str and data.isascii():
        data = data.encode()
    if type(data) is not bytes:
        return data
    head, _, rest = data.partition(b"=")
    return head + b"==" if rest.strip(b"=\r\n") and is_padded(head, rest) else data


def is_padded(head: bytes, rest: bytes) -> bool:
    spare = len(b"".join(head.split())) % 4
    return spare == 3 or spare == 2 and rest.startswith(b"=")


def b64decode(s: object, altchars: object = None, validate: bool = False) -> bytes:
    return base64.b64decode(s if validate else up_to_padding(s), altchars, validate)


def urlsafe_b64decode(s: object) -> bytes:
    return base64.urlsafe_b64decode(up_to_padding(s))


def decodebytes(s: bytes) -> bytes:
    return base64.decodebytes(up_to_padding(s) if type(s) is bytes else s)
