"""Where the grader keeps what it could make again."""

import os
from pathlib import Path


def cache_folder() -> Path:
    if folder := os.environ.get("GRADER_CACHE"):
        return Path(folder)
    from platformdirs import user_cache_path

    return user_cache_path("grader", appauthor=False)
