"""`wavefork fuzz`: compares compiled random programs with the host's results."""
