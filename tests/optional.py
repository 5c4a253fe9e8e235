"""Programs that some checks need, and that a developer's machine may lack."""

import os
import warnings

import pytest


class LeftOut(UserWarning):
    """Its text names what is missing. The run ends with a list of these."""


def is_available(present, what):
    """For one check within a test, which goes on without it. In CI nothing may be missing."""
    if not present and os.environ.get("CI"):
        pytest.fail(f"This needs {what}.")
    if not present:
        warnings.warn(what, LeftOut, stacklevel=2)
    return bool(present)


def require(present, what):
    """For a whole test."""
    if not is_available(present, what):
        pytest.skip(f"This needs {what}.")
