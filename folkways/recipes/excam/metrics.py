"""What is reported of ExCAM's verdicts."""

from folkways.simulations.recipe import Metric

ROLE = "excam"
METRICS = (
    Metric(
        name="excam",
        title="ExCAM",
        low=-50,
        high=1,
        headline=True,
        meaning="the mean over exchanges: -5 for each major error and -1 for each minor one, in either side; with "
        "none, the judge's confidence from 0 to 1",
    ),
    Metric(
        name="error_free",
        title="Error-free outputs",
        low=0,
        high=1,
        headline=True,
        meaning="the share of exchanges with no error in the output itself",
    ),
)
