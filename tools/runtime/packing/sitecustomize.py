"""Imports modules from packs. In the browser, Python runs this before anything else.

A zip would do, but zipimport reopens the file for every module, and cannot spread one package
over several downloads.
"""

import gc
import marshal
import sys
from _frozen_importlib import ModuleSpec
from _io import BytesIO, FileIO

_modules: dict[str, tuple[bool, bytes]] = {}


def add(data: bytes) -> list[str]:
    """Make the modules of one or more joined packs importable, and return their names."""
    stream, added = BytesIO(data), {}
    while stream.tell() < len(data):
        added.update(marshal.load(stream))
    _modules.update(added)
    return list(added)


class PackImporter:
    @classmethod
    def find_spec(cls, name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        if name not in _modules:
            return None
        return ModuleSpec(name, cls, is_package=_modules[name][0])  # type: ignore[arg-type]

    @staticmethod
    def create_module(spec: ModuleSpec) -> None:
        return None

    @staticmethod
    def exec_module(module: object) -> None:
        namespace = vars(module)

        def run() -> None:
            exec(marshal.loads(_modules[namespace["__name__"]][1]), namespace)

        def on_first_use(name: str) -> object:
            del namespace["__getattr__"]
            run()
            return getattr(module, name)

        # Many modules import `re`, but a plain visit matches no pattern before the first deal.
        if namespace["__name__"] == "re":
            namespace["__getattr__"] = on_first_use
        else:
            run()


gc.disable()  # Start-up makes almost no garbage. boot.ready() turns this on again.
with FileIO("/lib/stdlib.pack") as _file:
    add(_file.readall())
sys.meta_path.insert(0, PackImporter)
