"""What a value means where strict YAML would refuse it, or read less than was typed."""

import re

COLOR = r"#(?:[0-9a-fA-F]{3}){1,2}\b"

_CURLY = re.compile(r"[“”„]([^“”„]*)[“”\"]|[‘’‚]((?:[^‘’]|(?<=\w)’(?=\w))*)[’‘']")
_NESTED_QUOTES = re.compile(r"""'((?:[^']|(?<=\w)'(?=\w))*)'|"([^"]* "[^"]*"[^"]*)\"""")
_PATH = re.compile(r"(?:[A-Za-z]:|\.\.?|~)\\.*|.*\.(?:ya?ml|[ot]tf|png|jpe?g|csv|txt|json)", re.I)
_ESCAPE = re.compile(r"""\\(?:[0abtnvfre "/\\N_LP]|x[\da-fA-F]{2}|u[\da-fA-F]{4}|U[\da-fA-F]{8})""")
_HASH = re.compile(r"(?<=\s)#")
_NUMBERING = re.compile(rf"#\d|{COLOR}|(?<=\S )# \d+(?:\s*$|\s+#)")
_FIGURE = re.compile(r"(?:[-+\d.,]+|true|false|yes|no)\s+(?=#)", re.I)


def in_quotes(text: str) -> str:
    """YAML for exactly this text."""
    return "'" + text.replace("'", "''") + "'"


def before_comment(value: str) -> str:
    """The value up to its comment. The # of `Book #1` or `1pt #ff0000` does not start one."""
    if "#" not in value:
        return value.rstrip()
    if figure := _FIGURE.match(value):
        return figure[0].rstrip()
    for mark in _HASH.finditer(value):
        if not _NUMBERING.match(value, mark.start()):
            return value[: mark.start()].rstrip()
    return value.rstrip()


def inside_curly_quotes(value: str) -> str | None:
    """The text between the quotes that a word processor put in place of straight ones."""
    match = _CURLY.fullmatch(value)
    return match[1] or match[2] or "" if match else None


def inside_nested_quotes(value: str) -> str | None:
    """The text of 'Ann's Book', whose quote is also used inside it."""
    match = _NESTED_QUOTES.fullmatch(value)
    return match[1] or match[2] or "" if match else None


def has_plain_backslashes(text: str) -> bool:
    """Whether the backslashes between double quotes are meant as such, as in a Windows path."""
    if "\\" not in text.replace("\\\\", ""):
        return False
    return bool(_PATH.fullmatch(text)) or "\\" in _ESCAPE.sub("", text + '"')
