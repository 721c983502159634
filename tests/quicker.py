"""Work that every test would repeat, and that none of them is about."""

import gc

from streamlit.components.v2 import manifest_scanner


def spare_repeated_work():
    # Streamlit reads every installed package's metadata for each page run, and we install no components.
    manifest_scanner.scan_component_manifests = list
    gc.set_threshold(50_000, 20, 100)
