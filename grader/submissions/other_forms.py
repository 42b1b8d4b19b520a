"""This module recognises files that the grader cannot run, but that may hold a student's work."""

import posixpath
from itertools import pairwise

from grader.languages.registry import LANGUAGES
from grader.text import decode
lazy from grader.languages.tokens import TokenKind, code_tokens

_CODE = """
    .c++ .cs .go .hs .ino .java .jl .js .kt .m .php .pyc .pyw .r .rb .rs .scala .swift .ts
"""
_DOCUMENTS = """
    .doc .docx .heic .htm .html .jpeg .jpg .md .odt .pages .pdf .png .rtf .tex .txt
"""
_CALLS_OF_A_PROGRAM = {"input", "main", "print", "printf", "scanf"}
_LONGEST_MESSAGE = 200
_SEARCHED_BYTES = 20_000


def _ending(path: str) -> str:
    return posixpath.splitext(path)[1].lower()


def _reads_like_code(content: bytes) -> bool:
    # Without its zero bytes, UTF-16 shows its ASCII.
    lines = decode(content[:_SEARCHED_BYTES].replace(b"\0", b"")).splitlines()
    # Any tokenizer finds a call. It is given a line at a time, since prose would stop it.
    tokenize = LANGUAGES["python"].tokenize
    for line in (line for line in lines if "(" in line):
        for token, following in pairwise(code_tokens(line, tokenize)):
            is_call = token.text in _CALLS_OF_A_PROGRAM and following.text == "("
            if is_call or (token.text == "def" and following.kind is TokenKind.WORD):
                return True
    return False


def _is_readme(path: str) -> bool:
    return posixpath.basename(path).lower().startswith("readme")


def looks_like_code(path: str, content: bytes) -> bool:
    """Tell whether it is code in another language, or a program with the wrong ending."""
    return _ending(path) in _CODE.split() or (not _is_readme(path) and _reads_like_code(content))


def is_message(content: bytes) -> bool:
    """Tell whether it is a line or two of plain text, such as “I ran out of time”."""
    return len(content) <= _LONGEST_MESSAGE and b"\0" not in content


def is_document(path: str) -> bool:
    return _ending(path) in _DOCUMENTS.split() and not _is_readme(path)
