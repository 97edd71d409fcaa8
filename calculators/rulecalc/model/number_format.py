"""How a field, an input or a value has its numbers written. It never changes the number itself."""

from dataclasses import dataclass

from rulecalc.model.source import JsonNode


@dataclass(frozen=True)
class NumberFormat:
    signed: bool = False
    unit: str = ""
    prefix: str = ""
    decimals: int | None = None
    fractions: bool = False
    grouping: bool = True

    @classmethod
    def read(cls, node: JsonNode) -> "NumberFormat":
        style = cls(
            node.get("signed", False),
            node.get("unit", ""),
            node.get("prefix", ""),
            node.get("decimals"),
            node.get("fractions", False),
            node.get("grouping", True),
        )
        return PLAIN if style == PLAIN else style

    def in_a_sentence(self) -> "NumberFormat":
        """Whoever quotes a figure writes its sign and unit as the sentence needs them."""
        if not (self.signed or self.unit):
            return self
        return NumberFormat(False, "", self.prefix, self.decimals, self.fractions, self.grouping)


PLAIN = NumberFormat()


def format_of(part: object) -> NumberFormat:
    """Plain for a part that holds no numbers."""
    return getattr(part, "format", PLAIN)
