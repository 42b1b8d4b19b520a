"""What the HTML reports cost as a class grows: CPU time, memory, file size and time to open.

    python benchmarks/report_size.py [STUDENTSxEXERCISES ...]

Each size is measured in a fresh process, so imports count. The results are made up: 20 cases an
exercise, and sources of 60 lines with names of their own. Every third program fails some cases.
A size that ends with "p" has programs of 10 lines that all pass. The regrade replaces the first
report, with one student changed.
"""

import multiprocessing
import os
import resource
import shutil
import sys
import tempfile
import time
from pathlib import Path
from random import Random

from tabulate import tabulate

from grader.results import (
    FORMAT,
    CaseInfo,
    CaseResult,
    Difference,
    Excerpt,
    ExerciseInfo,
    ExerciseResult,
    GroupInfo,
    GroupResult,
    Results,
    Status,
    StudentResult,
    Verdict,
)

SIZES = ["150x1p", "300x1p", "300x15", "1000x15", "3000x15"]
CASES = 20
FUNCTION = '''def {f}({a}, {b}):
    """Count the ways from {a} to {b}."""
    if {a} == len({b}):  # step {n}
        return 1
    {c} = 0
    for i in range({n}):
        if i not in {b} and abs({a} - i) != {n}:
            {c} += {f}({a} + 1, [*{b}, i])
    return {c}

'''


def _source(random: Random, functions: int) -> str:
    def name() -> str:
        return f"{random.choice(['row', 'col', 'seen', 'path', 'total'])}_{random.randrange(999)}"

    return "".join(
        FUNCTION.format(f=name(), a=name(), b=name(), c=name(), n=random.randrange(9999))
        for _function in range(functions)
    )


def _attempt(info: ExerciseInfo, random: Random, may_fail: bool) -> ExerciseResult:
    right = random.randrange(10, CASES) if may_fail and random.random() < 1 / 3 else CASES
    cases = []
    for index, case in enumerate(info.cases):
        outcome = CaseResult(case.name, Verdict.PASSED, time=random.random() / 20)
        outcome.output = case.expected if index < right else str(right)
        if index >= right:
            outcome.verdict = Verdict.WRONG_ANSWER
            outcome.message = f"Expected {case.expected}, got {outcome.output}."
            outcome.difference = Difference(
                Excerpt("", outcome.output, "\n"), Excerpt("", case.expected, "\n")
            )
        cases.append(outcome)
    status = Status.PASSED if right == CASES else Status.PARTIAL
    groups, sources = (
        [GroupResult("", right, CASES)],
        {"lab.py": _source(random, 6 if may_fail else 1)},
    )
    return ExerciseResult(info.id, status, right, CASES, cases, groups, "lab.py", sources)


def invented_class(students: int, exercises: int, may_fail: bool) -> Results:
    random, infos, rows = Random(1), [], []
    for number in range(1, exercises + 1):
        cases = [CaseInfo(str(n), stdin=f"{n}\n", expected=str(100 + n)) for n in range(CASES)]
        groups = [GroupInfo("", CASES)]
        infos.append(ExerciseInfo(f"8.{number}", "Search", "lab", [".py"], CASES, groups, cases))
    for number in range(students):
        work = [_attempt(info, random, may_fail) for info in infos]
        score = sum(result.score for result in work)
        rows.append(StudentResult(str(number), f"Student {number}", score, CASES * exercises, work))
    return Results(FORMAT, "A large class", "en", "2030-01-01T12:00:00+00:00", True, 1, infos, rows)


def _peak_mib() -> float:
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024


def _write(size: str, file: Path, is_regrade: bool) -> list[float]:
    students, exercises = map(int, size.rstrip("p").split("x"))
    results = invented_class(students, exercises, may_fail=not size.endswith("p"))
    results.students[0].score += is_regrade
    memory, started = _peak_mib(), time.process_time()
    from grader.reports.html.pages import student_page, write_class_report
    from grader.reports.redaction import for_student

    write_class_report(results, file)
    written, memory = time.process_time(), _peak_mib() - memory
    if is_regrade:
        return [written - started]
    sample = results.students[:100]
    for student in sample:
        student_page(for_student(results, student))
    page = (time.process_time() - written) / len(sample)
    return [written - started, memory, file.stat().st_size / 2**20, page * 1000]


def _open(file: Path) -> list[float]:
    """Seconds until the report is painted, and the renderer's CPU time for that and a student."""
    from selenium.webdriver import Chrome, ChromeOptions, ChromeService

    browser, driver = shutil.which("chromium"), shutil.which("chromedriver")
    if not browser or not driver:
        sys.exit("chromium and chromedriver must be on PATH.")
    options = ChromeOptions()
    options.binary_location = browser
    flags = "--headless --disable-gpu --disable-background-networking --window-size=1400,900"
    for flag in flags.split() + ["--no-sandbox"] * (os.geteuid() == 0):
        options.add_argument(flag)
    painted = """
        const [hash, done] = arguments;
        if (hash) location.hash = hash;
        const wait = () => requestAnimationFrame(() => setTimeout(() =>
            document.body.dataset.shown === hash ? done(performance.now()) : wait()));
        wait();"""
    with Chrome(options, ChromeService(driver)) as chrome:
        chrome.get(file.parent.as_uri())  # The browser's own start is not the report's.
        chrome.execute_cdp_cmd("Performance.enable", {})

        def renderer_seconds() -> float:
            metrics = chrome.execute_cdp_cmd("Performance.getMetrics", {})["metrics"]
            return float(next(each["value"] for each in metrics if each["name"] == "ProcessTime"))

        chrome.get(file.as_uri())
        wall, cpu = chrome.execute_async_script(painted, "") / 1000, renderer_seconds()
        chrome.execute_async_script(painted, "#student/0/8.1")
        return [wall, cpu, renderer_seconds() - cpu]


def main() -> None:
    rows = []
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder) / "report.html"
        for size in sys.argv[1:] or SIZES:
            file.unlink(missing_ok=True)
            with multiprocessing.get_context("spawn").Pool(1, maxtasksperchild=1) as fresh:
                first = fresh.apply(_write, (size, file, False))
                again = fresh.apply(_write, (size, file, True))
            rows.append([size, *first, *again, *_open(file)])
    headers = ["class", "CPU s", "added MiB", "file MiB", "own page ms", "regrade CPU s"]
    headers += ["open s", "open CPU s", "student CPU s"]
    print(tabulate(rows, headers, floatfmt=".2f"))


if __name__ == "__main__":
    main()
