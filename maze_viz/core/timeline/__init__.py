"""Recording steps compactly, pulling them from a coroutine on demand, and seeking to any of them."""
