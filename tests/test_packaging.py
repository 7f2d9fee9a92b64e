"""Installed outside the checkout, `frogpond` serves both games."""

import os
import re
import shutil
import subprocess
import sys
import sysconfig
import venv
from pathlib import Path

import pytest

from tests.server.clients import HERE, Service, bot
from tests.servers import Server

ROOT = Path(__file__).parent.parent
AT_THE_ROOT = ("pyproject.toml", "package.json", "package-lock.json", "README.md", "LICENSE", ".gitignore")
UV = [sys.executable, "-m", "uv", "--offline", "--no-cache"]


def run(*command, **options):
    done = subprocess.run(list(map(str, command)), capture_output=True, text=True, check=False, **options)
    assert done.returncode == 0, done.stderr
    return done.stdout.strip()


@pytest.fixture(scope="module")
def source(tmp_path_factory):
    """A repository with the working tree's sources. Git ignores Preact, so the build has to fetch it."""
    folder = tmp_path_factory.mktemp("source")
    shutil.copytree(ROOT / "src", folder / "src", ignore=shutil.ignore_patterns("__pycache__"))
    (folder / "scripts").mkdir()
    for name in (*AT_THE_ROOT, "scripts/build_hook.py"):
        shutil.copy(ROOT / name, folder / name)
    git = ["git", "-c", "user.name=Test", "-c", "user.email=test@example.org", "-c", "commit.gpgsign=false"]
    for step in (["init"], ["add", "."], ["commit", "--no-verify", "--message", "Everything"]):
        run(*git, *step, cwd=folder)
    return folder


@pytest.mark.parametrize("origin", ["wheel", "git"])
@pytest.mark.long("git")
def test_an_installed_frogpond_serves_both_games_with_all_their_files(source, tmp_path, origin):
    venv.create(home := tmp_path / "venv", symlinks=os.name != "nt")
    paths = sysconfig.get_paths("venv", vars={"base": home, "platbase": home})
    python, library = shutil.which("python", path=paths["scripts"]), Path(paths["purelib"])
    # The dependencies come from the tests' environment. Its own .pth files, and so its Frogpond, do not.
    (library / "dependencies.pth").write_text(sysconfig.get_path("purelib"))
    if origin == "wheel":
        run(sys.executable, "-m", "build", "--no-isolation", "--outdir", tmp_path, source)
        (wanted,) = tmp_path.glob("*.whl")
    else:
        wanted = f"frogpond @ git+{source.as_uri()}"
    run(*UV, "pip", "install", "--python", python, "--no-deps", "--no-build-isolation", wanted)

    def files(folder):
        return {path.relative_to(folder) for path in folder.rglob("*.*") if path.suffix != ".pyc"}

    assert files(library / "frogpond") == files(source / "src" / "frogpond")
    outside = {
        "cwd": tmp_path,
        "env": {name: text for name, text in os.environ.items() if name != "PYTHONPATH"},
    }
    assert Path(run(python, "-c", "import frogpond; print(frogpond.__file__)", **outside)).is_relative_to(
        library
    )

    command = [shutil.which("frogpond", path=paths["scripts"])]
    with Server(tmp_path / "pond.db", command=command, **outside) as server:
        host, pages = Service(server).device(), ["/"]
        for game in ("frogiz", "pifrog"):
            table = host.create(game, [HERE, bot("random")])
            assert host.play(table)["actions"] == 1
            pages += [f"/new/{game}", f"/rules/{game}", f"/t/{table}"]
        linked = set()
        for page in pages:
            answer = host.get(page)
            assert (page, answer.status, answer.headers.get_content_type()) == (page, 200, "text/html")
            linked |= set(re.findall(r'"(/static/[^"#]+)', answer.body.decode()))
        assert {".css", ".js", ".svg"} <= {Path(path).suffix for path in linked}
        assert [path for path in linked if host.get(path).status != 200] == []
