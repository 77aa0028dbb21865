"""`wavefork fuzz`: checks the compiler on random programs, from several generators."""
