import pytest


@pytest.fixture(autouse=True)
def sends_may_fail(expect_log):
    expect_log("a message keeps failing")
