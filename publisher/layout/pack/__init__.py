"""A pack of printables: a worksheet's cover, one PDF of all its weeks, and a shop's listing."""
