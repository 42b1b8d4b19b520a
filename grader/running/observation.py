"""An observation holds the facts about one run. All that the child sends is untrusted data."""

from enum import StrEnum
from typing import Annotated, Literal

import msgspec
from msgspec import Meta, Struct

KILLED = -9
"""The exit status of a run that was ended from outside, on any system."""

PROMPT_ENDS = (b":", b"?", b">", b"=")
"""How an unfinished line ends if it asks for input."""

Count = Annotated[int, Meta(ge=0, le=2**31)]
CodeLocation = tuple[str, Count, str]
"""File, line and function."""


class Exceeded(StrEnum):
    TIME = "time"
    WALL = "wall"
    MEMORY = "memory"
    OUTPUT = "output"
    FILES = "files"
    PROCESSES = "processes"


class Access(StrEnum):
    READ = "read"
    LIST = "list"
    WRITE = "write"
    RUN = "run"
    CALL = "call"


class Refusal(Struct, frozen=True):
    """The run asked for something that it would have had outside the sandbox."""

    access: Access
    subject: str
    """A path, or the name of a system call."""
    is_private: bool = False
    """The path leads to the course, the answers or other students' work."""


class Event(Struct, array_like=True):
    """An event is one line of JSON that the harness writes on its report channel."""


class Read(Event, tag="read"):
    """The program took a line that is not blank from standard input."""

    output_offset: Count
    input_offset: Count


class Prompt(Event, tag="prompt"):
    output_offset: Count
    text: str


class Pause(Event, tag="pause"):
    """The input ran out at an `input()` that only waits for Enter."""

    number: Count
    """How many times `input()` had met the end by then."""
    output_offset: Count


class Called(Event, tag="called"):
    """The module has been imported, and the call begins."""

    output_offset: Count


class Crash(Event, tag="crash"):
    """An exception was raised, and nothing caught it."""

    during: Literal["compile", "main", "import", "call"]
    classes: Annotated[list[str], Meta(min_length=1)]
    """The exception's class, then its bases."""
    message: str
    frames: list[CodeLocation]
    """The student's own, outermost first."""
    subject: str = ""
    """The file, module or name that the exception is about."""
    depth: Count = 0
    """How many frames there were, before the middle was left out."""

    @property
    def summary(self) -> str:
        """Return the last line of a traceback, such as “KeyError: 3”."""
        return f"{self.classes[0]}: {self.message}".removesuffix(": ")


class Returned(Event, tag="returned"):
    """The call is over. The values are encoded as child/python/values.py does it."""

    value: msgspec.Raw
    after: list[msgspec.Raw]


class Profile(Event, tag="profile"):
    at: CodeLocation | None
    function: str
    calls: Count
    depth: Count
    repeated_calls: Count


class TopLevel(Struct, kw_only=True, omit_defaults=True):
    """This tells what became of the code outside a script's functions, before a call."""

    first_left_out: int = 0
    """The first line of a main program that was not run."""
    failed_line: int = 0
    """The statement on this line raised `error`, and was skipped."""
    error: str = ""
    readings: int = 1
    """How many values a stimulus's `reading` can have, from 0."""
    may_matter: bool = False
    """What was left out could have changed what the functions do."""
    unset: list[str] = []
    """Only what was left out sets these names."""
    mistaken_for_parameters: list[str] = []
    """A function reads these as globals, though the main program passes them to it."""


class Observation(Struct, kw_only=True, omit_defaults=True):
    exit_status: int = 0
    """Negative for the signal that ended it."""
    exceeded: Exceeded | None = None
    time: float = 0
    memory: float = 0
    stdout: bytes = b""
    stderr: bytes = b""
    written: dict[str, bytes] = {}
    report: bytes = b""
    reads_unknown: bool = False
    """When the program took its input could not be told for certain."""
    looks_ahead: bool = False
    """In a conversation, the program may look at the next line before it has replied."""
    may_vary: bool = False
    """This compiler or system leaves unset memory to chance."""
    reads_unset_locals: bool = False
    """The compiler warned of that, and could not zero them."""
    refusals: list[Refusal] = []
    top_level: TopLevel | None = None

    @property
    def has_prompt_signs(self) -> bool:
        return any(sign in self.stdout for sign in PROMPT_ENDS)


class Events(Struct):
    console: list[Read | Prompt] = []
    pause: Pause | None = None
    called: Called | None = None
    crash: Crash | None = None
    returned: Returned | None = None
    profile: Profile | None = None


_decoder = msgspec.json.Decoder(Read | Prompt | Pause | Called | Crash | Returned | Profile)


def read_events(report: bytes) -> Events:
    """Parse the report. The program can write there too, so lines of nonsense are skipped."""
    events = Events()
    for line in report.splitlines():
        try:
            event = _decoder.decode(line)
        except msgspec.DecodeError, RecursionError, UnicodeDecodeError:
            continue
        if isinstance(event, Crash):
            events.crash = event
        elif isinstance(event, Pause):
            events.pause = event
        elif isinstance(event, Called):
            events.called = event
        elif isinstance(event, Returned):
            events.returned = event
        elif isinstance(event, Profile):
            events.profile = event
        else:
            events.console.append(event)
    return events
