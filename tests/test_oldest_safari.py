"""The served pages use nothing that iOS 15.4 lacks, going by MDN's browser compatibility data.

Features are found by name, so a script's member counts only if no older feature has a member of that name.
"""

import json
import re
from collections import defaultdict
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
STATIC = ROOT / "src" / "frogpond" / "ui"
SITE_ONLY = re.compile("worker|start/(site_app|updates|rescue|too_old)")
OLDEST = (15, 4)

# Newer features that are used all the same, and what an older Safari does in their place.
ALLOWED = {
    "navigator.setAppBadge": "it is called only where it exists",
    "container-type": "container_units.js measures the container",
    "@container": "a long row of cards stays on one line",
    "overflow: clip": "base.css hides the overflow",
    "overflow-x: clip": "base.css hides the overflow",
    "align-content: start": "only a flex box lacks it, and it is used in grids",
    ".moveBefore": "Preact looks for it first, and else inserts the node again",
    "@page": "a printed page has the printer's margins",
    "cursor": "there is no mouse",
    "resize": "a text box keeps its size",
    "overscroll-behavior": "the page can bounce",
    "user-select": "it comes with its -webkit- form",
}
# Syntax has no name to look up.
NEWER_SCRIPT_SYNTAX = {
    "static block": r"\bstatic \{",
    "lookbehind": r"\(\?<[=!]",
    "import attributes": r'" with \{',
}
NEWER_STYLE_SYNTAX = {
    "container unit": r"(?<!--container-width, )(?<!--container-height, )\b[\d.]+cq[a-z]+",
    "line height unit": r"\dr?lh\b",
    "media range": r"@media[^{]*[<>]",
    "nesting": r"&",
    "unprefixed user-select": r"(?<!select: (?:none|text);\n)^ *user-select",
}


@pytest.fixture(scope="module")
def data():
    return json.loads((ROOT / "node_modules/@mdn/browser-compat-data/data.json").read_bytes())


def is_too_new(feature):
    support = feature["__compat"]["support"]["safari_ios"]
    for way in support if isinstance(support, list) else [support]:
        since = re.fullmatch(r"≤?([\d.]+)", str(way["version_added"]))
        plain = not way.keys() & {"prefix", "alternative_name", "flags"}
        if since and plain and tuple(map(int, since[1].split("."))) <= OLDEST:
            return False
    return True


def children(feature):
    return {name: child for name, child in feature.items() if "__compat" in child}


def without_comments(source):
    return re.sub(r"/\*.*?\*/|(?<!:)//[^\n]*", "", source, flags=re.DOTALL)


def too_new_in_styles(data, source):
    css, source = data["css"], without_comments(source)
    used = {}
    for name, value in re.findall(r"^ +([a-z][a-z-]*):\s([^;{]*);", source, re.MULTILINE):
        used[name] = known = css["properties"].get(name)
        used |= {f"{name}: {word}": (known or {}).get(word) for word in value.split()}
    used |= {f"@{name}": css["at-rules"].get(name) for name in re.findall(r"@([a-z-]+)", source)}
    used |= {f":{name}": css["selectors"].get(name) for name in re.findall(r":([a-z][a-z-]*)", source)}
    functions = children(css["types"]) | children(css["types"]["color"])
    used |= {f"{name}()": functions.get(name) for name in re.findall(r"(?<![:\w-])([a-z-]+)\(", source)}
    found = {name for name, feature in used.items() if feature and is_too_new(feature)}
    return found | {
        name for name, form in NEWER_STYLE_SYNTAX.items() if re.search(form, source, re.MULTILINE)
    }


def too_new_in_scripts(data, source):
    source = without_comments(source)
    owners = children(data["api"]) | children(data["javascript"]["builtins"])
    members = defaultdict(list)
    for owner in [*owners.values(), *children(owners["Intl"]).values()]:
        for name, member in children(owner).items():
            members[name.removesuffix("_static")].append(member)
    own_names = set(
        re.findall(
            r"(?:class|function|const|let) (\w+)|^ +(?:async |get )?(\w+)\(.*\) \{$", source, re.MULTILINE
        )
    )
    own_names = {name for pair in own_names for name in pair}
    used = {name: [owners[name]] for name in re.findall(r"(?<![.\w])(\w+)[.(]", source) if name in owners}
    used |= {f".{name}": members[name] for name in re.findall(r"\.(\w+)\(", source) if name in members}
    used |= {f".{name}": members[name] for name in re.findall(r"\.(aria\w+)", source)}
    for owner, name in re.findall(r"\b([A-Z]\w+|navigator|document)\.(\w+)", source):
        features = owners.get(owner[0].upper() + owner[1:], {})
        if feature := features.get(f"{name}_static") or features.get(name):
            used[f"{owner}.{name}"] = [feature]
    found = {
        name
        for name, ways in used.items()
        if name.lstrip(".") not in own_names and all(map(is_too_new, ways))
    }
    return found | {name for name, form in NEWER_SCRIPT_SYNTAX.items() if re.search(form, source)}


def served(pattern):
    """The static site needs a newer Safari anyway."""
    paths = [
        path for path in STATIC.rglob(pattern) if not SITE_ONLY.search(path.relative_to(STATIC).as_posix())
    ]
    return "\n".join(path.read_text("utf-8") for path in paths)


def test_the_served_pages_need_nothing_newer_than_ios_15_4(data):
    found = too_new_in_styles(data, served("*.css")) | too_new_in_scripts(data, served("*.js"))
    assert {name for name in found if name not in ALLOWED and name.split(":")[0] not in ALLOWED} == set()


@pytest.mark.parametrize(
    "script",
    [
        "AbortSignal.timeout(5)",
        "list.toSorted()",
        "Object.groupBy(a, b)",
        "new CompressionStream()",
        "/(?<=a)b/",
    ],
)
def test_a_newer_script_would_be_noticed(data, script):
    assert too_new_in_scripts(data, script)


@pytest.mark.parametrize(
    "style",
    [
        "text-wrap: balance",
        "width: 5cqw",
        "color: color-mix(in srgb, red, blue)",
        "grid-template-rows: subgrid",
    ],
)
def test_a_newer_style_would_be_noticed(data, style):
    assert too_new_in_styles(data, f"p {{\n  {style};\n}}")
