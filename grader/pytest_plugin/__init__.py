"""Every pytest run beside the grader loads this plugin, so it only checks whether it is wanted."""

import pytest


def pytest_addoption(parser: pytest.Parser) -> None:
    parser.getgroup("grader").addoption(
        "--grader", action="store_true", help="Run the course's cases on the files in this folder."
    )
    parser.addini("grader_exercises", "The course whose cases to run; implies --grader.")


def pytest_configure(config: pytest.Config) -> None:
    if config.getoption("grader") or config.getini("grader_exercises"):
        # A lazy import would not do, as pytest looks at every name in a plugin.
        from grader.pytest_plugin.cases import CourseRun

        config.pluginmanager.register(CourseRun(config))
