"""The tournament: ten rounds against three rivals, its leagues, its save and its result links."""
