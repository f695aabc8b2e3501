"""Roll calls, and the networks and communities built from them."""
