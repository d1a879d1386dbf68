"""Turning typed punctuation into typographic punctuation."""

import re
from operator import add

_QUOTES = {"de": ("„", "“"), "es": ("«", "»"), "fr": ("«\u00a0", "\u00a0»")}
_OPENS = r"(?<![^\s(\[{—–/“„«‘])"
_ADDRESS = re.compile(r"""\b(?:\w{1,20}://|www\.)[^\s"]*[^\s"'.]""")
_NEEDS_WORK = re.compile(r"""["']|\.\.\.| --? |\w--\w""")


def polished(text: str, language: str) -> str:
    """Return the text with curly quotes in the language's style, and true dashes and ellipses."""
    if not _NEEDS_WORK.search(text):
        return text
    if addresses := _ADDRESS.findall(text):  # these must stay as typed
        parts = polished(_ADDRESS.sub("\0", text), language).split("\0")
        return "".join(map(add, parts, [*addresses, ""]))
    opening, closing = _QUOTES.get(language, ("“", "”"))
    if language == "de":
        text = re.sub(rf"{_OPENS}'([^']+)'(?!\w)", r"‚\1‘", text)
    text = re.sub(rf'{_OPENS}"(?=\S)', opening, text).replace('"', closing)
    # An apostrophe may also start a word, as in '90s.
    text = re.sub(rf"{_OPENS}'(?!\d|n\b|\s|$)", "‚" if language == "de" else "‘", text)
    text = re.sub(r"(?<= )--?(?= )", "–", text.replace("'", "’").replace("...", "…"))
    return re.sub(r"(?<=\w)--(?=\w)", "—", text)
