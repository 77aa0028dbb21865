"""Machine functions that use all of the VGPR banks."""
