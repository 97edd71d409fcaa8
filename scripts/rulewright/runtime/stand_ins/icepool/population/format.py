"""icepool writes dice as tables with `csv` and `html`, which are large. The engine writes its own."""

format_probability_inverse = None
