"""pyglet's rectangle packer, whose module differs between pyglet versions."""

from pyglet.graphics.atlas import Allocator, AllocatorException

__all__ = ["Allocator", "AllocatorException"]
