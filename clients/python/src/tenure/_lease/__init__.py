"""The lease logic. It runs on the background loop alone, and does no I/O."""
