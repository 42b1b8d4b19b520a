"""This module sorts one student's files by exercise."""

import posixpath
from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from msgspec import Struct

from grader.course.model import Course, Exercise
from grader.course.provided import without_provided
from grader.languages.language import Language, Source
from grader.languages.registry import LANGUAGES, language_of
from grader.submissions import names, provided_copies
from grader.submissions.dependencies import dependencies_of, files_beside
from grader.submissions.model import Submission
from grader.submissions.names import Likeness
from grader.submissions.notebooks.handed_in import Notebooks
from grader.submissions.notebooks.recognising import notebook_stem
from grader.text import decode
from grader.translation import _

_WRITTEN_ENDINGS = (".md", ".txt")
SMALL_FILE = 65_536
_MOST_SMALL_FILES = 20


class ExerciseFiles(Struct, kw_only=True):
    """Holds what one student handed in for one exercise."""

    file: str = ""
    source: Source | None = None
    written_answer: str | None = None
    shadowed: list[str] = []
    notes: list[str] = []
    doubt: str = ""
    """This says why a human must confirm that the right file was graded."""
    draft: str = ""
    """This note names work that was not graded. It becomes a doubt if the program fails."""


class Candidate(NamedTuple):
    likeness: Likeness
    depth: int
    path: str
    language: Language


def split_name(path: str) -> tuple[str, Language | None]:
    """Return a file's stem, and the language that its ending stands for."""
    if (stem := notebook_stem(posixpath.basename(path))) is not None:
        return stem, language_of(".py")
    stem, ending = posixpath.splitext(posixpath.basename(path))
    # Windows hides endings, so “a.py” is often saved as “a.py.txt” or “a.py.py”.
    language, inner = language_of(ending), language_of(stem)
    if inner and (inner is language or ending.lower() == ".txt"):
        return posixpath.splitext(stem)[0], inner
    return stem, language


def matching_modules(path: str, modules: Iterable[str]) -> list[str]:
    """Return the modules that a source or a written answer may be meant as."""
    stem, language = split_name(path)
    is_work = language or path.lower().endswith(_WRITTEN_ENDINGS)
    found = names.match(stem, modules) if is_work else None
    return found.modules if found else []


def module_by_folder(path: str, paths: Iterable[str], modules: Iterable[str]) -> str | None:
    """Return the module that a folder is named after, if `path` is the only program in it."""
    folder = posixpath.dirname(path)
    found = names.match(posixpath.basename(folder).removesuffix(".zip"), modules)
    if not found or found.likeness is Likeness.LOOSE or len(found.modules) > 1:
        return None
    programs = [p for p in paths if posixpath.dirname(p) == folder and may_be_program(p)]
    return found.modules[0] if programs == [path] else None


def may_be_program(path: str) -> bool:
    """Tell whether it is a source file, and not plainly a test or a project's scaffolding."""
    stem, language = split_name(path)
    return bool(language) and not names.is_scaffolding(stem, posixpath.dirname(path))


def _data_files(main: str, files: dict[str, bytes], modules: list[str]) -> dict[str, bytes]:
    """Return the small files beside a program, which it may open by a name that it computes."""
    small = [
        (name, data)
        for name, data in files_beside(main, files).items()
        if len(data) <= SMALL_FILE and not (split_name(name)[1] or matching_modules(name, modules))
    ]
    return dict(small[:_MOST_SMALL_FILES])


class Sorter:
    """Sorts one student's files by exercise.

    Call `files_for` on every exercise before asking which files were used and which were not.
    """

    def __init__(self, course: Course, submission: Submission) -> None:
        self._files, self._modules = submission.files, list(course.modules.values())
        self._candidates: dict[str, list[Candidate]] = defaultdict(list)
        self._ambiguous: dict[str, str] = {}
        self._unknown: list[str] = []
        self._named_texts: list[str] = []
        self._used: set[str] = set()
        self._exercises = course.exercises
        self.notebooks = Notebooks(self._files)
        self._provided = [file for e in course.exercises for file in e.provided.items()]
        unchanged = provided_copies.unchanged_copies(self._files, self._provided)
        for path in dict.fromkeys(submission.chosen or self._files):
            if not self._is_provided(path):
                self._place(path)
            elif path not in unchanged:
                self._unknown.append(path)

    def _is_provided(self, path: str) -> bool:
        """Tell whether a file has a provided one's name, and not also an exercise's."""
        is_named = any(provided_copies.is_named_as(path, name) for name, _data in self._provided)
        stem, language = split_name(path)
        return is_named and not (language and stem in self._modules)

    def _place(self, path: str) -> None:
        """Note which exercise a file is for, as far as its name tells."""
        stem, language = split_name(path)
        found = names.match(stem, self._modules) if language else None
        if language and not found:
            own = (other for other in self._files if not self._is_provided(other))
            module = module_by_folder(path, own, self._modules)
            found = names.Match(Likeness.LOOSE, [module]) if module else None
        if found and language and len(found.modules) == 1:
            candidate = Candidate(found.likeness, path.count("/"), path, language)
            self._candidates[found.modules[0]].append(candidate)
        elif found:
            self._ambiguous |= dict.fromkeys(found.modules, path)
        elif matching_modules(path, self._modules):
            self._named_texts.append(path)
        else:
            self._unknown.append(path)

    def files_for(self, exercise: Exercise) -> ExerciseFiles:
        picked = ExerciseFiles(written_answer=self._written_answer(exercise))
        candidates = []
        for candidate in sorted(self._candidates[exercise.module], key=self._rank):
            if self._is_starter(exercise, candidate.path, candidate.language):
                continue
            if candidate.language.name not in exercise.languages:
                note = _("{file} was not graded: this exercise takes {languages}.")
                titles = ", ".join(LANGUAGES[name].title for name in exercise.languages)
                picked.notes.append(note.format(file=candidate.path, languages=titles))
            elif fault := self.notebooks.fault(exercise, candidate.path):
                picked.notes.append(fault)
                picked.draft = fault
            else:
                candidates.append(candidate)
        if candidates:
            self._take(exercise, picked, candidates)
        elif path := self._ambiguous.get(exercise.module):
            doubt = _("{file} could be for several exercises. Name it {module}, if it is for this.")
            picked.doubt = doubt.format(file=path, module=exercise.module)
        elif picked.notes:  # All that fits is in another language, or cannot be read.
            picked.doubt = picked.notes.pop()
        return picked

    def _rank(self, candidate: Candidate) -> tuple[object, ...]:
        """Return a key that sorts the best first. An exported program goes before its notebook."""
        is_loose = candidate.likeness is Likeness.LOOSE
        return is_loose, candidate.path in self.notebooks, *candidate[:3]

    def _is_starter(self, exercise: Exercise, path: str, language: Language) -> bool:
        if path in self.notebooks:
            return self.notebooks.is_starter(exercise, path)
        starter = exercise.starters.get(language.endings[0])
        return bool(starter) and decode(self._files[path]).split() == str(starter).split()

    def _dependency_paths(self, path: str, language: Language) -> set[str]:
        folder = posixpath.dirname(path)
        return {
            posixpath.join(folder, name) for name in dependencies_of(path, self._files, language)
        }

    def source(self, exercise: Exercise, path: str) -> Source:
        """Return a program with the student's own files that it may need."""
        stem, language = split_name(path)
        assert language
        name = posixpath.basename(path)
        main = name if name.endswith(language.endings) else stem + language.endings[0]
        folder = posixpath.dirname(path)
        # A provided module may import another file of the student's.
        provided = {posixpath.join(folder, n): data for n, data in exercise.provided.items()}
        content, written = self._files[path], {}
        if path in self.notebooks:
            notebook = self.notebooks.converted(exercise, path)
            content, written = notebook.code.encode(), notebook.files
        extra = dependencies_of(path, self._files | provided | {path: content}, language)
        extra |= _data_files(path, self._files, self._modules) | written
        source = Source(
            language=language,
            main=main,
            module=exercise.module,
            files={main: content} | {n: d for n, d in extra.items() if n != main},
            packages=tuple(exercise.spec.packages),
        )
        return without_provided(source, exercise.provided)

    def _take(self, exercise: Exercise, picked: ExerciseFiles, candidates: list[Candidate]) -> None:
        best, *others = candidates
        folder = posixpath.dirname(best.path)
        used = self._dependency_paths(best.path, best.language)
        picked.file, picked.source = best.path, self.source(exercise, best.path)
        if exercise.provided or best.path in self.notebooks:
            used |= {posixpath.join(folder, name) for name in picked.source.texts()} - {best.path}
        self._used |= used
        self._note_changed_copies(exercise, picked)
        if best.path in self.notebooks and (caveat := self.notebooks.caveat(exercise, best.path)):
            picked.notes.append(caveat)
            picked.draft = caveat
        siblings = (p for p in self._files if posixpath.dirname(p) == folder and p != best.path)
        picked.shadowed = best.language.shadowed_modules(map(posixpath.basename, siblings))
        for other in others:
            is_helper = other.path in used and other.likeness is not Likeness.EXACT
            if is_helper or self._files[other.path] == self._files[best.path]:
                continue
            note = _("Both {taken} and {other} fit this exercise; the first was graded.")
            note = note.format(taken=best.path, other=other.path)
            is_looser = other.likeness is Likeness.LOOSE and best.likeness is not Likeness.LOOSE
            if is_looser or (other.path in self.notebooks and best.path not in self.notebooks):
                picked.notes.append(note)
                picked.draft = note
            else:
                picked.doubt = note

    def _note_changed_copies(self, exercise: Exercise, picked: ExerciseFiles) -> None:
        for path in provided_copies.changed_copies(picked.file, self._files, exercise.provided):
            self._used.add(path)
            note = _(
                "{file} differs from the file that the course provides. The course's was used."
            )
            picked.notes.append(note.format(file=path))
            if split_name(path)[1]:
                picked.draft = picked.notes[-1]

    def _written_answer(self, exercise: Exercise) -> str | None:
        if not (exercise.spec.review and exercise.spec.review.file):
            return None
        wanted = posixpath.splitext(exercise.spec.review.file)[0]
        paths = [
            path
            for path in self._files
            if path.lower().endswith(_WRITTEN_ENDINGS) and not split_name(path)[1]
            if b"\0" not in self._files[path]
            if matching_modules(path, [wanted, *self._modules]) == [wanted]
        ]
        self._used.update(paths)
        texts = dict.fromkeys(decode(self._files[path]) for path in paths)
        return "\n\n* * *\n\n".join(texts) if paths else None

    def unplaced(self) -> list[str]:
        """Return the files that fit no exercise, and that no program names."""
        if not self._unknown:
            return []
        left_out = self._candidates.keys() - {exercise.module for exercise in self._exercises}
        for module in left_out:
            for _likeness, _depth, path, language in self._candidates[module]:
                self._used |= self._dependency_paths(path, language)
        return [path for path in self._unknown if path not in self._used]

    def unused_texts(self) -> list[str]:
        """Return the text files that have a module's name but are no written answer."""
        return [path for path in self._named_texts if path not in self._used]

    @property
    def has_placed_work(self) -> bool:
        """Tell whether any file was taken for any exercise of the course."""
        return bool(self._used) or any(self._candidates.values())

    def programs_of_no_exercise(self) -> list[str]:
        """Return the programs whose names fit no exercise, though another may import them."""
        return list(filter(self.is_own_program, self._unknown))

    def loosely_named(self) -> Iterator[tuple[str, str]]:
        """Yield each program whose name has more in it than a module's, with that module."""
        for module, candidates in self._candidates.items():
            for likeness, _depth, path, _language in candidates:
                stands_alone = likeness is Likeness.LOOSE and path not in self._used
                if stands_alone and self.is_own_program(path):
                    yield path, module

    def is_own_program(self, path: str) -> bool:
        """Tell whether a file may hold work of the student's, whatever its name."""
        language = split_name(path)[1]
        if not (language and may_be_program(path) and self._files[path].strip()):
            return False
        return not any(self._is_starter(e, path, language) for e in self._exercises)
