"""IR kernels that use private arrays."""
