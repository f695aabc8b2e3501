import json
import sys

import pytest

from polarbook.cli import main


@pytest.fixture
def polarbook(monkeypatch, capsys):
    def run(*arguments, code=0):
        monkeypatch.setattr(sys, "argv", ["polarbook", *map(str, arguments)])
        with pytest.raises(SystemExit) as stop:
            main()
        out, err = capsys.readouterr()
        assert stop.value.code == code, err
        if code:
            assert not out
            return err
        return json.loads(out, parse_constant=pytest.fail) if "--json" in arguments else out

    return run
