"""C functions of idioms, control flow and arrays, for the GPU and for the host."""
