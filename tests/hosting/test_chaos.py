from tests.harness.chaos import chaos


async def test_games_end_right_through_kills_restarts_and_failing_calls(redis_program, size):
    games = size(full=4, short=2)

    [figures] = await chaos(games=games, kills=size(full=3, short=2), seed=1)

    assert figures["games finished"] == f"{games} of {games}"
