"""The study's command, its proof, and that what is published is what was measured."""

import json
import re
import sys
from pathlib import Path
from xml.etree import ElementTree

import pytest

from frogpond import pifrog
from frogpond.adapters.openspiel import from_view
from study import figures, findings, fortress, page
from study.__main__ import main
from study.mcts import KernelRollouts, TreeSearch
from study.setups import onward_setups

ROOT = Path(__file__).parents[2]
FINDINGS = "src/frogpond/ui/features/setup/findings.json"


def run(monkeypatch, *arguments):
    monkeypatch.setattr(sys, "argv", ["study", "--quick", "--jobs", "1", *map(str, arguments)])
    main()


def test_the_quick_study_writes_the_page_its_charts_and_the_findings(tmp_path, monkeypatch):
    run(monkeypatch, "--into", tmp_path)
    text = (tmp_path / "docs/study.md").read_text(encoding="utf-8")
    charts = re.findall(r"!\[.+\]\((.+)\)", text)
    assert len(charts) == 5
    assert all(ElementTree.parse(tmp_path / "docs" / chart).getroot().tag.endswith("svg") for chart in charts)
    found = json.loads((tmp_path / FINDINGS).read_text())
    for unit in ("turns", "actions"):
        assert list(found["frogiz"][unit]) == ["2", "3", "4"]
        assert all(list(means) == list("12345678") for means in found["frogiz"][unit].values())
    assert 1 <= found["frogiz"]["handicap"] <= 8
    assert found["pifrog"]["actions"] > 0
    assert found["pifrog"]["pigs_score"].keys() == pifrog.PRESETS.keys()

    # A part comes out the same when it is measured again, and the others are kept.
    before = figures.load(tmp_path / "docs/study/figures.json")
    monkeypatch.setattr(page, "write", lambda *_: None)
    run(monkeypatch, "--into", tmp_path, "--only", "setups")
    assert figures.load(tmp_path / "docs/study/figures.json") == before


def test_a_part_that_was_never_measured_is_named(tmp_path, monkeypatch):
    with pytest.raises(SystemExit, match="measure these parts too: frogiz best_play sides"):
        run(monkeypatch, "--into", tmp_path, "--only", "fortress")


def test_the_published_page_and_findings_follow_from_the_published_figures(tmp_path):
    published = figures.load(ROOT / "docs/study/figures.json")
    findings.write(published, tmp_path / "findings.json")
    assert (tmp_path / "findings.json").read_text() == (ROOT / FINDINGS).read_text()
    assert page.text(published) == (ROOT / "docs/study.md").read_text(encoding="utf-8")


def test_no_frog_can_breach_the_pigs_fortress():
    assert fortress.breaches(pifrog.PIGS, "row") == (42 * 8 * 4, set())


def test_the_same_search_finds_the_holes_in_other_fortresses():
    assert "b3xb1" in fortress.breaches(pifrog.PIGS, "staggered")[1]
    assert "d6xd7" in fortress.breaches(pifrog.FROGS, "row")[1]


def test_onward_setups_leave_out_only_mirror_images():
    # Of 2 * 3**5 * 2 set-ups, 2 * 3 * 3 are their own mirror image.
    assert len(list(onward_setups(pifrog.FROGS))) == (972 + 18) // 2


def test_tree_search_scores_rollouts_for_the_right_side_and_takes_a_win():
    view = pifrog.from_position("a7n,b7n,g6n/a3s,b3s,c3s/pigs/0", quiet_limit=3).view(pifrog.PIGS)
    rollouts, state = KernelRollouts(1), from_view(view)
    assert {tuple(rollouts.evaluate(state)) for _ in range(500)} == {(1, -1), (0, 0)}
    assert TreeSearch(60, seed=1).choose(view) == "g6-g7"
