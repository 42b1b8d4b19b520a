"""This module finds the folder where the grader keeps what it could make again."""

import os
from pathlib import Path

lazy from platformdirs import user_cache_path


def cache_folder() -> Path:
    if folder := os.environ.get("GRADER_CACHE"):
        return Path(folder)
    return user_cache_path("grader", appauthor=False)
