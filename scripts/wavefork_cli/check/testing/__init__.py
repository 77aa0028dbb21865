"""The `test` and `regen` commands."""
