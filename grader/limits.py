"""Limits say how much time, memory and space one run may use."""

from msgspec import Struct, structs

MIB = 2**20


class Limits(Struct, frozen=True):
    time: float = 2
    """CPU seconds."""
    wall: float = 5
    """Seconds spent running or asleep. Waiting for a core does not count."""
    memory: float = 256
    """MiB, like the next two."""
    output: float = 1
    files: float = 32
    processes: int = 64

    def stretched(self, factor: float) -> Limits:
        """Return the limits for a machine that is `factor` times as slow."""
        return structs.replace(self, time=self.time * factor, wall=self.wall * factor)
