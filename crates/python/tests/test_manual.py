import doctest
import re
import subprocess
import sys
from pathlib import Path

PACKAGE = Path(__file__).resolve().parent.parent
MANUAL = PACKAGE.parent.parent / "docs/python.md"


def test_the_examples_of_the_manual_give_what_it_shows():
    sessions = "\n".join(re.findall(r"```pycon\n(.*?)```", MANUAL.read_text(encoding="utf-8"), re.DOTALL))
    failed, attempted = doctest.DocTestRunner().run(doctest.DocTestParser().get_doctest(sessions, {}, "manual", str(MANUAL), 0))
    assert failed == 0 and attempted > 20


def test_the_small_agent_learns_and_draws_its_plot(tmp_path):
    command = [sys.executable, PACKAGE / "examples/learn_paper.py", "--generations", "8"]
    printed = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=True).stdout
    shares = [float(share) for share in re.findall(r"([\d.]+)%", printed)]
    assert shares[-1] < shares[0] - 3
    assert (tmp_path / "distance.png").read_bytes().startswith(b"\x89PNG")
