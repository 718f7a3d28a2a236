"""The parts of `examples/firmware/check`."""
