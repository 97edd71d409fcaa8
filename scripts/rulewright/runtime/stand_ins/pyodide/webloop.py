"""Pyodide starts an event loop, which the engine never uses."""

# A memory snapshot expects to find the JavaScript references that this import makes.
from pyodide_js._api import scheduleCallback  # type: ignore[import-not-found]  # noqa: F401


def _initialize_event_loop() -> None:
    pass
