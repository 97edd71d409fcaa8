"""Commands: every change to a document as plain data, and the one function that applies them."""
