"""A draft: a config's text as it stands in an editor, whether or not it is saved or right."""

from contextlib import suppress
from typing import Annotated, Any

from pydantic import Field
from pydantic.dataclasses import dataclass

from publisher.base.errors import InputError
from publisher.config.settings.publication import LARGEST_SEED
from publisher.web.editing.edits import values_of
from publisher.web.editing.retyping import meanings_in, with_consequences

Seed = Annotated[int, Field(ge=0, le=LARGEST_SEED)]
Edit = tuple[tuple[str | int, ...], Any]  # a setting's path, and its value or None


@dataclass(frozen=True)
class ConfigDraft:
    name: str
    text: str
    seed: Seed  # in place of a random one, where neither the config nor a build has any
    stamp: str = ""  # changing it makes the preview reread the files that the config names


def edited_text(text: str, edits: list[Edit]) -> dict[str, Any]:
    """Apply a form's edits, and return the text with its values, which are None for bad YAML.

    `types` says what each section's `type` means.
    """
    if edits:
        text = with_consequences(text, edits)
    with suppress(InputError):
        values = values_of(text)
        return {"text": text, "values": values, "types": meanings_in(values)}
    return {"text": text, "values": None, "types": {}}
