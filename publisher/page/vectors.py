"""The operators and fonts of a user's PDF page, if it is simple enough to copy as vectors.

Only what is listed here is copied, so comments, tags and unused resources stay behind.
"""

from typing import Any, NamedTuple

from publisher.base.pdfobjects import value_at

MOST_BYTES = 400_000  # of operators; a picture of a busier page is quicker to make

_SHOWING = {b"Tj", b"TJ", b"'", b'"'}
_TRACING = set(b"m l c v y h re".split())
_DRAWING = set(b"q Q cm w J j M d gs S s f F f* W W* n g G rg RG k K".split())
_COPIED = _SHOWING | _TRACING | _DRAWING | set(b"BT ET Tf Td TD Tm T* TL Tc Tw Ts".split())
_DROPPED = {b"BMC", b"BDC", b"EMC", b"MP", b"DP", b"ri", b"i"}
_DEFAULTS = {b"Tr": [0], b"Tz": [100]}
_LINE_KEYS = {"/Type", "/LW", "/LC", "/LJ", "/ML", "/D", "/SA"}
_OPAQUE = {"/CA": 1, "/ca": 1, "/BM": "/Normal", "/SMask": "/None"}


class Vectors(NamedTuple):
    """A page's operators, with the resources and the colours that they use."""

    operators: bytes
    resources: dict[Any, Any]
    colors: set[tuple[float, ...]]  # grey, RGB or CMYK, by their length


def vectors_of(page: Any) -> Vectors | None:
    """Return a pypdf page's drawing, with RGB greys as black ink, or None if it is not simple."""
    from pypdf.generic import DictionaryObject, NameObject  # slow to load, and seldom needed

    contents = page.get_contents()
    notes = (note.get_object() for note in value_at(page, "/Annots") or ())
    if contents is None or len(contents.get_data()) > MOST_BYTES or any(map(_prints, notes)):
        return None
    kept: list[tuple[Any, bytes]] = []
    colors: set[tuple[float, ...]] = set()
    fonts, used, states = [""], set[str](), set[str]()  # `fonts` has one for each saved state
    for operands, operator in contents.operations:
        if operator == b"BDC" and operands[0] == "/OC":
            return None
        if operator in _DROPPED or _DEFAULTS.get(operator) == operands:
            continue
        is_unpainted = operator == b"n" and kept and kept[-1][1] in _TRACING
        if operator not in _COPIED or is_unpainted:
            return None
        if operator in (b"rg", b"RG") and len(set(operands)) == 1:
            operands, operator = operands[:1], operator[1:]
        if operator.lower() in (b"g", b"rg", b"k"):
            colors.add(tuple(map(float, operands)))
        elif operator == b"gs":
            states.add(operands[0])
        elif operator == b"Tf":
            fonts[-1] = operands[0]
        elif operator in (b"q", b"Q"):
            fonts = [*fonts, fonts[-1]] if operator == b"q" else fonts[:-1] or fonts
        elif operator in _SHOWING:
            used.add(fonts[-1])
        kept.append((operands, operator))
    resources = DictionaryObject()
    for kind, names, is_simple in (
        ("/Font", used, _is_copyable),
        ("/ExtGState", states, _is_plain),
    ):
        listed = value_at(page, "/Resources", kind) or DictionaryObject()
        if not all(name in listed and is_simple(listed[name]) for name in names):
            return None
        resources[NameObject(kind)] = DictionaryObject(
            {name: listed.raw_get(name) for name in sorted(names)}
        )
    # Some programs name a font that they neither print in nor embed.
    contents.operations = [step for step in kept if step[1] != b"Tf" or step[0][0] in used]
    return Vectors(bytes(contents.get_data()), resources, colors)


def _prints(note: Any) -> bool:
    """Tell whether an annotation may leave ink. A link does only if it is given a look."""
    is_bare_link = value_at(note, "/Subtype") == "/Link" and "/AP" not in note
    return bool((value_at(note, "/F") or 0) & 4) and not is_bare_link


def _is_copyable(font: Any) -> bool:
    """Tell whether a font is embedded, in a form that PDF 1.3 has."""
    if parts := value_at(font, "/DescendantFonts"):
        return all(_is_copyable(part.get_object()) for part in parts)
    about = value_at(font, "/FontDescriptor") or {}
    is_embedded = any(key.startswith("/FontFile") for key in about)
    return is_embedded and value_at(about, "/FontFile3", "/Subtype") != "/OpenType"


def _is_plain(state: Any) -> bool:
    return all(key in _LINE_KEYS or _OPAQUE.get(key) == state[key] for key in state)
