"""The patches, and the edit tree. Uses `support`."""
