"""Marks the files in an old encoding that chardet is known to misread."""

import pytest


def misread(*values):
    reason = "chardet takes so few accents for those of another encoding"
    return pytest.param(*values, marks=pytest.mark.xfail(reason=reason, strict=True))
