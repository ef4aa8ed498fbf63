"""The devices: keys, lights, piezo, buttons and settings."""


class PinError(Exception):
    """The firmware can't run on this board's pins. The message says which to change."""
