"""Lighter and darker shades of a colour."""

from publisher.page.values import BLACK, WHITE, Color


def shade(color: Color, least: float, most: float) -> Color:
    """The same hue, made as much lighter or darker as it takes."""
    while color.luminance > most:
        color = color.towards(BLACK, 0.02)
    while color.luminance < least:
        # All but the palest keep their saturation for as long as they can.
        is_dim = 0.02 < max(color) < (0.95 if least < 0.7 else 0.75)
        color = Color(*(1.03 * each for each in color)) if is_dim else color.towards(WHITE, 0.02)
    return color


def warmed(color: Color) -> Color:
    """Yellow and orange darken to mud, so they lean to red first."""
    red, green, blue = color
    return Color(red, blue + 0.5 * (green - blue), blue) if red >= green > blue + 0.15 else color
