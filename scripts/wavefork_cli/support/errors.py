"""The exception for failures that the user can act on."""


class Error(Exception):
    """Printed as one message, without a traceback. The command exits with 1."""
