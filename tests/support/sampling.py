"""Run a slow test at two sizes: a seeded sample by default, and the full size under the `stress` marker."""

from inspect import Parameter, Signature, signature

import pytest
from hypothesis import given, settings

SAMPLE_DIVISOR = 8


def given_sampled(base_settings, full_example_count, *strategies):
    """Like `hypothesis.given(*strategies)`, but parametrized as a `sample` test and a `full` stress test."""
    example_counts = [
        pytest.param(full_example_count // SAMPLE_DIVISOR, id="sample"),
        pytest.param(full_example_count, id="full", marks=pytest.mark.stress),
    ]

    def decorate(test):
        def run_examples(example_count, **arguments):
            settings(base_settings, max_examples=example_count)(given(*strategies)(test))(**arguments)

        # Hypothesis supplies the last parameters of `test`, and pytest supplies the others.
        names = ["example_count", *list(signature(test).parameters)[: -len(strategies)]]
        run_examples.__signature__ = Signature([Parameter(name, Parameter.KEYWORD_ONLY) for name in names])
        return pytest.mark.parametrize("example_count", example_counts)(run_examples)

    return decorate
