"""What lasts between builds: the folder, the manifest, the journal and the ledger."""
