"""An island's file, its checks and its generator, and the built-in islands."""

BUILT_IN = ("kidd", "skerry")
