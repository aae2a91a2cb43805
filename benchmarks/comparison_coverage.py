"""How often `compare`'s interval holds the true gap, and how often it names a winner, in 4,000 simulated runs."""

import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1]))
from tests.support.simulated_scores import METRICS, rates

TRIALS, GAP = 4000, 0.5

if __name__ == "__main__":
    print("Metric, clusters: coverage when equal and with a gap; winners when equal and with a gap")
    for kind in METRICS:
        for clusters in (10, 58):
            (held, false), (held_apart, found) = (rates(kind, clusters, gap, TRIALS) for gap in (0, GAP))
            print(f"{kind}, {clusters}: {held:.1%} {held_apart:.1%}; {false:.1%} {found:.1%}", flush=True)
