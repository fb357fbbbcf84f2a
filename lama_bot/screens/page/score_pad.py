"""The score pad: every round's points and sheet, and this round's moves. All of it is public."""

from lama_bot.chats.table_view import TableView
from lama_bot.locales import Voice
from lama_bot.screens import records
from lama_bot.screens.names import apart, seat_names, wins_so_far
from lama_bot.screens.page import parts
from lama_bot.screens.page.parts import Json
from lama_bot.screens.plain import card_names_for_faces
from lama_bot.screens.play import board
from lama_bot.tables.records.leaderboards import Part
from lama_bot.tables.room import Phase


def score_pad(say: Voice, table: TableView, reader: int | None, evening: Part | None) -> Json:
    """`evening` has the group's standings of the last 12 hours."""
    game, names, people = table.game, seat_names(say, table.seats), parts.people(say, table.seats)
    people = [person | {"me": seat == reader} for seat, person in enumerate(people)]
    rows = [
        {
            **person,
            "points": [_gain(say, sheet.points[seat]) for sheet in game.sheets],
            "total": game.scores[seat],
        }
        for seat, person in enumerate(people)
    ]
    news = [] if table.phase is Phase.BREAK else table.news
    wins = table.result.wins_after(table.earlier_wins)
    standings = records.top_rows(say, evening) if evening else []
    return {
        "rows": rows,
        "total": say("page-total"),
        "runningScore": wins_so_far(say, table.seats, wins) if table.earlier_wins else "",
        "movesTitle": say("page-this-round"),
        "moves": [card_names_for_faces(say, board.news_line(say, one, names)) for one in news],
        "sheets": [
            parts.sheet(say, sheet, people, game.limit)
            | {"name": say("page-round", round=sheet.round)}
            for sheet in game.sheets
        ],
        "eveningTitle": say("button-evening"),
        "evening": [{"label": name, "figure": figure} for name, figure, _ in standings],
    }


def _gain(say: Voice, points: int) -> str:
    return apart(say, f"{points:+}") if points else "–"
