"""This module translates feedback and reports. English is the source; locale/ holds the rest."""

import os
import sys
from functools import cache
from pathlib import Path
lazy import ctypes
lazy import locale

lazy import polib

LANGUAGES = ("en", "sv")

_language = "en"


def set_language(language: str) -> None:
    global _language
    _language = language


def current_language() -> str:
    return _language


@cache
def _catalogue(language: str) -> dict[str, str]:
    entries = polib.pofile(str(Path(__file__).with_name("locale") / f"{language}.po"))
    return {entry.msgid: entry.msgstr for entry in entries.translated_entries()}


def _(message: str) -> str:
    """Translate one of the grader's own messages. Fill in its fields afterwards, with format."""
    return message if _language == "en" else _catalogue(_language).get(message, message)


def say(en: str, sv: str | None = None) -> str:
    """Choose between the wordings of a text that an exercise brings along."""
    return sv if sv and (_language == "sv" or not en) else en


def system_language() -> str:
    names = [os.environ.get(name) for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")]
    if sys.platform == "win32":
        names.append(locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage()))
    language = next(filter(None, names), "")[:2]
    return language if language in LANGUAGES else "en"
