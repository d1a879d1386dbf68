"""A cover design's layers, set on the front, the spine and the back."""
