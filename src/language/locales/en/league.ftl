league-unnamed = Chartagon League
league-opening = Sign-up is opening in the channel. Press *{ label-sign-up }* there if you play too.
league-signed-up = You are in, as number { $number }. I will ping you when your first game starts.
league-you-left = You are out of the league.
league-left = { $who } has left the league.
league-shut-out = { $who } can no longer see this channel, and is out of the league.
league-removed = { $by } has taken { $who } out of the league.
league-sign-up = { $name } is open for sign-up, for { $fewest } to { $most } people; { $count } so far.
league-terms = Tables of { $size } · { $pace } · { $rated }
league-starts = The season starts when { $organiser } says so, or by itself { $when }.
league-map = Every game is on { $island }.
league-entrants = Signed up: { $who }
league-sign-up-closed = Sign-up for { $name } has closed.
league-result = Round { $round }: { $winners } { $count ->
    [one] wins
   *[other] win
} against { $losers }.
league-result-tie = Round { $round }: { $who } tie.
league-timed-out = { $who } ran out of time.
league-settled = The organiser ended the game.
league-score = Score: { $scores }.
league-result-void = Round { $round }: the game of { $who } ends without points.
league-about-to-begin = { $name } is about to begin.
league-round = { $name }, round { $number } ({ $system }): { $games }
league-seasons = *Seasons in this channel: { $count }*
league-which-game = They have several games in this league. Type this in the thread of the one that you mean.
league-at-once = With up to 8 players nobody waits for a round. Games at a time for each: up to { $most }.
league-under-way = { $name } (round robin): { $games }
league-to-start = Games that start as these end: { $count }
league-round-of = { $name }, round { $number } of { $rounds } ({ $system }): { $games }
league-swiss = Swiss
league-round-robin = round robin
league-games = { $count ->
    [one] { $count } game
   *[other] { $count } games
} to play. `/games` leads to yours.
league-byes = Resting, for half a point: { $who }
league-champion = 🏆 { $who } is the champion of { $name }! Points: { $points }.
league-no-champion = { $name } is over. Everybody has left, so it has no champion.
league-cancelled = { $name } is cancelled. `/league new` opens another.
league-cancelled-by = { $name } is cancelled by { $who }. `/league new` opens another.

league-ask-leave = Withdraw from { $name } for the rest of the season? That resigns your running games in it.
league-ask-remove = Take { $who } out of { $name } for the rest of the season? That resigns their running games in it. The channel is told that you did it.
league-ask-cancel = Cancel { $name }, and its running games? There will be no champion, and those games change no rating.
league-own-goes-on = Your own game goes on, and counts as before.
league-ask-board = End the game of { $players } in round { $round }, and count it as the board stands?
league-ask-win = End the game of { $players } in round { $round }, as a win for { $who }?
league-ask-void = End the game of { $players } in round { $round }, with no points for anybody?
league-settle-effect = It changes no rating, and the players are told that you did it.

standings-untitled = League
standings-points = points
standings-record = won–lost
standings-rivals = rivals
standings-posts = posts
standings-note = Ties go by rivals (the average points of your opponents), then by posts held.
standings-left = (left) { $who }
standings-note-head-to-head = Ties go by your games with each other, then by rivals (their average points), then by posts.
standings-row = `{ $rank }` { $who } *{ $points }* · { $record }
standings-alt = Standings, each with points, wins and losses, the rivals' average points, and posts.
cross-table-note = The points that each row has taken from the player with that number.
cross-table-alt = Cross-table, each with points, and then the result against each player in this order.
standings-alt-row = { $rank }. { $who }: { $figures }.
