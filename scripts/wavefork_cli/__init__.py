"""The `wavefork` command: builds, tests and edits the patch series."""
