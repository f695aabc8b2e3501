import pandas as pd

from polarbook.tables import write_csv


def test_text_is_no_formula_and_numbers_stay_numbers(tmp_path):
    frame = pd.DataFrame({"=name": ["=1+1", "@a", "007", None], "score": [-1.5, 0, 1, None]})
    write_csv(frame, tmp_path / "t.csv")
    assert (tmp_path / "t.csv").read_text() == "'=name,score\n'=1+1,-1.5\n'@a,0\n007,1\n,\n"
    assert [path.name for path in tmp_path.iterdir()] == ["t.csv"]
