"""Exports a save as a file or a code, and downloads damaged data that was set aside."""

from soft17.web.features.exports.exports import Exports

PARTS = (Exports,)
