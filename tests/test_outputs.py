from pathlib import Path

import pytest

from polarbook import InputError
from polarbook.outputs import check_outputs, one_run


def write(folder, **files):
    with one_run(folder, "job") as drafts:
        for name, text in files.items():
            (drafts / name).write_text(text)


def contents(folder):
    return {path.name: path.read_text() for path in folder.glob("[!.]*") if path.is_file()}


def test_a_run_removes_only_what_the_former_wrote_and_nobody_edited(tmp_path):
    write(tmp_path, kept="1", stale="1", edited="1")
    (tmp_path / "edited").write_text("my notes")
    (tmp_path / "mine").write_text("mine")
    write(tmp_path, kept="2")
    assert contents(tmp_path) == {"kept": "2", "edited": "my notes", "mine": "mine"}


@pytest.mark.parametrize("failing", range(1, 7))
def test_a_failure_at_any_step_leaves_the_former_run_whole(tmp_path, monkeypatch, failing):
    write(tmp_path, a="1", b="1")
    moves, replace = [], Path.replace

    def flaky(source, target):
        moves.append(source)
        if len(moves) == failing:
            raise OSError("The disk is full")
        return replace(source, target)

    monkeypatch.setattr(Path, "replace", flaky)
    with pytest.raises(OSError):
        write(tmp_path, a="2", c="2")
    assert contents(tmp_path) == {"a": "1", "b": "1"}
    assert len(list(tmp_path.iterdir())) == 3


def test_a_folder_in_the_way_is_left_alone(tmp_path):
    (tmp_path / "a").mkdir()
    with pytest.raises(InputError, match="is a folder"):
        write(tmp_path, a="1", b="1")
    assert [path.name for path in tmp_path.iterdir()] == ["a"]


def test_an_input_is_recognised_through_a_link_and_in_any_case(tmp_path):
    (tmp_path / "out").mkdir()
    (tmp_path / "out/Windows.csv").write_text("votes")
    (tmp_path / "link.csv").symlink_to(tmp_path / "out/Windows.csv")
    check_outputs(tmp_path, ["windows.csv"], [tmp_path / "link.csv", None, 3, "x" * 5000])
    with pytest.raises(InputError, match="could overwrite"):
        check_outputs(tmp_path / "out", ["windows.csv"], [tmp_path / "link.csv"])
