import _thread
import multiprocessing
import pickle
import signal
import threading

import pytest

import amazons
from amazons import Engine, Move, Position


def test_the_solver_proves_or_says_that_it_has_not():
    assert len(amazons.solve("paper", all_moves=True).winning_moves) == 55
    assert amazons.solve("1qq1/q2q/Q2Q/1QQ1 w").winner == "black"
    unproven = amazons.solve("standard", nodes=1000, all_moves=True)
    assert (unproven.winner, unproven.best, unproven.winning_moves) == (None, None, None)


def test_a_higher_level_wins_and_a_seed_repeats_its_moves():
    engine = Engine()
    game = amazons.Game("botzone")
    while not game.winner:
        level = {"white": 5, "black": 1}[game.position.turn]
        move = engine.play(game.position, level=level, seed=3)
        assert move == pickle.loads(pickle.dumps(engine)).play(game.position, level=level, seed=3)
        game.push(move)
    assert game.winner == "white"


def test_an_analysis_tells_proofs_from_estimates():
    found = Engine().analyse("standard", lines=3, nodes=20_000)
    assert found == Engine().analyse("standard", lines=3, nodes=20_000)
    assert [line.winner for line in found.lines] == [None] * 3 and len(found.ownership) == 92
    [line] = Engine().analyse("Q3*1q w").lines
    assert (line.winner, line.white_chance, line.white_lead) == ("white", 1, 1.5)


def test_reviews_and_puzzles_agree_with_the_truth():
    [judged] = amazons.review(amazons.read("a1-a2/a1")[0])
    assert (judged.played, judged.verdict, judged.proven) == (Move("a1-a2/a1"), "blunder", True)
    assert judged.better in amazons.truth(["paper"]).winning_moves[0] and judged.explanation
    puzzles = amazons.puzzles(5, seed=7)
    assert [puzzle.solutions for puzzle in puzzles] == amazons.truth(puzzle.position for puzzle in puzzles).winning_moves


def test_why_gives_the_idea_and_a_tempting_move_that_loses():
    start = amazons.Position()
    explained = amazons.why(start, lang="ru")
    assert (explained.wins, explained.idea, explained.squares) == (True, "centre", ["c3"])
    assert "центр" in explained.sentence
    answered = start.play(explained.tempting.move).play(explained.tempting.answer)
    assert amazons.solve(answered).winner == "black"
    assert not amazons.why(start, "a1-a2/a1").wins
    with pytest.raises(ValueError, match="(?i)a1-b3"):
        amazons.why(start, "a1-b3/b4")


@pytest.mark.parametrize("call", [lambda: amazons.solve("standard"), lambda: Engine().analyse("standard", time=1e6)])
def test_an_endless_call_lets_other_threads_run_and_hears_ctrl_c(call):
    # A job that a script starts in the background ignores Ctrl-C.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    threading.Timer(0.2, _thread.interrupt_main).start()
    with pytest.raises(KeyboardInterrupt):
        call()


@pytest.mark.filterwarnings("ignore::DeprecationWarning")
def test_a_forked_process_can_solve_too():
    assert amazons.solve("4x4").winner == "white"
    with multiprocessing.get_context("fork").Pool(1) as pool:
        assert pool.apply_async(amazons.solve, [Position("4x4")]).get(timeout=60).winner == "white"


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: Engine().play("paper", level=10), "from 1 to 9"),
        (lambda: Engine().play("Qq w"), "over"),
        (lambda: Engine().play("paper", time=-1), "seconds"),
        (lambda: amazons.review(amazons.Game("standard"), nodes=10**12), "nodes"),
        (lambda: Engine(threads=0), "threads"),
        (lambda: Engine(weights=__file__), "weights"),
        (lambda: amazons.puzzles(1, theme="door"), "trap"),
        (lambda: amazons.puzzles(9999, board="standard"), "count"),
        (lambda: amazons.truth(["paper", "standard"]), "position 1"),
    ],
)
def test_errors_name_their_cause(call, cause):
    with pytest.raises(ValueError, match=cause):
        call()
