"""Draws the Windows icon and the installer's side picture, both from the web app's icon."""

import io
from pathlib import Path

import resvg_py
from PIL import Image

from windows.runtime import ROOT

ICON = ROOT / "publisher/web/static/icon.svg"
ICON_SIDES = (256, 64, 48, 40, 32, 24, 20, 16)
PANEL = (328, 628)  # twice the size that NSIS shows, for screens that are scaled up


def write_icon(path: Path) -> None:
    largest, *others = map(_drawn, ICON_SIDES)
    largest.save(path, sizes=[(side, side) for side in ICON_SIDES], append_images=others)


def write_panel(path: Path) -> None:
    icon = _drawn(256)
    panel = Image.new("RGB", PANEL, icon.getpixel((128, 8)))
    panel.paste(icon, ((PANEL[0] - icon.width) // 2, 36), icon)
    panel.save(path)


def _drawn(side: int) -> Image.Image:
    png = resvg_py.svg_to_bytes(svg_path=str(ICON), width=side, height=side)
    return Image.open(io.BytesIO(bytes(png)))
