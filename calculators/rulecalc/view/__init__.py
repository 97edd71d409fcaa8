"""A calculator as HTML. The site's build and the browser both use it, so the two cannot drift apart."""
