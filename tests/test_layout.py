"""import-linter checks the layers and the circles. These are the other rules of the layout."""

import re
from collections import Counter

from tests.support import ROOT

MODULES = list((ROOT / "grader").rglob("*.py"))


def test_no_folder_has_twenty_modules():
    sizes = Counter(file.parent for file in MODULES)
    assert {folder: size for folder, size in sizes.items() if size >= 20} == {}


def test_no_public_class_name_has_two_meanings():
    names = (re.findall(r"(?m)^class ([A-Z]\w+)", file.read_text("utf-8")) for file in MODULES)
    counts = Counter(name for own in names for name in own)
    # Exercises that were imported from Kattis name the second Program.
    assert {name for name, count in counts.items() if count > 1} == {"Program"}
