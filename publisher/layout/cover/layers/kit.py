"""What the layers of one cover are made with: its design, colours, fonts and promises."""

from collections.abc import Sequence
from functools import cache, partial

from publisher.base.errors import Place, Problem, setting, worded
from publisher.config.assets.cover_design import Layer, cover_design_for
from publisher.config.assets.drawings import drawing_sets
from publisher.config.settings.cover import CoverSettings
from publisher.layout.cover.layers.palette import Palette
from publisher.layout.cover.promises import CoverFacts
from publisher.layout.matching import cover_colors
from publisher.layout.typefaces import face_for
from publisher.page.fonts import Face
from publisher.page.pictures import read_picture
from publisher.page.text import Align
from publisher.page.values import Color

# The contrast between a colour and its shade at which they no longer pass for the same.
MOST_LIGHTENED, MOST_DARKENED = 1.5, 2


class Kit:
    """The design, colours, fonts and facts that all the layers of one cover use."""

    def __init__(self, settings: CoverSettings, promises: CoverFacts) -> None:
        self.settings, self.promises = settings, promises
        self.config, self.design = promises.config, promises.design
        self.look = look = cover_design_for(settings)
        self.pictures = drawing_sets()[look.pictures] if look.pictures else ()
        faces = self.design.faces
        color, accent = cover_colors(settings, look)
        self._is_shaded = color == settings.color
        self.palette = Palette(color, accent, bool(self.design.printer.cover.most_ink))
        self.ground = self.palette.ground(look.ground)
        self._faces: dict[tuple[str, bool], Face] = {}
        self.display = self._face(look.font, look.place_of("font"))
        self.text, self.bold, self.italic = (
            self._face(typed, look.place_of(f"{role}_font"), role == "bold")
            if (typed := getattr(look, f"{role}_font"))
            else getattr(faces, role)
            for role in ("text", "bold", "italic")
        )
        self.hand = self._face("caveat", None)
        self.logo = cache(
            partial(read_picture, self.config.logo or "", self.config.place_of("logo"))
        )

    def changed_color(self) -> list[Problem]:
        """Return a warning if the design lightens or darkens the user's colour noticeably."""
        settings, look = self.settings, self.look
        if not (settings.color and self._is_shaded):
            return []
        inks = [ink for layer in look.front if layer.kind == "title" for ink in layer.ink]
        paints = (ink for ink in (look.ground, *inks) if isinstance(ink, str))
        paint = next((name for name in paints if name != "accent"), "color")
        asked = Color(*settings.color)
        shown = self.ground if paint == look.ground else self.palette(paint)
        is_lighter = shown.luminance > asked.luminance
        if shown.contrast(asked) < (MOST_LIGHTENED if is_lighter else MOST_DARKENED):
            return []
        change, other, design = "darkened", "darker", "clear"
        if is_lighter:
            change, other, design = "lightened", "lighter", "bold"
        designs = setting("cover.design", design, "plain")
        fix = worded(f"Choose a {other} one, or use ", designs, ".")
        cause = f"The cover's color is {change}, so that this design's type can be read."
        return [Problem(cause, fix, settings.place_of("color"))]

    def face(self, layer: Layer, key: str = "font", otherwise: Face | None = None) -> Face:
        typed = getattr(layer, key)
        if not typed:
            return otherwise or self.display
        roles = {"text": self.text, "bold": self.bold, "italic": self.italic}
        return roles.get(typed) or self._face(typed, layer.place_of(key))

    def align(self, layer: Layer) -> Align:
        aligns: dict[str | None, Align] = {
            None: self.design.align,
            "left": "left",
            "right": "right",
        }
        return aligns.get(layer.align, "centre")

    def colors(self, layer: Layer, otherwise: Sequence[str] = ("accent",)) -> list[Color]:
        return [self.palette(paint) for paint in layer.color or otherwise]

    def faint(self, share: float) -> Color:
        """Return the background colour, mixed with a share of the ink that stands out on it."""
        return self.ground.towards(self.palette.ink([], [self.ground], 0), share)

    def _face(self, typed: str, place: Place | None, heavy: bool = True) -> Face:
        if (typed, heavy) not in self._faces:
            self._faces[typed, heavy] = face_for(typed, place, heavy, self.design.say.code[:2])
        return self._faces[typed, heavy]
