"""When scripts/environment.py keeps an environment, and when it makes one anew. They are real, but get no packages."""

import shutil
import subprocess

import pytest

from scripts import environment


@pytest.fixture
def prepare(tmp_path, monkeypatch, capsys):
    """Returns what it said."""
    monkeypatch.setenv("PYTHONPATH", "")
    monkeypatch.setattr(environment, "find_spec", lambda _: None)  # as on Debian, where it gets no pip of its own
    monkeypatch.setattr(environment, "_install", lambda *_: None)
    (tmp_path / "pins.txt").touch()

    def prepare(folder):
        python = environment.prepare(folder, tmp_path / "pins.txt")
        subprocess.run([python, "-c", "import sjorovaron"], check=True)
        return capsys.readouterr().out

    return prepare


def remove_its_python(folder):
    (folder / "bin" / "python").unlink()
    (folder / "bin" / "python").symlink_to(folder / "gone")
    return folder


def give_its_python_a_new_version(folder):
    [packages] = (folder / "lib").iterdir()
    packages.rename(packages.with_name("python3.10"))
    return folder


def move(folder):
    return shutil.move(folder, folder.parent / "moved" / folder.name)


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [(remove_its_python, "Python is upgraded"), (give_its_python_a_new_version, "Python is upgraded"), (move, "moved")],
)
def test_a_broken_one_is_noticed_and_made_anew(prepare, tmp_path, spoil, cause):
    (tmp_path / "moved").mkdir()
    folder = tmp_path / ".venv"
    assert prepare(folder).startswith("Installing into .venv")
    (folder / "left over").touch()
    said = prepare(folder := spoil(folder))
    assert cause in said
    assert "Installing" in said
    assert not (folder / "left over").exists()
    assert prepare(folder) == ""


def test_new_pins_are_installed_beside_what_the_user_has_added(prepare, tmp_path):
    prepare(folder := tmp_path / ".venv")
    (folder / "added").touch()
    (tmp_path / "pins.txt").write_text("numpy")
    assert prepare(folder).startswith("Installing")
    assert (folder / "added").exists()
