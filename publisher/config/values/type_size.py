"""Sizes of type, in points."""

from typing import Annotated

from publisher.config.values.scalars import number

LARGE_PRINT = 16

TypeSize = Annotated[float, number(4, 120)]
