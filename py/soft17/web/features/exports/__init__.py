"""Taking a save out: as a file, as a code, or as the damaged text that was set aside."""

from soft17.web.features.exports.exports import Exports

PARTS = (Exports,)
