"""The variants, a file for each. Any file here that defines `VARIANT` is found by itself."""

import copyreg
from importlib import import_module
from pkgutil import iter_modules

from publisher.errors import Invalid, choose, listing, quoted
from publisher.model.rules import Rules, shared_rules
from publisher.model.variant import Variant


def _found() -> list[Variant]:
    modules = (import_module(f"{__name__}.{each.name}") for each in iter_modules(__path__))
    variants = (module.VARIANT for module in modules if hasattr(module, "VARIANT"))
    return sorted(variants, key=lambda each: (each.rank, each.name))


VARIANTS = {variant.name: variant for variant in _found()}
PLAIN = VARIANTS["classic"]
MARK_KINDS = {kind.name: kind for variant in VARIANTS.values() for kind in variant.marks}


def variant_named(name: str) -> Variant:
    """The variant with exactly this name, as files store it."""
    if name not in VARIANTS:
        raise Invalid(f"{quoted(name)} is not a variant.", f"Use {listing(VARIANTS)}.")
    return VARIANTS[name]


def parse_variant(typed: str) -> Variant:
    """The variant that someone has typed, whatever its case and spacing."""
    return VARIANTS[choose(typed, VARIANTS, "a variant")]


def plain_rules(size: int = 9) -> Rules:
    return shared_rules(size, PLAIN)


# A worker process has its own instances, so a variant travels by name.
copyreg.pickle(Variant, lambda variant: (variant_named, (variant.name,)))
