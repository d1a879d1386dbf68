"""Pages as plain values, and the type set on them. Nothing here knows any puzzle."""
