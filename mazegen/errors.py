"""The name by which tracebacks show a refusal, and so the one that programs may import it by."""

from mazegen.base.errors import MazeError

__all__ = ["MazeError"]
