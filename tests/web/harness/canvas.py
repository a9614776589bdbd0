"""A canvas that draws nothing. Its PNG is the list of the words that were written on it."""

import json
from base64 import b64decode, b64encode


class Canvas:
    width = height = 0

    def __init__(self):
        self._words = []

    def getContext(self, _kind, _options):
        return self

    def fillText(self, words, x, y, _widest):
        self.lineTo(x, y)
        self._words.append(words)

    def lineTo(self, x, y):
        assert 0 <= x <= self.width, "drawn outside the picture"
        assert 0 <= y <= self.height, "drawn outside the picture"

    def roundRect(self, x, y, width, height, _radius):
        self.lineTo(x, y)
        self.lineTo(x + width, y + height)

    def beginPath(self, *_given):
        pass

    fill = stroke = save = restore = clip = transform = beginPath

    def toDataURL(self):
        return "data:image/png;base64," + b64encode(json.dumps(self._words).encode()).decode()


def words_in(image):
    """Return what is written in the picture that an `img` shows."""
    return json.loads(b64decode(image["src"].partition(",")[2]))
