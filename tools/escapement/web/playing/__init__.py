"""The page of `escapement play` and `escapement export`: the box, and a table for its cards."""

from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from escapement.web.playing.server import serve

__all__ = ["serve"]


def __getattr__(name: str) -> Any:
    """Scripts and exports use this package too, and should not wait for a web server to load."""
    if name != "serve":
        raise AttributeError(name)
    from escapement.web.playing.server import serve

    return serve
