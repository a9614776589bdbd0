"""Hatchling's hook for a wheel: build the site, and put it inside the package."""

import re
import runpy
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class SiteHook(BuildHookInterface[Any]):
    def dependencies(self) -> list[str]:
        pins = Path(self.root, "requirements/build.txt").read_text("utf-8")
        return re.findall(r"^(\w.*) \\$", pins, re.MULTILINE)  # A hook cannot pass hashes on.

    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        # An editable install gets no site, because `tasks.py run` serves the game from a checkout.
        if version == "editable":
            return
        self._site = TemporaryDirectory()
        tasks = runpy.run_path(str(Path(self.root, "tasks.py")))
        tasks["set_up_node"]()
        tasks["call"](sys.executable, "-m", "tools.build", self._site.name)
        build_data["force_include"][self._site.name] = "soft17/site"
