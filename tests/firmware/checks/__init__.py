"""The parts of `tests/firmware/check`."""
