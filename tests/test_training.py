"""The trainer, end to end on a few games. Run with PyTorch: python tests/test_training.py PATH_TO_AMAZONS"""

import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

import numpy as np

PROJECT = Path(__file__).resolve().parent.parent
SHIPPED = PROJECT / "crates/engine/data/weights.bin"
AMAZONS = sys.argv.pop()


def trainer(script, *arguments):
    command = [sys.executable, "-B", PROJECT / "training" / script, *map(str, arguments)]
    return subprocess.run(command, capture_output=True, text=True, check=False)


def figure(report, name):
    line = next(line for line in report.splitlines() if line.strip().startswith(name))
    return float(line.removeprefix(f"  {name}").split()[0])


class Training(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        cls.folder = Path(cls.enterClassContext(tempfile.TemporaryDirectory()))
        cls.games = cls.folder / "games.tsv"
        subprocess.run([AMAZONS, "selfplay", "--games", "60", "--nodes", "2000", "--seed", "1", "-o", cls.games], check=True)

    def fit(self, name, *options):
        fitted = trainer("fit.py", self.games, "-o", self.folder / name, "--threads", 1, *options)
        self.assertEqual(fitted.returncode, 0, fitted.stderr)
        return self.folder / name

    def test_the_shipped_weights_pass_their_check(self):
        checked = trainer("check.py", self.games)
        self.assertEqual(checked.returncode, 0, checked.stdout + checked.stderr)

    def test_resuming_without_learning_gives_the_shipped_weights_back(self):
        same = self.fit("same.bin", "--positions", 1, "--rate", 0)
        np.testing.assert_array_equal(np.fromfile(same, "<i2"), np.fromfile(SHIPPED, "<i2"))

    def test_new_weights_fail_the_check_until_they_have_learned(self):
        raw = trainer("check.py", self.games, "--weights", self.fit("raw.bin", "--afresh", "--positions", 1))
        self.assertIn("a count of territory is no worse", raw.stderr)
        taught = trainer("check.py", self.games, "--weights", self.fit("taught.bin", "--afresh", "--positions", 30_000))
        self.assertNotIn("is not PyTorch's", taught.stderr)
        for name in ["chance, log loss", "lead, mean error in moves", "ownership, mean squared error"]:
            self.assertLess(figure(taught.stdout, name), figure(raw.stdout, name))

    def test_a_bad_game_is_named_by_its_file_and_line(self):
        bad = self.folder / "bad.tsv"
        bad.write_text(self.games.read_text().splitlines()[0] + "\n3q/4/4/Q3 w\ta1-b3/a1\n")
        message = trainer("check.py", bad).stderr
        self.assertIn("line 2: turn 1", message)
        self.assertIn("bad.tsv", message)
        self.assertNotIn("Traceback", message)


if __name__ == "__main__":
    unittest.main()
