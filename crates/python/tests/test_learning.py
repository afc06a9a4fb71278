import copy
import os
import pickle
import random
import subprocess
from pathlib import Path

import numpy as np
import pyspiel
import pytest

import amazons
from amazons import Batch, Position, State

PROGRAM = Path(__file__).resolve().parents[3] / os.environ.get("AMAZONS", "target/debug/amazons")


def test_a_state_answers_as_open_spiels_does_and_its_copies_go_their_own_way():
    theirs, ours = pyspiel.load_game("amazons", {"board_size": 10}).new_initial_state(), State("standard")
    choose = random.Random(1).choice
    while not theirs.is_terminal():
        for name in ("legal_actions", "legal_actions_mask", "returns"):
            assert list(getattr(ours, name)()) == getattr(theirs, name)()
        assert (ours.current_player(), ours.is_terminal()) == (theirs.current_player(), False)
        action = choose(theirs.legal_actions())
        before, twin, child = repr(ours), ours.clone(), pickle.loads(pickle.dumps(ours)).child(action)
        theirs.apply_action(action)
        ours.apply_action(action)
        assert (repr(twin), repr(child)) == (before, repr(ours))
    assert ours.is_terminal() and ours.returns() == theirs.returns()


@pytest.mark.parametrize("duplicate", [copy.copy, copy.deepcopy, lambda batch: pickle.loads(pickle.dumps(batch))])
def test_a_copy_of_a_batch_in_mid_move_goes_on_alike(duplicate):
    batch = Batch(["paper", "5/3q*/5/1Q3/1*3 w"], seed=3)
    for _ in range(5):
        batch.step(batch.random_actions())
    twin = duplicate(batch)
    for _ in range(100):
        assert (batch.step(batch.random_actions()).observations == twin.step(twin.random_actions()).observations).all()


def test_a_batch_is_set_to_positions_and_states():
    batch, state = Batch(["paper"] * 2), State("paper", [20, 12])
    step = batch.set_positions(["5/3q*/5/1Q3/1*3 b", state])
    assert list(step.players) == [1, 0] and (step.observations[1] == state.observation_tensor()).all()
    with pytest.raises(ValueError, match="position 1"):
        batch.set_positions(["paper", "6x6"])


@pytest.mark.parametrize("kind", ["logits", "probabilities"])
@pytest.mark.parametrize("dtype", [np.float32, np.float64])
def test_actions_are_drawn_by_their_chances_among_the_legal_ones(kind, dtype):
    batch = Batch(["standard"] * 40_000)
    chances = np.full((40_000, 100), np.nan, dtype)
    chances[:, [60, 69, 93, 96]] = [1, 0, 3, 6]
    with np.errstate(divide="ignore"):
        drawn = batch.sample_actions(**{kind: np.log(chances) + 500 if kind == "logits" else chances})
    shares = np.bincount(drawn, minlength=100) / len(drawn)
    assert shares[[60, 93, 96]] == pytest.approx([0.1, 0.3, 0.6], abs=0.01) and shares[69] == 0


@pytest.mark.parametrize(("numbers", "cause"), [(np.zeros((1, 25)), "game 0"), (-np.ones((1, 25)), "game 0"), (np.ones((2, 25)), "shape")])
def test_numbers_that_give_no_chances_are_refused(numbers, cause):
    with pytest.raises(ValueError, match=cause):
        Batch(["paper"]).sample_actions(probabilities=numbers)


def test_visits_make_a_policy_over_legal_actions():
    state = State("standard")
    visits = amazons.Engine().visits(state.position, nodes=20_000)
    assert len(visits) > 3
    for action in state.actions(next(iter(visits))):
        policy = state.policy(visits)
        assert policy.sum() == pytest.approx(1) and policy[action] > 0 and not policy[state.legal_actions_mask() == 0].any()
        state.apply_action(action)
    with pytest.raises(ValueError, match="none of the visited"):
        state.policy(visits)


def test_training_games_on_a_chosen_board_are_read_as_arrays(tmp_path):
    file = tmp_path / "games.tsv"
    subprocess.run([PROGRAM, "selfplay", "--board", "paper", "--games", "30", "--nodes", "3000", "--seed", "1", "-o", file], check=True)
    observations, masks, policies, values = amazons.read_selfplay(file)
    assert observations.shape == (3 * file.read_text().count("\t"), 5, 5, 5)
    assert policies.sum(1) == pytest.approx(1) and not policies[~masks].any()
    # A game's last position is decided, so the truth must agree with its value.
    *turns, last = file.read_text().splitlines()[-1].split("\t")
    position = Position(turns[0])
    for turn in [*turns[1:], last]:
        position = position.play(turn.split()[0])
    assert amazons.truth([position]).values[0] == -values[-1]

    subprocess.run([PROGRAM, "selfplay", "--board", "6x6", "--games", "1", "--nodes", "500", "-o", file], check=True)
    assert len(amazons.read_selfplay(file, board="paper").values) == len(values)
    with pytest.raises(ValueError, match="line 31"):
        amazons.read_selfplay(file)


def test_the_truth_of_other_boards_agrees_with_the_solver():
    positions = ["4x4", "5x3", "4x4", "**********/*3q*****/*4*****/*Q3*****/********** b"]
    for position, value in zip(positions, amazons.truth(positions).values):
        assert (amazons.solve(position).winner == Position(position).turn) == (value > 0)


def test_a_function_plays_a_match():
    engine = amazons.Engine()
    strong = amazons.match(lambda position: engine.play(position, level=5), level=1, games=20, board="7x7")
    assert strong.wins + strong.losses == 20 and 0.5 < strong.interval[0] < strong.score <= strong.interval[1]
    with pytest.raises(ValueError, match="illegal"):
        amazons.match(lambda _: "a1-b3/b1")


def test_gymnasium_takes_any_opponent_and_a_random_side():
    asked = []
    env = amazons.gymnasium.env("paper", opponent=lambda position: asked.append(position) or position.legal_moves()[0], side="random")
    players = [env.reset(seed=seed)[1]["player"] for seed in range(20)]
    assert 0 < sum(players) == len(asked) < 20
