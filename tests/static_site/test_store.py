"""The rules for every store, run in Pyodide over the browser's own IndexedDB."""

import shutil
import zipfile
from pathlib import Path

import pytest

import frogpond
from tests.browser.chromium import chromium
from tests.service.store_contract import RULES
from tests.static_site.host import StaticHost

ROOT, PACKAGE = Path(__file__).parents[2], Path(frogpond.__file__).parent
START = """async () => {
    window.python = await (await import("./pyodide/pyodide.mjs")).loadPyodide();
    python.unpackArchive(await (await fetch("python.zip")).arrayBuffer(), "zip");
}"""
RUN = """async ([rule, refused]) => {
    delete indexedDB.open;
    await new Promise((done) => { indexedDB.deleteDatabase("frogpond").onsuccess = done; });
    if (refused) indexedDB.open = () => { throw new DOMException("Access is denied", "SecurityError"); };
    const { Database } = await import("./database.js");
    const told = [];
    const store = python.pyimport("frogpond.browser.store")
        .BrowserStore(new Database(() => {}), (saving) => told.push(saving));
    await python.pyimport("tests.service.store_contract")[rule](store);
    return told;
}"""


@pytest.fixture(scope="module")
def page(tmp_path_factory):
    folder = tmp_path_factory.mktemp("store")
    shutil.copytree(ROOT / "node_modules" / "pyodide", folder / "pyodide")
    shutil.copy(PACKAGE / "browser" / "js" / "database.js", folder)
    (folder / "index.html").write_text("<!doctype html>")
    with zipfile.ZipFile(folder / "python.zip", "w") as archive:
        for file in (*PACKAGE.rglob("*.py"), *PACKAGE.rglob("*.json")):
            archive.write(file, file.relative_to(PACKAGE.parent))
        for name in ("tests/service/helpers.py", "tests/service/store_contract.py"):
            archive.write(ROOT / name, name)
    with StaticHost(folder) as host, chromium() as browser:
        page = browser.new_page()
        page.goto(host.url)
        page.evaluate(START)
        yield page


@pytest.mark.parametrize("refused", [False, True], ids=["stored", "refused"])
@pytest.mark.parametrize("rule", [rule.__name__ for rule in RULES])
def test_the_browsers_store_keeps_the_rules(page, rule, refused):
    assert page.evaluate(RUN, [rule, refused]) == ([False] if refused else [])
