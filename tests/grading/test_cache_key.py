from grader.grading.examining.cache_key import deciding_files
from grader.languages.registry import LANGUAGES
from grader.running.linux.sandbox import paths
from tests.support import ROOT


def test_the_key_covers_every_file_that_takes_part_in_a_run():
    folders = (ROOT / "grader/running", ROOT / "grader/languages")
    files = {file for folder in folders for file in folder.rglob("*.[pch]*")}
    sources = {file for file in files if file.suffix != ".pyc"}
    assert {"harness.py", "shim.c", "syscalls.py"} <= {file.name for file in sources}
    assert sources <= set(deciding_files(LANGUAGES["c"]))


def test_the_sandbox_knows_where_the_grader_is():
    assert str(ROOT / "grader") == paths.GRADER
