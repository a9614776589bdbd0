"""What is cut from Pyodide's library, because start-up imports it and a game never uses it.

Each cut saves at least 1% of the bytes or the time of start-up, or another cut needs it.
docs/contributors/build.md has the figures.

The build fails if the game names something that is cut, or if a cut no longer fits its module.
"""

from typing import NamedTuple


class Cut(NamedTuple):
    source: str | None = None
    """If given, this source replaces the whole module."""
    edits: tuple[tuple[str, str], ...] = ()
    """Pairs of old and new text."""
    drop: str = ""
    """Patterns for definitions to remove, as `name` or `Class.method`."""
    keep: str = ""
    """If given, the module holds only these names and what they need."""


CUTS = {
    # These import sockets and subprocesses, which the interpreter no longer has.
    "asyncio": Cut(
        "from .events import *\n"
        "from .exceptions import *\n"
        "from .futures import Future\n"
        "from .tasks import Task, current_task, ensure_future, gather, sleep\n"
        "DefaultEventLoopPolicy = events._BaseDefaultEventLoopPolicy"
    ),
    "asyncio.events": Cut(
        edits=(("if hasattr(os, 'fork'):", "if False:"), ("import signal\n", "")),
        drop="AbstractEventLoop.sock_* AbstractEventLoop.subprocess_* AbstractEventLoop.*_server",
    ),
    "pyodide.webloop": Cut(
        edits=(("    asyncio.run = _run\n", ""),),
        drop="_orig_run _run WebLoop.sock_* WebLoop.subprocess_* WebLoop.*_server "
        "WebLoop.*_connection WebLoop.getaddrinfo",
    ),
    # The page has one thread, and its tasks share no queue and wait for no deadline.
    "threading": Cut("from _thread import RLock, _local as local, allocate_lock as Lock"),
    "asyncio.tasks": Cut(drop="queues timeouts wait* _wait *_completed _AsCompleted* shield"),
    # These two import `logging`.
    "asyncio.futures": Cut(drop="STACK_DEBUG"),
    "concurrent.futures": Cut(
        "".join(f"{n} = '{n}'\n" for n in ("FIRST_COMPLETED", "FIRST_EXCEPTION", "ALL_COMPLETED"))
    ),
    # It installs packages, and imports a module for every archive format.
    "pyodide._package_loader": Cut(
        "class Folder:\n"
        "    def __str__(self): return '/lib'\n"
        "SITE_PACKAGES = DSO_DIR = Folder()\n"
        "def init_loaded_packages(): pass"
    ),
    # `inspect` keeps only its simple checks, so the four before it must do without signatures.
    "_pyodide.docstring": Cut("def get_cmeth_docstring(func): return ''"),
    "_pyodide.jsbind": Cut(
        "from _pyodide_core import JsFuncSignature, js2py_default_call_result, py2js_default\n"
        "no_default = object()\n"
        "default_signature = JsFuncSignature(\n"
        "    lambda *args, **kwargs: None, False, 0, (), (), py2js_default,\n"
        "    (), (), (), py2js_default, js2py_default_call_result)"
    ),
    "pyodide.code": Cut(keep="eval_code eval_code_async"),
    "dataclasses": Cut(
        edits=(
            ("if not getattr(cls, '__doc__'):", "if False:"),
            ("_MODULE_IDENTIFIER_RE = re.compile(", "_MODULE_IDENTIFIER_RE = ("),
            ("_MODULE_IDENTIFIER_RE.match(", "re.match(_MODULE_IDENTIFIER_RE, "),
        )
    ),
    "inspect": Cut(
        edits=(
            (
                "mod_dict = globals()\n",
                "CO_GENERATOR, CO_COROUTINE, CO_ITERABLE_COROUTINE = 0x20, 0x80, 0x100\n",
            ),
        ),
        keep="getattr_static isawaitable isclass iscoroutinefunction isfunction isgenerator "
        "isgeneratorfunction ismethod unwrap",
    ),
    # These read Python's source, and the page has none.
    "_pyodide._base": Cut(
        edits=(("should_quiet(source):", "False:"),), drop="should_quiet find_imports"
    ),
    "ast": Cut(keep="fix_missing_locations parse"),
    "textwrap": Cut(keep="dedent indent"),
    "traceback": Cut(
        drop="TracebackException._find_keyword_typos _extract_caret_anchors_from_line_segment"
    ),
    # With these, and `dataclasses`, start-up compiles no pattern, so `re` waits for its first use.
    "_pyodide._importhook": Cut(
        edits=(("WINDOWS_DRIVE_REGEX.match(p)", "p[1:2] == ':'"),), drop="WINDOWS_DRIVE_REGEX"
    ),
    "json.scanner": Cut("from _json import make_scanner"),
    "json.decoder": Cut(
        edits=(
            ("c_scanstring or py_scanstring", "c_scanstring"),
            ("        self.parse_object = JSONObject\n        self.parse_array = JSONArray\n", ""),
            ("self, s, _w=WHITESPACE.match", "self, s"),
            ("idx=_w(s, 0).end()", "idx=len(s) - len(s.lstrip(WHITESPACE_STR))"),
            (
                "_w(s, end).end()\n        if end != len(s)",
                "len(s) - len(s[end:].lstrip(WHITESPACE_STR))\n        if end != len(s)",
            ),
        ),
        drop="FLAGS HEXDIGITS STRINGCHUNK WHITESPACE _decode_uXXXX py_* JSONObject JSONArray",
    ),
    "json.encoder": Cut(
        edits=((" or py_encode_basestring)", ")"), (" or py_encode_basestring_ascii)", ")")),
        drop="HAS_UTF8 ESCAPE ESCAPE_ASCII py_encode_*",
    ),
    # Only a type checker needs these classes, or a named tuple's types.
    "typing": Cut(
        edits=(
            ("for typ in types.values():", "for typ in ():"),
            (
                "_lazy_annotationlib.call_annotate_function(\n"
                "                original_annotate, _lazy_annotationlib.Format.FORWARDREF)",
                "original_annotate(1)",
            ),
            ("nm_tpl.__bases__ = bases", "if Generic in bases: nm_tpl.__bases__ = bases"),
        ),
        drop="Supports* BinaryIO TextIO *TypedDict* is_typeddict NewType get_type_hints "
        "evaluate_forward_ref _strip_annotations",
    ),
    # Compile a named tuple's constructor once for each length, instead of once for each class.
    "collections": Cut(
        edits=(
            ("def namedtuple(", "_constructors = {}\ndef namedtuple("),
            (
                "    __new__ = eval(code, namespace)\n",
                "    if num_fields not in _constructors:\n"
                "        _constructors[num_fields] = compile(code, '<string>', 'eval')\n"
                "    __new__ = eval(_constructors[num_fields], namespace)\n"
                "    names = ('_cls', *field_names)\n"
                "    __new__.__code__ = __new__.__code__.replace(co_varnames=names)\n",
            ),
        ),
        drop="User*",
    ),
    # Tracebacks import it for terminal colours, and it builds several dataclasses.
    "_colorize": Cut(
        "class Plain(str):\n"
        "    def __getattr__(self, name): return self\n"
        "def get_theme(**options): return Plain()\n"
        "def can_colorize(**options): return False"
    ),
}

# Built-in modules that tools/runtime/interpreter takes out of the interpreter.
C_MODULES = [
    *("_bz2", "_lzma", "_zstd", "_sqlite3", "_pickle", "_zoneinfo", "_decimal", "cmath", "_hmac"),
    *("pyexpat", "_elementtree", "unicodedata", "_multibytecodec", "_codecs_iso2022"),
    *("_codecs_cn", "_codecs_hk", "_codecs_jp", "_codecs_kr", "_codecs_tw"),
    *("_ctypes", "_posixsubprocess", "_socket", "fcntl", "mmap", "select", "termios"),
    *("_lsprof", "_remote_debugging", "xxsubtype", "_xxtestfuzz", "_testbuffer"),
    *("_testcapi", "_testcapi_datetime", "_testinternalcapi", "_testlimitedcapi"),
    *("_testclinic", "_testclinic_limited"),
]
