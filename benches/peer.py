#!/usr/bin/env python3
"""Times a decision in this crate beside one in OpenSpiel's `maedn`, in alternating rounds.

`maedn` (Mensch ärgere Dich nicht) is a different game, a descendant of Pachisi, and OpenSpiel plays
it behind an interface that serves many games. OpenSpiel goes into a temporary environment that is
removed afterwards. This needs cargo, and Python with its venv module.
"""

import importlib
import os
import statistics
import subprocess
import sys
import tempfile
import time
import venv
from pathlib import Path

PEER: str = "open_spiel==2.0.2"
ROUNDS: int = 9
GAMES: int = 1000
PLAYERS: int = 4
# The ways to play in this crate, each with the flag of `ratios.rs` that times it.
OWN: dict[str, str] = {
    "Position": "--position-only",
    "Game": "--game-only",
    "rollouts": "--batch-only",
}


def peer_decision() -> float:
    """Nanoseconds per decision, with each game's whole loop inside C++."""
    pyspiel = importlib.import_module("pyspiel")
    game = pyspiel.load_game(f"maedn(players={PLAYERS})")
    bots = [pyspiel.make_uniform_random_bot(player, player) for player in range(PLAYERS)]
    states = [game.new_initial_state() for _ in range(GAMES)]
    started = time.perf_counter_ns()
    for seed, state in enumerate(states):
        pyspiel.evaluate_bots(state, bots, seed)
    elapsed = time.perf_counter_ns() - started
    if not all(state.is_terminal() for state in states):
        raise RuntimeError("OpenSpiel left a game unfinished")
    # A chance node has a negative player, and is no decision.
    decisions = sum(action.player >= 0 for state in states for action in state.full_history())
    return float(elapsed / decisions)


def own_decision(flag: str) -> float:
    """Nanoseconds per decision in this crate, played the way that `flag` names."""
    command = ["cargo", "bench", "--quiet", "--features", "simd", "--bench", "ratios", "--", flag]
    return float(subprocess.check_output(command, cwd=Path(__file__).parent))


def compare() -> None:
    peer: list[float] = []
    own: dict[str, list[float]] = {name: [] for name in OWN}
    for _ in range(ROUNDS):
        peer.append(peer_decision())
        for name, flag in OWN.items():
            own[name].append(own_decision(flag))
    print(f"{PEER} maedn: {statistics.median(peer):.0f} ns a decision")
    for name, times in own.items():
        ratios = [theirs / ours for theirs, ours in zip(peer, times)]
        print(
            f"{name}: {statistics.median(times):.1f} ns a decision, ratio"
            f" {statistics.median(ratios):.0f}, from {min(ratios):.0f} to {max(ratios):.0f}"
        )


def main() -> None:
    if sys.argv[1:] == ["--installed"]:
        compare()
        return
    if sys.argv[1:]:
        sys.exit(__doc__)
    with tempfile.TemporaryDirectory() as folder:
        venv.create(folder, with_pip=True)
        python = Path(folder, "Scripts" if os.name == "nt" else "bin", "python")
        pip = ["-m", "pip", "--disable-pip-version-check", "install", "--quiet"]
        subprocess.run([python, *pip, PEER], check=True)
        subprocess.run([python, __file__, "--installed"], check=True)


if __name__ == "__main__":
    main()
