"""The tools and their packages. Uses `series` and `support`."""
