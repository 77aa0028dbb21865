"""Files, processes, git, apt and errors. Uses no other layer."""
