"""The texts and icons that a Python module asks for, found in its syntax tree."""

import ast
import json
import re
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import NamedTuple

from tools.project import cached, digest

_THIS_CODE = digest(Path(__file__))
_MAY_MENTION = re.compile(r"""icon\(|["'][a-z_]+\.""")
"""Most modules have neither, and need not be parsed."""


class Mentions(NamedTuple):
    keys: list[str]
    """Each string that has the form of a text's key. `*` stands for a part that is filled in."""
    icons: list[str]
    """The name in each call of `icon("name")`."""


@cache
def mentions(module: str, source: str) -> Mentions:
    """The result is cached on disk too, because parsing every module would slow each rebuild."""
    if not _MAY_MENTION.search(source):
        return Mentions([], [])

    def find() -> bytes:
        nodes = list(ast.walk(ast.parse(source)))
        keys = {text for text in _strings(nodes) if re.fullmatch(r"[a-z_]+(\.[\w*-]+)+", text)}
        return json.dumps([sorted(keys), sorted(set(_icons(nodes)))]).encode()

    return Mentions(*json.loads(cached(f"mentions/{module}", [_THIS_CODE, source], find)))


def _strings(nodes: list[ast.AST]) -> Iterator[str]:
    """Yield each string, with `*` for an f-string's fields and after a final dot."""
    formatted = [node.values for node in nodes if isinstance(node, ast.JoinedStr)]
    pieces = {piece for parts in formatted for piece in parts}
    plain = [node for node in nodes if isinstance(node, ast.Constant) and node not in pieces]
    for parts in formatted + [[node] for node in plain]:
        text = "".join(str(part.value) if isinstance(part, ast.Constant) else "*" for part in parts)
        yield f"{text}*" if text.endswith(".") else text


def _icons(nodes: list[ast.AST]) -> Iterator[str]:
    for node in nodes:
        match node:
            case ast.Call(ast.Name("icon") | ast.Attribute(attr="icon"), [ast.Constant(str(name))]):
                yield name
