"""Problems that are worth showing: question sheets with their keys, and counterexamples."""
