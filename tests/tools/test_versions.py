"""Checking out a commit for a benchmark to compare with."""

import json
import subprocess

import pytest

from tools import versions


@pytest.fixture
def commit(tmp_path, monkeypatch):
    """Commit a project that pins these Python packages, in a repository of its own."""
    monkeypatch.setattr(versions, "ROOT", tmp_path)
    git = ["git", "-C", tmp_path, "-c", "user.name=Test", "-c", "user.email=test@example.org"]
    subprocess.run([*git, "init", "-q"], check=True)
    (tmp_path / "requirements").mkdir()
    (tmp_path / "package-lock.json").write_text(json.dumps({"packages": {}}))

    def commit(*pins):
        (tmp_path / "requirements/build.txt").write_text("\n".join(pins))
        subprocess.run([*git, "add", "."], check=True)
        subprocess.run([*git, "commit", "-qm", "Pin", "--no-gpg-sign"], check=True)

    return commit


def test_a_commit_shares_the_installed_packages_only_if_its_pins_are_among_them(commit):
    commit("jinja2==2")
    commit("jinja2==3")
    commit("jinja2==3", "watchfiles==1")
    older, fitting = versions.check_out("HEAD~2").source, versions.check_out("HEAD~1").source
    assert (older / "requirements/build.txt").read_text() == "jinja2==2"
    assert ((older / ".venv").is_symlink(), (fitting / ".venv").is_symlink()) == (False, True)


@pytest.mark.parametrize("name", ["nowhere", "--all"])
def test_an_unknown_commit_is_named(commit, name):
    commit()
    with pytest.raises(ValueError, match=f"no commit '{name}'"):
        versions.check_out(name)
