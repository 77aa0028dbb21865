"""Random programs from seeds, which `fuzz` checks and the optimised build runs."""
