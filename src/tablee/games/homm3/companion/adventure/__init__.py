"""An Adventure's ledger, up to the final battle."""
