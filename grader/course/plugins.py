"""This module imports an exercise's Python files from the sources that the Exercise holds."""

import sys
from collections.abc import Sequence
from importlib import import_module
from importlib.machinery import ModuleSpec
from pathlib import Path
from types import ModuleType
from typing import Any

from grader.course.model import Exercise


class _Package:
    """This finder and loader mirrors the course's folders, so that relative imports work."""

    def __init__(self, name: str, exercise: Exercise) -> None:
        self._modules: dict[str, tuple[Path, str] | None] = {name: None}
        for path, source in exercise.code.items():
            parts = _parts(name, Path(path))
            for length in range(2, len(parts)):
                self._modules.setdefault(".".join(parts[:length]), None)
            self._modules[".".join(parts)] = exercise.course_folder / path, source

    def find_spec(
        self, name: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        if name not in self._modules:
            return None
        loader: Any = self
        return ModuleSpec(name, loader, is_package=self._modules[name] is None)

    def create_module(self, spec: ModuleSpec) -> None:
        return None

    def exec_module(self, module: ModuleType) -> None:
        if found := self._modules[module.__name__]:
            file, source = found
            module.__file__ = str(file)
            exec(compile(source, file, "exec"), vars(module))


def _parts(package: str, path: Path) -> list[str]:
    return [package, *(part.replace(".", "_") for part in path.with_suffix("").parts)]


def load_function(exercise: Exercise, file: str, function: str) -> Any:
    """Return a function from a file in the exercise's folder, or None if the file is missing."""
    path = exercise.folder.relative_to(exercise.course_folder) / file
    if path.as_posix() not in exercise.code:
        return None
    package = f"_exercise_{abs(hash((exercise.folder, *exercise.code.values())))}"
    if package not in sys.modules:
        sys.meta_path.insert(0, _Package(package, exercise))
    return getattr(import_module(".".join(_parts(package, path))), function)
