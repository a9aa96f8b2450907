"""Where the package keeps its files. A folder may not exist yet."""

import os
from pathlib import Path
from typing import Literal


def data_folder() -> Path:
    """For the history."""
    return Path(os.environ.get("BOGGLE_DATA_DIR") or _usual_folder("data"))


def config_folder() -> Path | None:
    """For the saved settings and the user's own words. None for a user who has no home."""
    return _folder("config")


def cache_folder() -> Path | None:
    """For what can be made again. None for a user who has no home."""
    return _folder("cache")


def _folder(kind: Literal["config", "cache"]) -> Path | None:
    if named := os.environ.get(f"BOGGLE_{kind.upper()}_DIR"):
        return Path(named)
    if data := os.environ.get("BOGGLE_DATA_DIR"):
        return Path(data, kind)
    folder = _usual_folder(kind)
    return folder if folder.is_absolute() else None


def _usual_folder(kind: Literal["data", "config", "cache"]) -> Path:
    import platformdirs  # slow to import

    folder: Path = getattr(platformdirs, f"user_{kind}_path")("boggle", False)
    return folder
