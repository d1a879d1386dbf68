"""The types of single settings: how each is read from text, and described to an editor."""

import re
from collections.abc import Callable, Iterable
from copy import deepcopy
from datetime import date
from typing import Annotated, Any

from pydantic import BeforeValidator, GetJsonSchemaHandler, GetPydanticSchema
from pydantic_core.core_schema import no_info_plain_validator_function

from publisher.base.characters import without_strays
from publisher.base.errors import Invalid, choose, quoted
from publisher.base.units import Size, parse_length, parse_page_size
from publisher.config.values.dates import parse_date
from publisher.config.values.wholes import parse_whole
from publisher.config.yaml.nodes import Items, Keys, Scalar, text_at
from publisher.config.yaml.typed import in_quotes

TRUTHS = dict.fromkeys(("true", "yes", "on"), True) | dict.fromkeys(("false", "no", "off"), False)


def read_by(read: Callable[[Any], Any], **described: Any) -> GetPydanticSchema:
    """Return a Pydantic annotation that parses a setting's YAML node with `read` alone.

    `described` is the setting's JSON Schema.
    """
    # Several times faster to build than with `PlainValidator`, which inspects each function.
    return GetPydanticSchema(
        lambda *_: no_info_plain_validator_function(read), lambda *_: deepcopy(described)
    )


def scalar(parse: Callable[[str], Any], **described: Any) -> GetPydanticSchema:
    """Return the annotation for a setting of one value, which `parse` reads from its text."""
    return read_by(_one_value(parse), **described)


def _one_value(parse: Callable[[str], Any]) -> Callable[[Any], Any]:
    def read(given: Any) -> Any:
        if not isinstance(given, str):
            fix = "Write it on the same line as its name, in 'quotes' if it has brackets."
            if isinstance(given, Items) and len(given) == 1 and isinstance(given[0], str):
                fix = f"If the brackets are part of it, add quotes: {quoted(f'[{given[0]}]')}"
            if isinstance(given, Keys):
                fix = "If it is a text with a colon in it, put it in 'quotes'."
            raise Invalid("One value is expected here, not a list or more settings.", fix)
        # A form saves invisible characters as escapes, which the file's reader lets through.
        text = without_strays(given)
        return parse(given if text == given else text)

    return read


def or_written_as(forms: Callable[[dict[str, Any]], list[dict[str, Any]]]) -> GetPydanticSchema:
    """Return an annotation that adds a setting's short forms to its JSON Schema, for editors.

    `forms` is given the schema of the long form, and returns those of the short ones.
    """

    def described(core: Any, handler: GetJsonSchemaHandler) -> dict[str, Any]:
        long = handler(core)
        return {"anyOf": [long, *forms(long)]}

    return GetPydanticSchema(get_pydantic_json_schema=described)


def one_of(choices: Iterable[str], what: str) -> GetPydanticSchema:
    """Return the annotation for a setting that is one of these words."""
    choices = list(choices)
    return scalar(lambda text: choose(text, choices, what), enum=choices)


def whole(low: int, high: int) -> GetPydanticSchema:
    """Return the annotation for a whole number from `low` to `high`."""
    return scalar(
        lambda text: parse_whole(text, low, high), type="integer", minimum=low, maximum=high
    )


def whole_of(choices: Iterable[int], what: str) -> GetPydanticSchema:
    """Return the annotation for a setting that is one of these whole numbers."""
    words = [str(choice) for choice in choices]
    return scalar(lambda text: int(choose(text, words, what)), enum=list(map(int, words)))


def number(low: float, high: float) -> GetPydanticSchema:
    """Return the annotation for a decimal number from `low` to `high`."""

    def parse(text: str) -> float:
        typed = text.strip().replace(",", ".")
        if not (re.fullmatch(r"\d{0,6}\.?\d+", typed) and low <= float(typed) <= high):
            fix = f"Write a number from {low:g} to {high:g}, with no unit."
            raise Invalid(f"{quoted(text)} does not suit this setting.", fix)
        return float(typed)

    return scalar(parse, type="number", minimum=low, maximum=high)


def parse_truth(text: str) -> bool:
    if text.strip().lower() not in TRUTHS:
        raise Invalid(f"{quoted(text)} is neither true nor false.", "Write true or false.")
    return TRUTHS[text.strip().lower()]


def words(most: int, paragraphs: bool = False) -> GetPydanticSchema:
    """Return the annotation for a text of at most `most` characters, with its spaces tidied."""

    def parse(text: str) -> str:
        if len(text) > most:
            raise Invalid(f"The text is over the limit of {most:,} characters.", "Shorten it.")
        if isinstance(text, Scalar) and (comment := text.doubtful_comment):
            whole_text = in_quotes(quoted(f"{text} {comment}", 300)[1:-1])
            raise Invalid(
                f"{quoted(comment)} could be part of the text, or a comment.",
                f"To print it, write {whole_text}. For a comment, put a space after the #.",
            )
        parts = _paragraphs(text) if paragraphs else [text]
        return "\n".join(filter(None, (" ".join(part.split()) for part in parts)))

    read = _one_value(parse)
    return read_by(
        lambda given: read(getattr(given, "as_text", None) or given),
        type=["string", "number", "boolean"],
    )


def _paragraphs(text: str) -> list[str]:
    """Split text into paragraphs and list items.

    Blank lines separate paragraphs. If there are none, so does each line end not in mid-sentence.
    """
    if len(parts := re.split(r"\n\s*\n", text.strip())) > 1:
        return [item for part in parts for item in re.split(r"\n\s*(?=[-*•] )", part)]
    parts = []
    for line in text.splitlines():
        is_item = re.match(r"\s*[-*•] ", line)
        if (
            parts
            and not is_item
            and (line.lstrip()[:1].islower() or parts[-1].rstrip().endswith(","))
        ):
            parts[-1] += f" {line}"
        else:
            parts.append(line)
    return parts


def _as_list(given: Any) -> Any:
    return [given] if isinstance(given, str) else given


def _split_words(given: Any) -> Any:
    """Split a single value such as `pdf, svg` into a list of words. Leave other nodes alone."""
    if not isinstance(given, Scalar):
        return given
    return [text_at(word, given.place) for word in re.split(r"[,;\s]+", given) if word]


Truth = Annotated[bool, scalar(parse_truth, type="boolean")]
ShortText = Annotated[str, words(300)]
Name = Annotated[str, scalar(str.strip, type="string")]
Prose = Annotated[str, words(100_000, paragraphs=True)]
Length = Annotated[float, scalar(parse_length, type="string")]
PageSize = Annotated[Size, scalar(parse_page_size, type="string")]
Date = Annotated[date, scalar(parse_date, type="string")]
OneOrMore = BeforeValidator(_as_list)
WordList = BeforeValidator(_split_words)
OR_TEXT = or_written_as(lambda _: [{"type": "string"}])
