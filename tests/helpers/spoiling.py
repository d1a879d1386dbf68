"""Seeded damage to good files, for testing the code that reads them."""

import re

ODD_VALUES = [None, "", "-", 0, -1, 10**9, float("nan"), float("inf"), True, [], {}, [1], {"a": 1}]
ODD_TOKENS = [b"", b"0", b"-1", b"0.0001", b"null", b"[]", b"(x)", b"<<>>"]


def with_bytes_spoilt(data, random):
    """Return the data with one byte changed, a few taken out, or its end cut off."""
    at = random.randrange(len(data))
    changed = bytes([random.randrange(256)]) + data[at + 1 :]
    return data[:at] + random.choice([changed, changed, data[at + 4 :], b""])


def with_token_spoilt(data, random):
    """Return the text of a PDF or an SVG with one number or name replaced."""
    token = random.choice(list(re.finditer(rb"-?[\d.]+|[/#]\w+", data)))
    return data[: token.start()] + random.choice(ODD_TOKENS) + data[token.end() :]


def spoil_a_value(fields, random):
    """Replace one value, at any depth of some JSON fields, with an odd one."""
    while True:
        key = random.choice(list(fields) if isinstance(fields, dict) else range(len(fields)))
        if not (fields[key] and isinstance(fields[key], dict | list) and random.random() < 0.8):
            fields[key] = random.choice(ODD_VALUES)
            return
        fields = fields[key]
