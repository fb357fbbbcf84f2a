# Plain text only: nothing here is markup. The text of an answer to a tap (why-*, done-*, hint-*,
# fact-*, rules-in-brief) must fit Telegram's 200 characters, with room for a hand of cards.

language-name = English
direction = ltr
decimal-mark = .
nameless = Player
untitled = Your group
points = { $count ->
    [one] { $count } point
   *[other] { $count } points
}
players = { $count ->
    [one] { $count } player
   *[other] { $count } players
}
tables = { $count ->
    [one] { $count } table
   *[other] { $count } tables
}
table-number = Table { $number }
solo-game = Solo game
lobby-name = Not dealt yet

## Buttons. On a hand, only the moves may show a digit or the lama.

button-join = Join
button-play-here = Play here
button-take-seat = Take a seat
button-invite = Invite a friend
button-decline = No, thanks
button-unseat = Remove somebody
button-quick = Open a quick game too
button-leave = Leave
button-add-bot = Add bot
button-remove-bot = Remove a bot
button-options = Options
button-close-options = Done
button-back-to-menu = ‹ Back
button-rules = Rules
button-start = Start
button-draw = Draw
button-fold = Fold
button-fold-price = Fold · { $points }
button-my-cards = My cards
button-open-hand = In private
button-no-move = Nothing to play
button-go-on = Next round ›
button-back = I'm back
button-rejoin = Join again
button-resume = Resume
button-rematch = Rematch
button-hint = 💡 Hint
button-open-table = Open a table
button-solo = Play now
button-add-to-group = Add me to a group
button-stop = Yes, end it
button-play-on = Keep playing
button-ask-others = Ask the others to agree
button-notify = Notify me
button-telegram-language = Same as Telegram
button-forget = Yes, erase me
button-cancel = Cancel
button-previous = ‹ Previous
button-next = Next ›
button-rating = Rating
button-evening = Last 12 hours
button-month = Last 30 days

## Lobby

lobby-coming = { $count ->
    [one] { $names } is on the way: tap Join, then Start in our private chat.
   *[other] { $names } are on the way: tap Join, then Start in our private chat.
}
lobby-title = 🦙 Lama
lobby-rematch = 🦙 Rematch
lobby-missing = Still missing: { $names }
lobby-deals-itself = I deal as soon as everybody is back.
lobby-all-back = Nobody is missing, but others may still join. Tap Start when you are ready.
lobby-has-room = A table has room right now.
lobby-link = Send this link to up to five friends. Each plays in their own chat with me.
lobby-alone = Wait for a friend, or add a bot to play now.
lobby-help = Join: your cards come by private message. Play here: no private chat needed.
invitation = 🦙 Come and play Lama with me!
invited = 🦙 A rematch is waiting for you!
a-turn = { $time } a turn
no-clock = no clock
options-title = Options: tap one to change it.
explained = { $choice }: { $meaning }
option-limit = Length: { $value }
option-tips = Tips: { $value }
option-words = Words only: { $value }
settings-title = Your settings: tap one to change it.
settings-tips = Tips explain each rule in a solo game, when it matters.
settings-words = Words only is for screen readers: each turn is one new message, with no emoji, and you can type your move.
limit = { $points ->
    [1] One round
   *[other] To { $points } points
}
limit-40-means = the usual game, about five rounds
limit-20-means = about half as long
limit-1-means = a few minutes; it does not change ratings
option-rules = Rules: { $value }
option-clock = Time for a turn: { $value }
option-level = Bots: { $value }
option-language = Language: { $value }
rules-basic = Basic
rules-official = Official
rules-literal = Literal
rules-basic-means = the usual game
rules-official-means = going out gives a token back
rules-literal-means = the last one in may draw
level-easy = Easy
level-normal = Normal
level-hard = Hard
level-easy-means = plays the first thing that comes to mind
level-normal-means = weighs its hand before it draws or folds
level-hard-means = has learnt from a million games
clock-off = Off
clock-seconds = { $count } s
clock-minutes = { $count } min
clock-hours = { $count } h
clock-30-means = brisk, for people who know the game
clock-60-means = time to think
clock-300-means = for playing while doing something else
clock-86400-means = a slow game over days, with a reminder before time is up
clock-0-means = nobody is hurried; the game closes after 14 days with no move
language-means = For what the whole group reads. Each hand is in its player's own language.
tips-on = On
tips-off = Off
tips-on-means = each rule is explained when it matters
tips-off-means = just the game
seated = You have a seat
seated-next = Your cards will come here.
muted = I am not allowed to write in the group: ask an admin.
in-short =
    Get rid of your cards: play the same number as the top card, or the next.
    Stuck? Draw a card, or fold.
    Cards that you keep cost points. Fewest points wins.

## Table

round-title = Round { $round } · to { $limit }
only-round = One round only
what-fits = Play { $top } or { $next }
cards-held = { $count ->
    [one] { $count } card
   *[other] { $count } cards
}
cards-folded = folded
name-you = { $name } (you)
stood-in-away = 🤖 { $name } is away: a bot plays.
stood-in-left = 🤖 { $name } left: a bot plays.
news-played = { $name } played { $card }
news-draw = { $name } drew a card
news-fold = { $name } folded
news-timed-out = ⏰ Time's up: { $move }
news-stood-in = { $move } (by a bot)
news-left = { $name } left. A bot takes over.
news-replaced = An admin gave { $name }'s seat to a bot.
news-came-back = { $name } is back!
news-took-seat = { $name } took over a seat.
paused = ⏸ Everybody is away. The game waits for a day.
call-turn = { $name }, your turn!
call-last = { $name }, time is nearly up!
call-away = { $name }, a bot is playing for you.

## Hand

your-cards = Your cards: { $cards }
worth = { $points ->
    [one] Worth { $sum }{ $points } point
   *[other] Worth { $sum }{ $points } points
}
your-turn = Your turn!
your-last-call = Your turn! Time is nearly up.
nothing-fits = No card fits.
their-turn = { $name }'s turn
top-card-is = Top card { $top }.
since-your-turn = Since your last turn:
since-the-deal = Since the deal:
top-card = { $pile ->
    [0] Top card { $top } · none to draw
   *[other] Top card { $top } · { $pile } to draw
}
last-one-in = You are the last one in, so you cannot draw.
pile-empty = The pile is empty, so you cannot draw.
you-played = You played { $card }
you-drew = You drew { $card }
last-drawn = The card that you drew: { $card }
you-folded = You folded for this round.
you-are-away = A bot is playing for you.
you-left = You left the game. A bot plays your seat.
you-took = { $points ->
    [0] That costs you nothing.
    [one] That costs you { $points } point.
   *[other] That costs you { $points } points.
}
you-returned = { $points ->
    [one] You gave back { $points } point.
   *[other] You gave back { $points } points.
}
last-round = Last round: { $how }
fold-again = { $points ->
    [one] Folding costs you { $points } point. Tap { $button } again to do it.
   *[other] Folding costs you { $points } points. Tap { $button } again to do it.
}

## Endings

sheet-title = 🏁 Round { $round } is over
sheet-row = { $name } { $gain } → { $score }
went-out = { $name } went out! No cards left.
went-out-returns = { $name } went out, and gives a token back!
all-folded = Everybody folded.
next-round-soon = The next round is coming…
between-rounds = This round is over, and the next has not begun.
winners = { $count ->
    [one] 🏆 { $names } wins!
   *[other] 🏆 { $names } share the win!
}
after-rounds = { $count ->
    [one] After one round:
   *[other] After { $count } rounds:
}
closed-stopped = The game was stopped.
closed-deserted = Everybody left, so the table is closed.
closed-idle = Nobody was playing, so the table is closed.
closed-removed = I was removed from the group, so the table is closed.
last-for-leaving = { $name } left, and comes last.
last-for-stopping = { $name } stopped the game, and comes last.
only-leavers-lose = Nobody wins. Whoever left takes a loss.
nothing-recorded = Nothing is recorded.

## Solo

tip-goal = 🎓 Get rid of your cards: play the same number as the top card, or the next one. If you can't, draw or fold.
tip-stuck = 🎓 Draw a card and hope, or fold: you then sit out the round, and your cards cost you points.
tip-wrap = 🎓 The numbers go round: after 6 comes 🦙, and after 🦙 comes 1. A 🦙 that you keep costs 10.
tip-once = 🎓 Each value counts once: two 5s cost 5, not 10.
tip-may-draw = 🎓 You may draw or fold even when a card fits.
tip-drew = 🎓 Drawing ends your turn, even if the card fits.
tip-folded = 🎓 The others play on until one has no cards, or all have folded.
tip-no-draw = 🎓 Play what fits, one card a turn, then fold.
tip-last-card = 🎓 Play your last card: the round ends, and you take no points.
tip-score = 🎓 Cards left in a hand become points: ⚫ is 10 and ⚪ is 1. When somebody reaches { $limit }, fewest points wins.
hint-play = I would play { $card }.
hint-draw = I would draw.
hint-fold = I would fold.
fact-last-card = It is your last card, so you go out and take no points.
fact-sheds = You have no other, so your hand's cost drops by { $points }.
fact-keeps = You will still hold { $count } × { $card }, so your hand costs the same with one card fewer.
fact-harmless = Of the { $unseen } cards that you cannot see, { $count } would add nothing to your hand's cost.
fact-harmful = Your hand costs { $points }, and { $count } of the { $unseen } cards that you cannot see would make it cost more.
fact-no-draw = You cannot draw, and your hand costs { $points }.

## What a tap or a command did

done-joined = You have a seat. Your cards will come by private message.
done-joined-here = You have a seat. In the game, { $button } shows your hand.
done-took-seat = { $points ->
    [one] You take over this seat, with its { $points } point.
   *[other] You take over this seat, with its { $points } points.
}
done-left = You left the table.
done-bot-added = { $name } takes a seat.
done-bot-removed = { $name } gets up.
done-next-game = { $option }. This takes effect from the next game.
done-started = Here we go! Your cards are in our private chat.
done-started-here = Here we go! The table is in the group.
done-options = Your options are kept.
done-words-only = Words only is on. On your turn, type your move, or tap it.
done-asked = I have asked them.
done-unseated = { $name } no longer has a seat.
done-back = Welcome back!
done-opened = A table is open in { $group }.
done-shown-again = A table is already open here.
done-play-on = The game goes on.
done-replaced = A bot now plays for { $name }, who can come back at any time.
done-notify = I will tell you when { $group } next opens a table.
told-left = { $name } left the table.
told-stopped = { $name } stopped the game.
told-agreed = { $name } agreed, so the game was stopped.
leaving-costs = That counts as a loss, unless the seat is taken back before the end.
question-outdated = Things have changed since that question, so nothing was done.
already-over = That game is over.
done-language = I will speak English to you.
done-forgotten = Done: I have erased everything about you.
done-kept = Nothing was erased.
ask-start-anyway = Tap { $button } again to deal without waiting for { $names }.
ask-stop = End this game for everybody?
ask-stop-solo = End your solo game?
ask-to-agree = { $name } would like to end the game. Do you agree?
stakes-lobby = The cards are not dealt, so nothing is recorded.
stakes-nothing = Nothing will be recorded.
stakes-leavers = Nobody will win. Whoever has left keeps their loss.
stakes-last = It counts as it stands: { $name } beats those who have left.
stakes-loss = It counts as a loss for { $name }, and the others rank by their points. If another player taps Yes instead, they agree, and nobody wins.
ask-which-table = Which table?
ask-unseat = Whose seat should be freed?
ask-replace = Whose seat should a bot play?
ask-language = Which language shall I speak to you?
ask-forget = Erase your records, your ratings and your settings? You also leave any game that you are in. Older messages stay in their chats. This cannot be undone.
notify-by-link = I cannot write to you yet. Tap below, then Start.
table-opened = 🦙 { $group } has opened a table.

## Why not

why-admins-only = Only the group's admins can do that.
why-already-back = You are in the game. All is well!
why-already-playing = You already have a seat in a game here.
why-already-replaced = A bot already plays that seat.
why-already-seated = You already have a seat.
why-anonymous = I cannot tell who you are. Use the buttons, or write as yourself.
why-cannot-ask = They have just been asked, or cannot be written to.
why-cannot-draw = You cannot draw now.
why-cannot-stop = Only the player who opened the table, or an admin, can do that.
why-does-not-fit = That card does not fit.
why-folded = You have folded.
why-full = Sorry, that table is full. Send /start to invite friends to your own.
why-gone = Sorry, this game is gone. Open a new one with /lama{ $bot }
why-group-only = That works in a group: type it there.
why-leave-by-command = The game has just begun. To leave it all the same, send /leave{ $bot }
why-lobbies-full = Two tables are already waiting for players here. Join one: /lama{ $bot }
why-lobby-full = Sorry, all 24 seats are taken. To hear of the next game, send /notify{ $bot }
why-no-computer = There is no bot at the table.
why-no-free-seat = Every seat is taken. Open the next table with /lama{ $bot }
why-no-hand-yet = I cannot write to you yet. See your cards on the table, or send /hand to { $bot }
why-no-move = That is no move that I know.
why-not-typing = Tap your move on your hand. To type it instead, switch on Words only in /settings
why-typed-earlier = That was typed before this turn began, so nothing changed.
why-no-seat-for-computer = Every table is full, and bots only fill empty seats.
why-no-table = No game is going on. Open one with /lama{ $bot }
why-not-a-member = That is only for the members of its group.
why-not-dealt = The cards are not dealt yet.
why-not-held = You do not have that card.
why-not-seated = You have no seat at this table.
why-not-your-question = That question is for somebody else.
why-not-your-turn = It is not your turn yet.
why-old-button = The game has moved on since that button, so nothing changed.
why-opener-only = Only whoever sent the invitation can do that.
why-others-awaited = It takes two, and the others are not here yet. Wait for them, or add a bot.
why-over = That game is over. Open a new one with /lama{ $bot }
why-paused = The game is paused. Resume it first.
why-private-only = That works in our private chat: type it to { $bot }
why-seat-taken = Somebody has taken over your seat. Open the next table with /lama{ $bot }
why-several-turns = Several games are waiting for you. Tap your move in the one that you mean.
why-stand-in = A bot is playing for you. Take your seat back first.
why-started = This game has begun. In the group, take over a bot's seat, or open the next one with /lama{ $bot }
why-started-without-you = That game has begun. Ask for the next link, or send /start to invite friends yourself.
why-tables-full = Four tables are the most here. Take over a bot's seat, or hear of the next game with /notify{ $bot }
why-too-few = It takes two: wait for a friend, or add a bot.
why-too-many-tables = You are in 30 games already. Leave one first: /leave{ $bot }
why-too-soon = You have just opened and closed several tables. Give it a few minutes.
why-try-again = Sorry, something went wrong on my side. Please try again.
why-unknown-button = I do not know that button, so nothing changed.
why-unknown-command = I do not know that command. Try /help{ $bot }
why-unseated = Whoever sent that invitation has taken your seat away. Send /start to invite friends yourself.

## Records

stats-none = No finished game yet.
stats =
    Games: { $games }
    Wins: { $wins }
    Average points: { $average }
    Rounds gone out: { $out }
    Winning streak: { $streak } (best { $best })
stats-at-tables = With others: { $tally }
stats-solo = Solo: { $tally }
stats-older = Older, of either kind: { $tally }
tally = { $wins ->
    [one] { $wins } win
   *[other] { $wins } wins
} in { $games ->
    [one] { $games } game
   *[other] { $games } games
}
top-none = Nobody has finished a game here yet.
top-none-lately = No game between people has ended here in that time.
top-title = 🏆 Rating
top-title-evening = 🏆 Last 12 hours
top-title-month = 🏆 Last 30 days
top-record = Wins/games come last in each row.
top-rating-means = The rating estimates skill. It starts at 1000, and rises most when you beat strong players.
top-standings-means = A game gives up to 10 points, for the share of the other people whom you beat.
top-unrated = ▫️ Not rated yet: that takes a game of several rounds against people.

## Help

greeting = 🦙 Hello! I deal Lama, a quick card game for up to 24 of you, six at a table. You can learn it as you play.
welcome = 🦙 Hello! Let's play Lama.
help-group = 🦙 Open a table, tap Join, then Start. Every move is one tap.
help-private = 🦙 Play against bots here, invite a friend, or add me to a group.
command-lama = Open a table
command-solo = Play against bots
command-table = Bring the table down here
command-hand = Send my cards again
command-leave = Leave the game
command-stop = End the game
command-replace = Give a seat to a bot (admins)
command-notify = Tell me of the next table
command-top = The group's ranking
command-stats = My figures
command-settings = Language, tips, words only
command-language = Choose my language
command-privacy = What is stored about me
command-forgetme = Erase my data
command-rules = How to play
command-help = What I can do
rules-in-brief =
    Play the top card's number or the next (6, 🦙, 1), or draw, or fold.
    Each value that you keep costs its number once; 🦙 costs 10.
    Points are bad. Fewest wins.
rules-goal-title = 🦙 The goal
rules-goal = Get rid of your six cards. The deck has eight each of 1 to 6 and of the Lama.
rules-turn-title = On your turn, do one thing
rules-turn =
    • Play a card: the same as the top card, or the next. After 6 comes 🦙, and after 🦙 comes 1.
    • Draw a card. That ends your turn. You cannot if the pile is empty, or if everybody else has folded.
    • Fold: keep your cards and sit out the round.
rules-score-title = Points are bad
rules-score =
    A round ends when somebody has no cards, or everybody has folded. Each value in your hand then counts once: 3, 5, 5 costs 8. A 🦙 costs 10.
    ⚫ is 10 points and ⚪ is 1. When somebody reaches 40, the fewest points wins.
rules-variants-title = Other rules, under Options
rules-variants =
    • Length: to 20 points, or one round.
    • Official: whoever goes out gives a token back.
    • Literal: the last one in may draw.
credit = Lama is a game by Reiner Knizia, published by AMIGO. This bot is unofficial.
privacy =
    🔒 What I store

    • For a table: its group, and each player's Telegram id, first name, language, cards and moves. It is dropped a day after it closes.
    • For you: your id, your figures, your choice of language, and in each group your name, rating and any request to be notified. These stay until you erase them.
    • For a game that has ended: its group's name, its players' ids and first names, its cards and its moves, for 30 days.
    • For a group: its id and its options.

    I keep no chat messages. To erase your data, send /forgetme to { $bot } in private. Messages that I have already sent stay in their chats, and the host's backups keep what they held.

## Words only, for screen readers

card-lama = Lama
token-black = black
token-white = white
chosen = Chosen:
time-runs-out = time runs out
words-legal = You can type: { $moves }.
words-play = play { $card }
words-draw = draw
words-fold = { $points ->
    [one] fold for { $points } point
   *[other] fold for { $points } points
}

# The words that name each move, with spaces between them. Case and accents do not matter, and no
# word may name another move in any language. `typed-beside` lists those that may stand beside
# one; it must cover the three messages above, so that what is offered can be typed back.
typed-1 = one
typed-2 = two
typed-3 = three
typed-4 = four
typed-5 = five
typed-6 = six
typed-lama = lama llama
typed-draw = draw
typed-fold = fold
typed-beside = i play the a card for point points please
