"""The standings page: `page.show` draws it, and each `*_view` module is one of its tabs."""
