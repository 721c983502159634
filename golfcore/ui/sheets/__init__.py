"""The panels for import, export and backup."""
