"""A newspaper column's artwork and proof."""
