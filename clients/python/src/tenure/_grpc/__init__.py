"""Everything that touches the network. It runs on the background loop alone."""
