"""The HTTP interface, one subject a module."""
