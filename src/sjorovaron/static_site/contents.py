"""Every file of a site.

The pages lie in a folder for each language. All that they load lies in one that is named by its content, so a browser
never mixes two versions.
"""

import hashlib
import json
from collections.abc import Callable, Mapping
from typing import Any

from .. import art, web
from ..bots import LEVELS
from ..engine import Island
from ..i18n import ENGLISH, LANGUAGES
from ..islands import SIZES, generate
from ..table import tutorial
from ..table.commands.chat import PHRASES
from ..table.protocol.reports import picture_path
from ..table.state import PIRATES
from ..web import page_contents
from ..web.board_layout import board_layout
from ..web.rendering import catalogue_script, render
from ..web.rulebook import drawing, examples
from . import python_archives

Files = dict[str, bytes]

_VERSION = "version-to-come"
_SERVICE_WORKER = "js/workers/offline.js"
_SERVERS_OWN = (
    *("js/editor/", "js/lobby/", "js/pages/editor", "js/pages/island", "js/pages/lobby", "js/workers/push"),
    *("css/editor", "css/island", "css/lobby", "link-preview"),
)


def site_files(offered: Mapping[str, Island], generated: int, server: str | None, say: Callable[[str], None]) -> Files:
    """`generated` is how many new islands there are of each size."""
    scripts, archives = python_archives.pack(say)
    python = {name: python_archives.file_name(name, archive) for name, archive in archives.items()}
    say(f"Painting {len(offered) + generated * len(SIZES)} islands")
    new = {f"new-{size}-{seed}": generate(seed, size) for size in SIZES for seed in range(generated)}
    later = _island_files(new)
    first = _static_files() | scripts | _island_files({island.digest: island for island in offered.values()})
    first[picture_path(tutorial.island())] = art.paint(tutorial.island()).encode()
    first[drawing.PAINTING] = art.paint(examples.island()).encode()

    site = {
        "server": server,
        "generated": generated,
        "archives": {name: {"path": path, "size": len(archives[name])} for name, path in python.items()},
        "islands": {
            key: _entry(island.digest if key in offered else key, island) for key, island in {**offered, **new}.items()
        },
    }
    pages = {"index.html": render("choose-language.html", ENGLISH, f"{_VERSION}/", {"staticSite": site})}
    for language in LANGUAGES:
        pages |= {f"{language}/{name}": text for name, text in _pages(language, offered, site).items()}

    worker = (web.STATIC / _SERVICE_WORKER).read_text(encoding="utf-8")
    version = _digest(first | later | {name: text.encode() for name, text in (pages | {"": worker}).items()})
    kept = {
        "version": version,
        "pages": [*pages],
        "files": [f"{version}/{name}" for name in first],
        "later": [f"{version}/{name}" for name in later],
        "archives": python,
    }
    return {
        **{python[name]: archive for name, archive in archives.items()},
        **{f"{version}/{name}": content for name, content in (first | later).items()},
        **{name: text.replace(_VERSION, version).encode() for name, text in pages.items()},
        "service-worker.js": f"const SITE = {json.dumps(kept)};\n\n{worker}".encode(),
    }


def _static_files() -> Files:
    found = {file.relative_to(web.STATIC).as_posix(): file for file in sorted(web.STATIC.rglob("*")) if file.is_file()}
    unused = (*_SERVERS_OWN, _SERVICE_WORKER)
    return {
        **{
            f"static/{name}": file.read_bytes()
            for name, file in found.items()
            if not (name.startswith(unused) or name.endswith(".d.ts"))
        },
        **{f"fonts/{name}": file.read_bytes() for name, file in page_contents.FONTS.items()},
        **{f"words/{language}.js": catalogue_script(language).encode() for language in LANGUAGES},
    }


def _island_files(islands: Mapping[str, Island]) -> Files:
    """Painting takes Shapely, which Pyodide lacks."""
    files = {}
    for name, island in islands.items():
        files[f"pictures/{name}.svg"] = art.paint(island).encode()
        files[f"islands/{name}.json"] = json.dumps(island_data(island), separators=(",", ":")).encode()
    return files


def island_data(island: Island) -> dict[str, Any]:
    return {"digest": island.digest, "island": island.to_dict(), "layout": board_layout(island, ENGLISH)}


def _entry(file: str, island: Island) -> dict[str, Any]:
    return {"file": file, "digest": island.digest, "name": dict(island.name)}


def _pages(language: str, offered: Mapping[str, Island], site: Mapping[str, Any]) -> dict[str, str]:
    root = f"../{_VERSION}/"

    def page(template: str, data: Mapping[str, Any], **more: Any) -> str:
        return render(template, language, root, {**data, "staticSite": site}, **more)

    islands = page_contents.listed(offered, language)
    rules = page("rules.html", {}, **page_contents.rulebook())
    return {
        "index.html": page("front.html", {"pirates": PIRATES, "bots": LEVELS}, islands=islands),
        "game.html": page("game.html", {"pirates": PIRATES, "phrases": PHRASES}, commitment="", tv=False),
        "replay.html": page("replay.html", {}),
        "score.html": page("score.html", {}, backdrop=islands[0]["picture"]),
        "tutorial.html": page("tutorial.html", page_contents.tutorial_data(language), chapters=tutorial.CHAPTERS),
        "rules.html": rules.replace(f'"{drawing.PAINTING}"', f'"{root}{drawing.PAINTING}"'),
        "manifest.webmanifest": json.dumps(page_contents.manifest(language, root, front="../")),
    }


def _digest(files: Files) -> str:
    hashes = {name: hashlib.sha256(content).hexdigest() for name, content in files.items()}
    return "v" + hashlib.sha256(json.dumps(hashes, sort_keys=True).encode()).hexdigest()[:12]
