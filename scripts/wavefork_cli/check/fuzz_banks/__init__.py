"""`wavefork fuzz-banks`: random programs against the VGPR bank checker."""

from .command import register

__all__ = ["register"]
