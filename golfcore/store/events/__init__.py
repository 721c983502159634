"""Events: setting one up, checking in, and drawing its sittings."""
