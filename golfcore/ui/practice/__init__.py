"""The practice table: both table games on screen, against bots or round one device."""
