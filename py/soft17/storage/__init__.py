"""Saving to a storage that may be blocked, full, damaged or shared with other tabs.

`store` loads and saves `documents`. It builds on `text_store`, which keeps texts by name, and uses
`quota` to make room and `backend` to reach the storage. `migrations` upgrades older formats.
"""
