"""Write the fixtures of the save format in progress: `python -m tools.fixtures`.

They are made by migrating format 1's. Run it after adding to a format that is not released yet.
"""

import json

from soft17.backup import file as backup
from soft17.coach.edges import NAME as ODDS
from soft17.engine.options import all_options
from soft17.engine.tables import options_text, parse_options, saved_rules
from soft17.odds.search import finish
from soft17.storage.documents import VERSION
from soft17.storage.keys import PREFIX
from tools.project import ROOT

FOLDER = ROOT / "tests" / "fixtures"


def fixtures() -> dict[str, bytes]:
    """Return the contents of each fixture, by its file name."""
    kept = finish(backup.read((FOLDER / "backup-1.json").read_bytes()))
    storage = json.loads((FOLDER / "storage-1.json").read_bytes())
    odds = json.loads(storage[PREFIX + ODDS])
    rules = saved_rules(odds["table"], parse_options(odds["options"]))
    odds["options"] = options_text(all_options(rules))
    texts = kept.texts() | {ODDS: json.dumps(odds, separators=(",", ":"))}
    storage |= {PREFIX + name: text for name, text in texts.items()}
    return {
        f"backup-{VERSION}.json": kept.file(),
        f"storage-{VERSION}.json": json.dumps(storage, indent=1, sort_keys=True).encode() + b"\n",
    }


if __name__ == "__main__":
    for name, data in fixtures().items():
        (FOLDER / name).write_bytes(data)
