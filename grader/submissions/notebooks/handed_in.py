"""This module converts one student's notebooks, each only once it is needed."""

import posixpath
from contextlib import suppress

from grader.course.model import Exercise
from grader.submissions.notebooks.recognising import is_notebook, notebook_stem
from grader.submissions.tree import Unreadable
from grader.translation import _
lazy from grader.submissions.notebooks.converting import Notebook, convert
lazy from grader.submissions.notebooks.reading import code_cells


def _words(content: bytes) -> list[str]:
    return " ".join(code_cells(content).values()).split()


class Notebooks:
    """`path in notebooks` tells whether one of the student's files is a notebook."""

    def __init__(self, files: dict[str, bytes]) -> None:
        self._files = files
        self._converted: dict[tuple[str, str], Notebook] = {}

    def __contains__(self, path: str) -> bool:
        return is_notebook(path, self._files[path])

    def converted(self, exercise: Exercise, path: str) -> Notebook:
        """Return the notebook as a program for the exercise, or raise Unreadable."""
        if (key := (exercise.module, path)) not in self._converted:
            name = posixpath.basename(path)
            own_names = f"{exercise.module}.py", f"{notebook_stem(name)}.py"
            self._converted[key] = convert(name, self._files[path], own_names)
        return self._converted[key]

    def fault(self, exercise: Exercise, path: str) -> str:
        """Return why the file is a notebook that cannot be graded, or an empty text."""
        try:
            if path in self:
                self.converted(exercise, path)
        except Unreadable as error:
            return _("{file} could not be read: {why}.").format(file=path, why=error)
        return ""

    def is_starter(self, exercise: Exercise, path: str) -> bool:
        """Tell whether the notebook's code is that of a starter, of either form."""
        starters = exercise.starters
        with suppress(Unreadable):
            if ".ipynb" in starters:
                return _words(self._files[path]) == _words(starters[".ipynb"].encode())
            return ".py" in starters and _words(self._files[path]) == starters[".py"].split()
        return False

    def caveat(self, exercise: Exercise, path: str) -> str:
        """Return why the notebook may do less as a program than in Jupyter, or an empty text."""
        notebook = self.converted(exercise, path)
        if notebook.incomplete_cell:
            note = _("{file}, cell {cell}: a magic or a shell command was left out.")
            return note.format(file=path, cell=notebook.incomplete_cell)
        if notebook.displaying_cell and not all(case.call for case in exercise.cases):
            note = _("{file}, cell {cell} ends with a value that only Jupyter shows. Use print.")
            return note.format(file=path, cell=notebook.displaying_cell)
        return ""
