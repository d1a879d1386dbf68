"""The display type and the colours that the inside takes from its cover."""

from publisher.config.assets.cover_design import CoverDesign, cover_design_for
from publisher.config.assets.drawings import inside_of_set, set_called
from publisher.config.assets.inherit import is_shipped
from publisher.config.assets.template import Template
from publisher.config.settings.compilation import Compilation
from publisher.config.settings.cover import CoverSettings, parse_color
from publisher.config.settings.publication import Publication
from publisher.layout.typefaces import font_name
from publisher.page.values import WHITE, Color

_TOO_BRIGHT = 0.4  # the luminance of a colour that cannot be a dark ground


def with_cover_type(template: Template, settings: Publication) -> Template:
    """Return the template with the cover's display font for its headings and numerals.

    A font that the user's own template names is kept. So are the fonts of large print.
    """
    cover, fonts = _designed_cover(settings), template.fonts
    if not cover or (cover.image and not cover.lettering) or template.type.is_large_print:
        return template
    look = cover_design_for(cover)
    name = font_name(look.font, look.place_of("font"))
    ours = {role: name for role in ("display", "numerals") if is_shipped(fonts.place_of(role))}
    return template.model_copy(update={"fonts": fonts.model_copy(update=ours)})


def inside_colors(settings: Compilation) -> tuple[Color, Color, Color] | None:
    """Return the colours of the inside's type, accents and shading, or None if it has none.

    The config's own `color` comes first, and takes only its accent from the cover. Sheets
    that are to be photocopied have no colour unless it is asked for.
    """
    own = Color(*settings.color) if settings.color else None
    if not (cover := _designed_cover(settings)) or (settings.SAVES_TONER and not own):
        return (own, own, own) if own else None
    look = cover_design_for(cover)
    main, accent = cover_colors(cover, look)
    if own:
        return own, accent, own
    is_ours = not (cover.color or cover.has_own_design)
    if is_ours and look.pictures and (codes := inside_of_set(look.pictures)):
        ink, accent, shading = (Color(*parse_color(code)) for code in codes)
        return ink, accent, shading
    if main.luminance > 0.6 > accent.luminance:  # yellow type would turn brown when darkened
        return accent, main, main.towards(WHITE, 0.45)
    return main, accent, main


def inside_pictures(settings: Publication) -> str:
    """Return the name of the set of pictures that the cover or else the border has, if any."""
    border = settings.border if isinstance(settings, Compilation) else None
    cover = _designed_cover(settings)
    return (cover and cover_design_for(cover).pictures) or set_called(border or "") or ""


def cover_colors(cover: CoverSettings, look: CoverDesign) -> tuple[Color, Color]:
    """Return a cover's main colour and its accent.

    A colour of the user's that is too bright for the design's dark ground becomes the accent.
    """
    color = Color(*cover.color or look.color)
    if cover.color and look.ground in ("deep", "night") and color.luminance > _TOO_BRIGHT:
        return Color(*look.color), color
    return color, Color(*look.accent)


def _designed_cover(settings: Publication) -> CoverSettings | None:
    """Return the cover's settings, unless there is no cover or it is all the user's own art."""
    cover = settings.cover if isinstance(settings, Compilation) else None
    return None if not cover or cover.wrap else cover
