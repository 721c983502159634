"""The club as one HTML file, which reads whole with no scripts and no network."""
