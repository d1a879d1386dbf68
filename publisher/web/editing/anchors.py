"""Copies what a config shares through YAML's anchors, so that one place can be changed alone."""

import re
from collections.abc import Collection, Iterator

import yaml

from publisher.config.yaml.nodes import events_in, parse_yaml
from publisher.web.editing.longhand import plain
from publisher.web.editing.marks import MarkedText
from publisher.web.editing.writing import inline

MOST_TRIED_ALONE = 8


def unshared_texts(text: str) -> Iterator[str]:
    """Yield a text as it is, then without each of its anchors in turn, then without any."""
    yield text
    source = MarkedText(text)
    events = [event for event in events_in(source.text) if isinstance(event, yaml.NodeEvent)]
    names = list(dict.fromkeys(event.anchor for event in events if event.anchor))
    for name in names[:MOST_TRIED_ALONE]:
        yield _without([name], source, events)
    if names[1:]:
        yield _without(names, source, events)


def _without(names: Collection[str], source: MarkedText, events: list[yaml.NodeEvent]) -> str:
    """Return the text with these anchors removed, and each of their aliases written out."""
    probes = "".join(f"\nvalue of {at}: *{name}" for at, name in enumerate(names))
    probed = parse_yaml(source.text + probes, "", [])
    values = {name: plain(probed.get(f"value_of_{at}")) for at, name in enumerate(names)}
    text = source.text
    for event in reversed(events):
        if event.anchor in values:
            start, end = source.span(event)
            if isinstance(event, yaml.AliasEvent):
                text = text[:start] + inline(values[event.anchor]) + text[end:]
            else:
                rest = re.sub(r"&[\w-]+ *", "", text[start:], count=1)
                text = (text[:start].rstrip(" ") if rest[:1] == "\n" else text[:start]) + rest
    return source.as_typed(text.split("\n"), use_tabs=False)
