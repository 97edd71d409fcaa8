"""Pyodide's core imports asyncio, and with it ssl, subprocess and logging. The engine awaits nothing."""


class InvalidStateError(Exception):
    pass
