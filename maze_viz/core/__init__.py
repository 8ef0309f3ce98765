"""What every kind of world shares: its options, a run with its timeline, the proof, the audit and the verdict."""
