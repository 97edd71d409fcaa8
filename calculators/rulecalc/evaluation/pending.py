"""The absence of a result."""


class Pending(Exception):
    """No result yet. `waiting_for` is the label of the input in the way, or empty if the rules failed."""

    def __init__(self, waiting_for: str = "") -> None:
        super().__init__(waiting_for)
        self.waiting_for = waiting_for

    @property
    def words(self) -> str:
        return f"Waiting for {self.waiting_for}" if self.waiting_for else "Cannot be worked out"
