"""A book's answer pages."""
