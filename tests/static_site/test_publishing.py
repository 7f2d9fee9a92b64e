"""What the build writes: its size, its licences, and its care for the folder."""

import gzip
import re
import subprocess
import sys
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.device import HUMAN, bot
from tests.browser.site_device import SiteDevice
from tests.static_site.host import SUB_PATH
from tests.static_site.installed import edition_of, publish_new_version

ROOT = Path(__file__).parents[2]


def gzipped(files):
    return sum(len(gzip.compress(file.read_bytes(), 6)) for file in files)


def test_the_whole_site_is_under_10_mb_gzipped(site_folder):
    assert 5_000_000 < gzipped(file for file in site_folder.rglob("*") if file.is_file()) < 10_000_000


def test_the_home_page_needs_under_150_kb_before_python_starts(device, host, folder):
    # A worker that never starts.
    (folder / edition_of(folder) / "worker/python_worker.js").write_text("")
    device.visit("/")
    device.page.wait_for_load_state("networkidle")
    paths = {path.removeprefix(SUB_PATH) or "index.html" for path in host.requests}
    assert 50_000 < gzipped(folder / path for path in paths) < 150_000


def test_a_first_game_fetches_nothing_for_study(browser, host):
    device = SiteDevice(browser, host.url, service_workers="block", locale="de")
    device.sit_down("pifrog", [HUMAN, bot("level3")], setup="forward")
    device.play_unseen("any")
    assert [
        path for path in host.requests if re.search("coach|chardet|analysis|review|puzzles|course", path)
    ] == []
    device.visit("/course/forks")
    expect(device.page.locator("#prompt")).to_contain_text("Gabel")
    assert any(path.endswith("coach.zip") for path in host.requests)
    device.close()


def test_the_home_page_links_to_the_licences_of_all_that_is_bundled(device):
    device.visit("/")
    with device.context.expect_page() as opened:
        device.press("Licences")
    text = opened.value.locator("pre").inner_text()
    assert (ROOT / "LICENSE").read_text() in text
    for words in (
        "Mozilla Public License Version 2.0",
        "github.com/pyodide/pyodide",
        "PYTHON SOFTWARE FOUNDATION LICENSE",
        "Emscripten authors",
        "Copyright © 2005-2020 Rich Felker",
        "Anaconda",
        "chardet",
    ):
        assert words in text


def test_publishing_again_replaces_the_site_and_keeps_other_files(folder):
    (folder / "CNAME").write_text("ours")
    old = edition_of(folder)
    new = publish_new_version(folder)
    assert new != old
    assert {file.name for file in folder.iterdir()} == {
        *(new, "CNAME", "index.html", "manifest.webmanifest", "service_worker.js")
    }


@pytest.mark.parametrize(
    ("target", "cause"),
    [(".", "it holds another site's index.html"), ("index.html", "it is a file")],
)
def test_a_folder_that_will_not_do_is_refused_in_one_line(tmp_path, target, cause):
    (tmp_path / "index.html").write_text("theirs")
    command = [sys.executable, "-m", "static_site", tmp_path / target]
    result = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
    assert result.returncode == 1
    assert result.stderr == f"frogpond: cannot write the site to {str(tmp_path / target)!r}: {cause}\n"
    assert (tmp_path / "index.html").read_text() == "theirs"
