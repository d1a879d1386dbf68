"""Draws the pictures of the web app's gallery, from the examples' own pages.

python docs/make_examples.py [NAME ...]

Without names, it draws them all.
"""

import io
import shutil
import sys
from base64 import b64decode
from contextlib import chdir
from tempfile import TemporaryDirectory

from PIL import Image

from publisher.base.resources import EXAMPLES
from publisher.web.http.files import STATIC
from publisher.web.studio.drafts import ConfigDraft
from publisher.web.studio.examples import gallery, text_of
from publisher.web.studio.previews import Previews

HEIGHT = 440


def shown_leaves(outline):
    """A puzzle's page behind the cover; or else two days, or a sheet and its key."""
    first = outline["views"][0]
    leaves = [tuple(leaf[:2]) for leaf in first["leaves"]]
    at = leaves.index(tuple(outline["first_puzzle"]))
    if any(view["leaves"][0][0] == "pack.pdf" for view in outline["views"]):
        return ("pack.pdf", 1), leaves[at]
    if leaves[0][0] == "cover.png":
        return leaves[0], leaves[at]
    if sixth := outline["section_pages"].get("puzzles.5"):  # many types, and a cover bound in
        return leaves[0], tuple(sixth)
    if first.get("is_bound"):
        return leaves[at - 1], leaves[at]
    return leaves[at + 1], leaves[at + 2]


def picture_of(example, previews):
    draft = ConfigDraft("example.yaml", text_of(example), 2027)
    outline = previews.outline(draft)
    leaves = shown_leaves(outline) if len(outline["views"][0]["leaves"]) > 2 else None
    if example == "book":  # its word search and its maze show that any type can go in it
        leaves = [outline["section_pages"][f"puzzles.{at}"] for at in (2, 3)]
    leaves = leaves or [view["leaves"][0][:2] for view in outline["views"][:2]]
    front, back = (
        Image.open(io.BytesIO(b64decode(page["png"]))).convert("RGB")
        for page in (
            previews.page(draft, outline["edition"], *leaf, 3 * HEIGHT, 2 * HEIGHT)
            for leaf in leaves
        )
    )
    front.thumbnail((HEIGHT, HEIGHT), Image.Resampling.LANCZOS)
    back.thumbnail((round(0.9 * HEIGHT),) * 2, Image.Resampling.LANCZOS)
    left = front.width - round(0.42 * back.width)
    both = Image.new("RGBA", (left + back.width, max(front.height, back.height)))
    both.paste(back, (left, (both.height - back.height) // 2))
    top = (both.height - front.height) // 2
    both.paste("#b9b4aa", (0, top, front.width + 2, top + front.height))  # parts white from white
    both.paste(front, (0, top))
    return both


if __name__ == "__main__":
    with TemporaryDirectory() as scratch, chdir(scratch):
        shutil.copy(EXAMPLES / "class.csv", scratch)
        for name in sys.argv[1:] or [example["name"] for example in gallery()]:
            picture = picture_of(name, Previews())
            picture.save(STATIC / "gallery" / f"{name}.webp", quality=78, method=6)
