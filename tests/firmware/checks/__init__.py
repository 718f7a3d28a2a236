"""The parts of `tests/firmware/answers-and-footprint`."""
