import math

import pytest

from lama_bot.workers.table_steps import INTAKE_CHECK_SECONDS, Situation, Step, next_step

WAITING_FOR_A_MOVE = Situation(
    has_refusal=False,
    is_delivered=True,
    is_live=True,
    until_alarm=50,
    may_ring=False,
    linger=0,
    has_unsaved_ids=False,
    expects_a_move=False,
    until_deferred_save=math.inf,
    until_recheck=math.inf,
)


@pytest.mark.parametrize(
    ("difference", "step"),
    [
        ({}, 50),
        ({"has_refusal": True, "until_alarm": 0, "may_ring": True}, Step.HANDLE_REFUSAL),
        ({"until_alarm": 0, "may_ring": True}, Step.RING_ALARM),
        ({"until_alarm": 0}, INTAKE_CHECK_SECONDS),
        ({"until_alarm": 300}, Step.PUT_OFF),
        ({"until_alarm": 300, "linger": 20}, 20),
        ({"until_alarm": 300, "until_recheck": 5}, 5),
        ({"until_alarm": 300, "is_delivered": False}, 70),
        ({"until_alarm": math.inf, "linger": 20}, Step.PUT_OFF),
        ({"is_live": False}, Step.PUT_OFF),
        ({"has_unsaved_ids": True}, Step.SAVE_SHOWN),
        ({"has_unsaved_ids": True, "expects_a_move": True}, Step.DEFER_SAVE),
        ({"until_deferred_save": 0}, Step.SAVE_SHOWN),
    ],
)
def test_what_a_tables_job_does_next(difference, step):
    assert next_step(WAITING_FOR_A_MOVE._replace(**difference)) == step
