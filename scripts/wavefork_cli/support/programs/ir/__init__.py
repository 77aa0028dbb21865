"""IR of many operations and types, with a harness for the GPU and for the host."""
