"""Where the package keeps its files."""

import os
from pathlib import Path


def cache_folder() -> Path | None:
    """For what can be made again. It may not exist yet. None for a user who has no home."""
    if named := os.environ.get("BOGGLE_CACHE_DIR"):
        return Path(named)
    if data := os.environ.get("BOGGLE_DATA_DIR"):
        return Path(data, "cache")
    import platformdirs  # slow to import

    folder = platformdirs.user_cache_path("boggle", False)
    return folder if folder.is_absolute() else None
