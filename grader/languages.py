"""The languages that submissions may be written in."""

from msgspec import Struct


class Language(Struct, frozen=True):
    name: str
    title: str
    endings: tuple[str, ...]
    """The first is the usual one."""
    line_comment: str
    compilers: tuple[str, ...] = ()
    """The first that is found on PATH is used. A language without any is run as Python."""
    flags: tuple[str, ...] = ()
    libraries: tuple[str, ...] = ()
    install: str = ""
    """The Debian package with a compiler."""


# Some compilers refuse what others only warn of, and a mark must not depend on which one is here.
_ONLY_WARNINGS = (
    "-Wno-error=implicit-function-declaration",
    "-Wno-error=implicit-int",
    "-Wno-error=incompatible-pointer-types",
    "-Wno-error=int-conversion",
    "-Wno-error=return-type",
)

PYTHON = Language("python", "Python", (".py",), "#")

LANGUAGES = {
    language.name: language
    for language in (
        PYTHON,
        Language(
            "c",
            "C",
            (".c",),
            "//",
            compilers=("gcc", "clang", "cc"),
            flags=("-std=gnu11", "-O2", "-Wall", "-pthread", *_ONLY_WARNINGS),
            libraries=("-lm",),
            install="gcc",
        ),
        Language(
            "cpp",
            "C++",
            (".cpp", ".cc", ".cxx"),
            "//",
            compilers=("g++", "clang++", "c++"),
            flags=("-std=gnu++20", "-O2", "-Wall", "-pthread"),
            install="g++",
        ),
    )
}

HEADER_ENDINGS = (".h", ".hpp")

_BY_ENDING = {ending: language for language in LANGUAGES.values() for ending in language.endings}


def language_of(file_name: str) -> Language | None:
    _stem, dot, ending = file_name.rpartition(".")
    return _BY_ENDING.get(dot + ending.lower())
