"""`wavefork census`: how llc ends on each intrinsic and generic operation."""

from .command import register

__all__ = ["register"]
