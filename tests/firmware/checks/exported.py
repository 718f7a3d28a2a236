from .tools import Figures


def figures() -> Figures:
    return {}
