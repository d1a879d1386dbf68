"""The states of a ledger's row."""

PENDING = "pending"  # from just before its files are put in place until just after
PRINTED = "printed"
REPLACED = "replaced"  # a rebuild has dropped it
SUPERSEDED = "superseded"  # its whole publication gave way to a fresh start
REJECTED = "rejected"  # by --replace, so that not even its own publication may print it
WITHDRAWN = "withdrawn"  # it never went out, so any publication may print it
CURRENT = f"state IN ('{PENDING}', '{PRINTED}')"  # in SQL
