"""A page of game/web/static as one file, with its styles, scripts, font and icon in it."""

import hashlib
import re
from base64 import b64encode
from importlib import resources
from typing import Final, NamedTuple

_MEDIA_TYPES: Final = {"svg": "image/svg+xml", "woff2": "font/woff2"}
_STYLESHEET: Final = re.compile(r'\s*<link rel="stylesheet" href="/static/([\w.-]+)">')
_SCRIPT: Final = re.compile(r'<script type="module" async src="/static/([\w.-]+)"></script>')
_ASSET: Final = re.compile(r'(?<=")(?:/static/)?([\w-]+\.(svg|woff2))(?=")')
# The scripts import and export in these two ways only.
_IMPORT: Final = re.compile(r'^import (\{[^}]*\}) from "\./([\w.-]+)";', re.MULTILINE)
_EXPORT: Final = re.compile(
    r"^export (?=(?:async function|function|class|const) (\w+))", re.MULTILINE
)


class InlinedPage(NamedTuple):
    html: str
    policy: str  # a Content-Security-Policy that lets it run, and allows no request


def inlined(name: str) -> InlinedPage:
    html = static_text(name)
    style = _with_assets("".join(map(static_text, _STYLESHEET.findall(html))))
    [main] = _SCRIPT.findall(html)
    script = _bundled(main)
    html = _with_assets(_STYLESHEET.sub("", html))
    html = html.replace("</head>", f"<style>{style}</style>\n</head>")
    html = _SCRIPT.sub(lambda _: f'<script type="module" async>{script}</script>', html)
    policy = (
        f"default-src 'none'; script-src {_allowed(script)}; style-src {_allowed(style)}; "
        "font-src data:; img-src data:; base-uri 'none'; form-action 'none'"
    )
    return InlinedPage(html, policy)


def static_text(name: str) -> str:
    return _static_bytes(name).decode().replace("\r\n", "\n")


def _static_bytes(name: str) -> bytes:
    return resources.files("boggle.game.web").joinpath("static", name).read_bytes()


def _bundled(main: str) -> str:
    """`main` and all that it imports, as one script in which each keeps a scope of its own."""
    scopes: dict[str, str] = {}

    def imported(statement: re.Match[str]) -> str:
        add(statement[2])
        return f'const {statement[1].replace(" as ", ": ")} = modules["{statement[2]}"];'

    def add(name: str) -> None:
        if name not in scopes:
            source = _IMPORT.sub(imported, static_text(name))
            body = f"{_EXPORT.sub('', source)}return {{ {', '.join(_EXPORT.findall(source))} }};"
            scopes[name] = f'modules["{name}"] = (() => {{\n{body}\n}})();\n'

    add(main)
    return "const modules = {};\n" + "".join(scopes.values())


def _with_assets(text: str) -> str:
    def data_url(asset: re.Match[str]) -> str:
        return f"data:{_MEDIA_TYPES[asset[2]]};base64,{b64encode(_static_bytes(asset[1])).decode()}"

    return _ASSET.sub(data_url, text)


def _allowed(source: str) -> str:
    return f"'sha256-{b64encode(hashlib.sha256(source.encode()).digest()).decode()}'"
