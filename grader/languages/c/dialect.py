"""C and C++ are two dialects of one implementation. This module has what differs between them."""

from grader.languages.language import Language


class Dialect(Language, frozen=True, kw_only=True):
    compilers: tuple[str, ...]
    """The first that is found on PATH is used."""
    flags: tuple[str, ...]
    libraries: tuple[str, ...] = ()
    debian_package: str
    is_cpp: bool = False
