rules-intro = *Chartagon in a minute.* Whoever holds the most posts at the end wins.
rules-land = *Land* your first marker on an empty harbor.
rules-place = Each turn, *place* a marker on an empty post in reach of any of yours: one path away, two if you pass an empty forest or plain, three if you pass two empty plains. Nothing passes a mountain or a marker.
rules-groups = Markers joined by paths are a *group*. A group with no harbor of its own and no *gap* (an empty post beside it) is *scattered*: it leaves the island. So connect every group to a harbor.
rules-cards = Once a game, in place of a move: the *life boat* takes you to any empty harbor, if you hold one, and the *match* charms an opponent's marker next to one of yours: it turns to your color.
rules-end = If you cannot place, play a card or pass. The game ends when the island is full or nobody goes on. Between two players, a level score goes to the second seat.
rules-credit = Chartagon is a game by Pär Nyström. This bot is unofficial.
rules-alt = Reach: a marker reaches three paths far past two empty plains, two paths past one empty forest, and onto a mountain but never past it. Scatter: two gold markers have no harbor and one empty neighbor. Blue takes that post, and both gold markers leave the island. Cards: the life boat goes from a harbor of yours to any empty one, and the match turns a marker next to yours to your color.

sheet-reach = Reach
sheet-plains = past two empty plains
sheet-forest = past one empty forest
sheet-mountain = never past a mountain
sheet-scatter = Scatter
sheet-before = Gold has no harbor and one empty neighbor left.
sheet-after = Blue takes it, and Gold's group leaves the island.
sheet-cards = Two cards, once each
sheet-boat = from your harbor to any empty one
sheet-match = turns a marker next to yours

test-picture = This is a test. If you can see the picture, boards will show here too.

help-intro = *Chartagon* is a race to claim an island, for 2 to 4 players, a move at a time over days.
help-leagues = In a league, people sign up and I pair them round by round, with a thread for each game and a champion at the end.
help-manager = For managers: { $settings } says where and how games are played, and { $league } opens a season.
help-greeting = Thanks for having me. Press a button to begin, or type `/game new` in any channel. `/help` has the rest.
help-hidden = In a channel that takes a role to see, games are unrated, as the leaderboard would show who plays there. A server manager can rate them.
help-learn = { $learn } teaches it in five minutes, and { $rules } has it on a page.
help-play = { $new } opens a game here, and { $play } finds you an opponent. After that, the buttons do nearly everything.
help-games = { $games } leads to your games, and { $settings } has your quiet hours.
help-puzzle = { $puzzle } has a new puzzle every day.
help-privacy = What I keep about you: { $link }
topic-start = Start a game
topic-turn = Take your turn
topic-game = Share, hand over or end a game
topic-study = Think, and look back
topic-learn = Learn
topic-own = Your games, hours and ratings
topic-league = Play in a league
topic-server = Maps, and running the server

## The command list. Discord shows these as they are, so they take no marks.

group-game = Start, join and end games
group-card = Play an opportunity card
group-league = Run a season of games
group-server = Manage Chartagon in this server

command-new = Open a game here
command-join = Take a seat
command-leave = Leave the lobby, or decline
command-start = Start with those who have joined
command-add-computer = Give a seat to the computer
command-swap = Take over the first landing, and its seat
command-resign = Give up your seat
command-cancel = End the game without a result
command-finish = Let the computer play out a decided game
command-substitute = Give a seat to another member or the computer
command-invite = Share your seat with a team-mate
command-rematch = Play again, with the seats rotated
command-replay = Watch the game as a time-lapse
command-review = See which moves decided the last game
command-export = Get the game's record as a file
command-move = Put a marker on a post
command-boat = Life boat: go to any empty harbor
command-match = Irresistible match: charm a marker next to yours
command-pass = Keep your cards when you cannot place
command-plan = Choose your next moves in secret
command-try = Try moves for every seat, in private
command-history = Step through the turns
command-undo = Take back your last move
command-games = List your games
command-away = Pause your clocks for a while
command-settings = Your time zone, quiet hours and pings
command-leaderboard = This server's ratings
command-profile = A record, rivals and past games
command-league-new = Open a season for sign-up
command-league-join = Sign up
command-league-leave = Withdraw
command-league-start = Close sign-up and begin
command-league-standings = See the table
command-league-remove = Take a player out
command-league-settle = End a stuck game
command-league-cancel = End the season without a champion
command-forget = Remove your name and settings
command-block = Block somebody, or see and lift your blocks
command-board = See the board
command-rules = The rules in a minute
command-learn = Learn the game by playing
command-puzzle = Solve today's puzzle, or more
command-hint = Get a good move, against the computer
command-help = What you can do

option-players = How many seats (2 unless you say)
option-opponent = Keep a seat for this member
option-computer = Give one seat to the computer, at this level
option-pace = Time for a turn, like 12h, or off (2 days unless you say)
option-timeout = When time runs out: the computer moves, the others wait, or you resign
option-thread = Play in a thread of its own
option-rated = Whether it counts for ratings (yes for a standard game, never with the computer)
option-size = The island: 20, 32, 48, 70 or 99 posts
option-seed = The same seed gives the same island
option-cards = Play with the life boat and the match (yes unless you say)
option-markers = Limit each player's markers
option-order = Who moves first: random, or in the order joined
option-map = Your own map file
option-swap = May the second player take over the first landing? (yes for two people in random order)
option-ties = A level score: shared, or won by the later seat (later for two players unless you say)
option-head-start = Extra points: auto (by ratings), or like me 4, opponent 4 or gold 4
option-level = How well it plays, from 1 to 16 (auto follows your results, and is the default)
option-heir = Who takes over (the computer unless you say)
option-seat = Which seat (yours unless you say)
option-team-mate = Who joins your team
option-block = Whom to block (leave it out to see your blocks)
option-island = Which island
option-post = The number of the post
option-keep = Go on passing until something changes
option-posts = Best first, like 12, 7, boat 5 or if 12 then 13; or show, or clear
option-moves = Moves to begin with, like 12, 7, boat 5
option-turn = After how many moves (the latest unless you say)
option-fallback = Use it only if your time runs out
option-absence = How long, like 3 days, or off
option-timezone = Like Europe/Stockholm, New York or UTC+2
option-quiet = Hours without pings, like 10pm-8am, or off
option-dm = Ping me by direct message
option-confirm = Show me the resulting board before a move counts
option-forced = Play for me when I have only one legal move
option-view = Threats, who gets where first, or a seat's reach
option-reach = Whose reach (the mover's unless you say)
option-page = Which page
option-whose = Whose (yours unless you say)
option-text = In words, for screen readers
option-league-name = What the season is called
option-league-players = How many at a table (2 unless you say)
option-league-at-once = Games at a time for each, in a round robin (3 unless you say)
option-league-rated = Whether its games count for ratings (yes for standard games)
option-league-swap = May the second player take over the first landing? (yes at tables of two)
option-league-remove = Whom to take out
option-league-stuck = A player in the stuck game
option-league-result = By the board as it stands, a win for that player, or void
option-lesson = Which lesson (your next unless you say)
option-more = Another one, at your level
command-play = Find an opponent
command-maps = See this server's maps, or save one
command-server-settings = Where and how games are played here
command-server-games = See every open game, and end one
option-seek-players = How many at the table (any number unless you say)
option-seek-pace = Time for a turn, like 1d, or off (any unhurried pace unless you say)
option-saved-map = One of this server's maps
option-map-name = The map to see, or the name to save one under
option-map-file = Save this map file, or this game record's map
option-map-island = Save the island of this channel's game
option-language = The language of what only you read
option-server-language = The language of public messages
option-server-channel = Allow games in this channel, and only in those that you have allowed
option-server-remove-channel = Take a channel off that list
option-server-threads = Give every game a thread
option-server-forum = Give every game a post in this forum
option-server-pace = The usual time for a turn, like 12h, or off
option-server-timeout = What usually happens when time runs out
option-server-rated = Whether games between people usually count for ratings
option-server-tidy = What becomes of old turn messages
option-server-role = Ping this role for open games
option-server-puzzle-channel = Post the daily puzzle in this channel
option-server-puzzle-hour = At this time, in your time zone, like 9:00
option-server-reset = Go back to the default for this

# What Discord shows for a choice of an option.
# $value (String)
choice-name = { $value ->
    [gentle] gentle
    [easy] easy
    [normal] normal
    [strong] strong
    [tiny] tiny
    [small] small
    [medium] medium
    [large] large
    [huge] huge
    [shared] shared
    [later] later
    [random] random
    [joined] joined
    [computer] computer
    [wait] wait
    [resign] resign
    [board] board
    [win] win
    [void] void
    [new] new
    [same] same
    [threats] threats
    [race] race
    [reach] reach
    [blue] blue
    [gold] gold
    [red] red
    [green] green
    [shrink] shrink
    [delete] delete
    [keep] keep
    [channels] channels
    [forum] forum
    [role] role
    [puzzle] puzzle
    [all] all
    [auto] auto
   *[other] { $value }
}
option-map-code = Save the island of this code, from the editor
