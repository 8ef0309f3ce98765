"""The work that runs as jobs beside the loop: proofs, audits and recordings."""
