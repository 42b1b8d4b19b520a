"""A stimulus is the part of a case that a program may know: its input, without the answers."""

from msgspec import Struct, structs

from grader.limits import Limits

_PACED_INPUT = 4096

WHOLE_SCRIPT = -1
"""This `reading` runs all of a script's main program, with the case's input, before the call."""


class UnitTest(Struct, kw_only=True):
    """This identifies one test in a pytest or unittest file of the teacher's."""

    id: str
    arguments: tuple[str, ...]
    """For pytest. They choose the test's function, which has `variants` sets of parameters."""
    variants: int
    index: int
    files: dict[str, str]
    """The file and its helpers, by their path within the exercise's folder."""
    pytest: str
    """Its version, so that no result is taken from the cache after a change."""


class Stimulus(Struct, kw_only=True):
    limits: Limits
    args: tuple[str, ...] = ()
    seed: int | None = None
    conversation: bool = False
    """Every line that is read is noted, a blank one too."""
    may_wait: bool = False
    """The run ends well when the program asks for more input than there is."""
    may_fail: bool = False
    """The exit status is a part of the answer."""
    stdin: str = ""
    files: dict[str, str] = {}
    output_files: tuple[str, ...] = ()
    loose_file_names: bool = False
    dialogue: bool = False
    setup: str = ""
    call: str = ""
    after: tuple[str, ...] = ()
    redefined: tuple[str, ...] = ()
    """The built-in names that stand for the student's own functions."""
    may_raise: bool = False
    reading: int = 0
    """Which statements of a script run before the call. The likeliest choice is 0."""
    draws: tuple[int, ...] = ()
    """How many items to take from an iterator in the returned value, and in each of `after`."""
    interactive: bool = False
    """`setup` and `call` are statements, which run as they would at Python's prompt."""
    test: UnitTest | None = None
    """A test of the teacher's, which is run in place of the call."""
    watch: tuple[str, tuple[str, ...]] | None = None
    """An unmarked run reports the "calls" or the "recursion" in these files, for the rules."""
    profile: bool = False
    line_buffered: bool = False
    """Slower, but a program that is killed has then shown all that it printed."""
    thorough: bool = False
    """Slower, but every read and every prompt is noted, however long the input is."""
    scrambled: bool = False
    """A compiled program starts with junk on its stack, to show whether it reads unset memory."""

    @property
    def is_paced(self) -> bool:
        """Tell whether the input is handed out a line at a time, which reveals the prompts."""
        return self.dialogue or self.conversation or self.thorough or len(self.stdin) < _PACED_INPUT

    def made_thorough(self) -> Stimulus:
        """Return a thorough copy, with wider limits to pay for all that it notes."""
        limits = structs.replace(self.limits.stretched(10), output=16 * self.limits.output)
        return structs.replace(self, thorough=True, limits=limits)

    def folder_with(self, own: dict[str, bytes]) -> dict[str, bytes]:
        """Return the files of a run's folder: the program's `own`, and the case's input files."""
        if not (self.files or self.output_files):
            return own
        # The student's copy of an input must not be read instead, nor an old output be judged.
        taken = {_top_name(name) for name in (*self.files, *self.output_files)}
        files = {name: data for name, data in own.items() if _top_name(name) not in taken}
        for name, text in self.files.items():
            spellings = (name.lower(), name.upper(), name) if self.loose_file_names else (name,)
            files |= dict.fromkeys(spellings, text.encode())
        return files


def _top_name(path: str) -> str:
    return path.lower().partition("/")[0]
