"""A cache for pictures that is limited by their memory, since their sizes follow the window's."""

from collections import OrderedDict
from collections.abc import Callable
from functools import wraps
from math import prod
from typing import TypeVarTuple

from games.drawing.canvas import Canvas

_Arguments = TypeVarTuple("_Arguments")
_BYTES_PER_PIXEL = 4


def picture_cache(
    megabytes: float,
) -> Callable[[Callable[[*_Arguments], Canvas]], Callable[[*_Arguments], Canvas]]:
    """Like `lru_cache`, for a function that makes a picture. The newest is kept at any size."""
    most_pixels = megabytes * 1e6 / _BYTES_PER_PIXEL

    def decorate(make: Callable[[*_Arguments], Canvas]) -> Callable[[*_Arguments], Canvas]:
        pictures: OrderedDict[object, Canvas] = OrderedDict()
        pixels = 0

        @wraps(make)
        def cached(*arguments: *_Arguments) -> Canvas:
            nonlocal pixels
            picture = pictures.pop(arguments, None)
            if picture is None:
                picture = make(*arguments)
                pixels += prod(picture.size)
                while pictures and pixels > most_pixels:
                    _, oldest = pictures.popitem(last=False)
                    pixels -= prod(oldest.size)
            pictures[arguments] = picture
            return picture

        return cached

    return decorate
