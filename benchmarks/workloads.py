"""Classes to time. Each is written twice: as a course and submissions, and as work for loop.py."""

import json
import shutil
import sys
from itertools import cycle, islice
from pathlib import Path
from random import Random
from typing import Any, Literal

import yaml

from grader.course.loading import load_course
from grader.languages.language import Source
from grader.submissions.intake import read_class
from grader.submissions.sorting import Sorter

Kind = Literal["stdin", "calls", "imports", "c", "cpp"]

CASES = 20
PYTHON = [str(Path(sys.executable).resolve()), "-I", "-S"]

_FUNCTION = '''"""Student {number}: how many subsets of the numbers have the given sum."""
{imports}

def count(numbers, {goal}):
    def search(index, {left}):
        if index == len(numbers):
            return 1 if {left} == 0 else 0
        without = search(index + 1, {left})
        return without + search(index + 1, {left} - numbers[index])

    return search(0, {goal})
'''
_MAIN = """

{goal} = int(input())
print(count([int(word) for word in input().split()], {goal}))
"""
_C = """/* Student {number} */
#include <stdio.h>
int numbers[20], length;
int search(int index, int {left}) {{
    if (index == length) return {left} == 0;
    return search(index + 1, {left}) + search(index + 1, {left} - numbers[index]);
}}
int main(void) {{
    int {goal};
    if (scanf("%d", &{goal}) != 1) return 1;
    while (scanf("%d", &numbers[length]) == 1) length++;
    printf("%d\\n", search(0, {goal}));
}}
"""
_CPP = """// Student {number}
{imports}
int search(const std::vector<int> &numbers, std::size_t index, int {left}) {{
    if (index == numbers.size()) return {left} == 0;
    return search(numbers, index + 1, {left}) + search(numbers, index + 1, {left} - numbers[index]);
}}
int main() {{
    int {goal};
    std::vector<int> numbers;
    std::cin >> {goal};
    for (int number; std::cin >> number;) numbers.push_back(number);
    std::cout << search(numbers, 0, {goal}) << std::endl;
}}
"""
_COMMON_HEADERS = "algorithm cmath map set string"
_COMMON_MODULES = (
    "collections copy dataclasses functools heapq itertools json math random re sys typing"
)


def cases() -> list[tuple[list[int], int, int]]:
    """Numbers, goal and answer."""
    random, found = Random(1), []
    for _ in range(CASES):
        numbers, sums = [random.randint(1, 9) for _ in range(random.randint(3, 7))], [0]
        for number in numbers:
            sums += [total + number for total in sums]
        goal = random.choice(sums)
        found.append((numbers, goal, sums.count(goal)))
    return found


def stdin_of(numbers: list[int], goal: int) -> str:
    return f"{goal}\n{' '.join(map(str, numbers))}\n"


def _imports(kind: Kind, random: Random) -> str:
    if kind == "cpp":
        headers = ["iostream", "vector", random.choice(_COMMON_HEADERS.split())]
        return "".join(f"#include <{header}>\n" for header in random.sample(headers, 3))
    modules = random.sample(_COMMON_MODULES.split(), 3) if kind == "imports" else []
    return "".join(f"import {module}\n" for module in modules)


def add_student(root: Path, kind: Kind, number: int) -> dict[str, Any]:
    folder = root / "class" / f"student{number}"
    folder.mkdir(parents=True)
    template = {"c": _C, "cpp": _CPP, "calls": _FUNCTION}.get(kind, _FUNCTION + _MAIN)
    compiler = {"c": "gcc", "cpp": "g++"}.get(kind)
    file = folder / f"subsets.{kind if compiler else 'py'}"
    names = {"goal": f"goal{number}", "left": f"left{number}"}
    file.write_text(template.format(number=number, imports=_imports(kind, Random(number)), **names))
    if compiler:
        program = str(root / f"program{number}")
        build = [compiler, "-O2", str(file), "-o", program, "-lm"]
        return {"exercise": "subsets", "build": build, "command": [program]}
    call = f"import sys; sys.path.insert(0, {str(folder)!r})\n"
    call += "from subsets import *; print(eval(sys.argv[1]))"
    command = [*PYTHON, "-B", "-c", call] if kind == "calls" else [*PYTHON, str(file)]
    return {"exercise": "subsets", "command": command}


def write_class(root: Path, kind: Kind, students: int) -> None:
    """Writes exercises/, class/ and loop.json. Every solution is right, and no two are the same."""
    ours: list[dict[str, str]] = []
    theirs: list[dict[str, Any]] = []
    for numbers, goal, answer in cases():
        if kind == "calls":
            ours.append({"call": f"count({numbers}, {goal})", "returns": str(answer)})
            theirs.append({"arguments": [ours[-1]["call"]], "stdin": "", "stdout": str(answer)})
        else:
            ours.append({"stdin": stdin_of(numbers, goal), "stdout": str(answer)})
            theirs.append(ours[-1])
    spec = root / "exercises" / "subsets" / "exercise.yaml"
    spec.parent.mkdir(parents=True)
    spec.write_text(
        yaml.dump({"id": "subsets", "title": "Subsets", "module": "subsets", "cases": ours})
    )
    programs = [add_student(root, kind, number) for number in range(students)]
    (root / "loop.json").write_text(
        json.dumps({"programs": programs, "cases": {"subsets": theirs}})
    )


def copy_sample_class(folder: Path, project: Path, students: int) -> None:
    samples = cycle(sorted((project / "submissions").iterdir()))
    for number, sample in enumerate(islice(samples, students)):
        shutil.copytree(sample, folder / f"{sample.name} {number}")


def _loop_program(folder: Path, source: Source) -> dict[str, Any]:
    folder.mkdir(parents=True)
    texts = source.texts()  # The loop is spared the files that Python cannot decode.
    for name, text in texts.items():
        (folder / name).write_text(text, encoding="utf-8")
    language, main = source.language, str(folder / source.main)
    if not language.is_compiled:
        return {"command": [*PYTHON, "-X", "utf8", main]}
    build = [language.tool(), "-O2", main, "-o", str(folder / "program"), "-lm"]
    return {"build": build, "command": [str(folder / "program")]}


def write_book_for_loop(root: Path, project: Path) -> None:
    """The sample class on the whole book, with the same time limits."""
    course, programs = load_course(project / "exercises"), []
    for submission in read_class(project / "submissions", course.modules.values()).submissions:
        sorter = Sorter(course, submission)
        for exercise in course.exercises:
            if source := sorter.files_for(exercise).source:
                program = _loop_program(root / submission.id / exercise.id, source)
                programs.append({"exercise": exercise.id, **program})
    runs = {
        exercise.id: [
            {
                "stdin": case.stdin,
                "files": {s: t for n, t in case.files.items() for s in (n, n.lower(), n.upper())},
                "stdout": case.stdout or "",
                "timeout": case.limits.time,
            }
            for case in exercise.cases
        ]
        for exercise in course.exercises
    }
    (root / "loop.json").write_text(json.dumps({"programs": programs, "cases": runs}))
