thread-name = Chartagon: { $players }
thread-name-league = { $league }, round { $round }: { $players }
thread-opening = I am opening a thread for the game. A link to it follows in the channel.
thread-link = The game of { $players } is in { $thread }.

games-none = You are in no game. `/play` finds one, and `/game new` opens one.
games-direct = Direct messages
games-line = { $game }: { $state }
games-lobby = lobby
games-waiting = waiting for players
games-charting = about to start
games-asleep = asleep
games-own-turn = *your turn*
games-own-turn-due = *your turn*, due { $when }
games-other-turn = { $who }'s turn
games-other-turn-due = { $who }'s turn, due { $when }
games-damaged = { $count ->
    [one] One more game's saved record is damaged.
   *[other] { $count } more games' saved records are damaged.
}

parked-channel-gone = paused, with its clock stopped: its channel was deleted. Use `/game join` in another channel of that server to carry on there.
rescue-needs = More people may see this channel than the game's own, so it moves here only when all its players ask. It waits for { $who } to type `/game join` here too.
rescue-wish = { $who } would go on in { $channel }, where more people may see it. To agree, type `/game join` there.
parked-thread-locked = paused, with its clock stopped: its thread is locked. It goes on when that is unlocked, or with `/game join` in another channel.
parked-no-permission = paused, with its clock stopped: I may not post in its channel. It goes on when I may, or with `/game join` in another channel.
parked-rejected = paused, with its clock stopped: Discord refuses my messages in its channel. Ask a server manager to exempt me from AutoMod there, or use `/game join` in another channel.
parked-server-gone = paused, with its clock stopped: I was removed from its server. It goes on if I am invited back within 30 days.

letter-turn = { $game }: { $state }.
letter-news = { $game } has news for you.
letter-over = { $game } is over.
letter-parked = { $game }: { $state }
letter-unparked = { $game } is on again.

settings-zone = Time zone: `{ $zone }`, where it is { $time }
settings-quiet = Quiet hours: { $from } to { $until }
settings-no-quiet = Quiet hours: none
settings-direct = Pings: by direct message, or in the channel if those are closed
settings-channel = Pings: in the game's channel
settings-confirm = Moves: you see the resulting board, and confirm
settings-no-confirm = Moves: they count at once
settings-forced = Forced moves: played for you
settings-no-forced = Forced moves: you play them
settings-away = Away, and back { $when }
settings-language = Language: { $name }
settings-language-auto = Language: { $name }, by Discord's setting
settings-how = For another time zone or other hours, type `/settings` with `timezone` or `quiet`.

away-how = Say for how long, like `/away for:5 days`, and your clocks wait in all your games. `/away for:off` ends it early. You can be away 14 days at a time, and 60 in a year.
away-begun = You are away for { $length }. Your clocks start again { $when }, and your games are told. `/away for:off` ends it early.
away-ended = Welcome back. Your clocks are running.
away-not-live = Games with less than an hour a turn are live, and do not wait.
snoozed = I will remind you again { $when }. The deadline stays.

forget-ask = Remove your name, settings, ratings and progress, in every server? The computer takes your seat in running games, and past games will show a “{ name-forgotten }”. This cannot be undone.
forget-done = Done. Your name, settings and ratings are gone, and so is your progress. They leave the backups as those are replaced.
block-none = You have blocked nobody. Give `/block` a `member` to do so.
block-list = You have blocked { $who }.
block-effect = Somebody whom you block cannot invite or ping you, be paired with you by `/play`, or join your lobbies. They are not told. Games under way go on.
block-stands = You have blocked { $who }. `/block` can lift that.
block-self = You cannot block yourself.
too-many-blocks = Your list is at its limit of { $most }. `/block` can lift one first.
label-unblock = Unblock { $who }
forget-partly = I could not remove you from { $count ->
    [one] one game or league, because its saved record is damaged.
   *[other] { $count } games or leagues, because their saved records are damaged.
} Everything else is gone. Ask whoever hosts the bot to back up and restore, which drops damaged records.

## Ratings and past games

ladder-empty = Nobody here has finished a rated game yet. `/game new` opens one.
ladder-title = *Ratings in this server*
profile-lessons = Lessons done: { $done } of { $count }
profile-puzzles = Puzzle rating: *{ $rating }* · solved: { $solved } · days in a row: { $streak }
profile-leagues = 🏆 Leagues won ({ $count }): { $leagues }
profile-months = 🏆 Months won ({ $count }): { $months }
month-streaks = 🔥 Most puzzles solved day after day: { $streaks }
month-no-champion = { $month } is over, with too few rated games for a champion.
month-champion = 🏆 *Champion of { $month }*
month-no-champions = No month here has had a champion yet.
month-champions = *Champions of the month*
month-rule = The champion is whoever played at the highest rating, by results and opponents. It takes { $own } rated games of one's own with more won than lost, and { $all } in the server. Months go by UTC.
month-row = { $first } · { $who } played at { $rating }, with { $points } out of { $games }
month-title = *The race for { $month }*
ladder-row = `{ $rank }` { $who } { $points } · { $wins } of { $games } won
ladder-damaged = `{ $rank }` { $who }: the stored rating is damaged
ladder-provisional = A rating with ? is provisional, from under { $games } games.

profile-rated = { $who } is rated { $points }, number { $rank } here, with { $wins ->
    [one] { $wins } win
   *[other] { $wins } wins
} in { $games ->
    [one] { $games } rated game.
   *[other] { $games } rated games.
}
profile-unrated = { $who } has not finished a rated game here.
profile-level = Against the computer: level *{ $number }* of 16. Game by game: { $levels }
profile-rivals = *Head to head*, over { $count ->
    [one] { $count } recent game
   *[other] { $count } recent games
}
profile-rival = Against { $who }: won { $won }, lost { $lost }, tied { $tied }
profile-recent = *Recent games*
profile-game = { $game }, { $when }
profile-won = Won against { $others } on { $island }
profile-tied = Tied against { $others } on { $island }
profile-lost = Lost against { $others } on { $island }
profile-gave-up = Gave up against { $others } on { $island }
profile-graph-title = Rating
profile-graph-unit = game
profile-graph-alt = The rating over { $count ->
    [one] { $count } game:
   *[other] { $count } games:
} between { $low } and { $high }, and now { $points }.

review-title = Chances of winning
review-unit = move
review-percent = { $number }%
review-heading = { $island }, as the computer sees it.
review-slip = *{ $letter }*, move { $number }: { $who } chose { $played }, with a winning chance of { $chance }. Better was { $better }, with { $instead }.
review-missed-win = *{ $letter }*, move { $number }: { $who } chose { $played }, and let a sure win go. Better was { $better }.
review-missed-tie = *{ $letter }*, move { $number }: { $who } chose { $played }, and let a sure tie go. Better was { $better }.
review-tag = { $letter }: move { $number }
review-no-slips = No single move changed anybody's chances by much.
review-moment-of = Moment { $number } of { $count }.
review-moments = Moments that cost most: { $count }. *{ label-next }* shows them one at a time, yours first.
review-moral = 🎓 The idea that cost you most: *{ $title }*, at { $count ->
    [one] move
   *[other] moves
} { $moves }. Its lesson takes a minute.
review-alt = { review-title } at the start and after each quarter of the game.
review-course = { $who }: { $chances }.
