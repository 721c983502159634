import os
import subprocess
import sys
import zipfile
from pathlib import Path

from hatchling.builders.wheel import WheelBuilder

SHOW = """
import sys
from golfcore.paths import APP_ROOT
from golfcore.store.club.courses import load_courses
from golfcore.store.opening import open_database
from golfcore.display.rules import read_rules

print(APP_ROOT, len(load_courses(open_database())), len(read_rules()[1]), sep="\\n")
"""


def test_a_wheel_carries_the_app_its_theme_and_its_starter_data(tmp_path):
    root, site = Path(__file__).parent.parent, tmp_path / "site"
    [wheel] = WheelBuilder(str(root)).build(directory=str(tmp_path), versions=["standard"])
    with zipfile.ZipFile(wheel) as archive:
        archive.extractall(site)
    app = site / "golfcore" / "_app"
    for folder, copy in [(root / name, app / name) for name in ("pages", "seeds", ".streamlit")] + [
        (root / "golfcore/web", site / "golfcore/web")
    ]:
        files = [path for path in folder.rglob("*.*") if path.suffix != ".pyc"]
        assert [path for path in files if not (copy / path.relative_to(folder)).exists()] == []
    environment = os.environ | {"PYTHONPATH": str(site)}
    printed = subprocess.check_output([sys.executable, "-c", SHOW], cwd=tmp_path, env=environment, text=True)
    assert printed.splitlines() == [str(app), "3", "5"] and (app / "app.py").exists()
