"""Tests, fuzzers, the census and the benchmark. Uses every other layer."""
