### Each says what is wrong, and what to do instead.

problem-damaged-game = This game's saved record is damaged, so nothing was changed. Whoever hosts the bot can restore it from a backup, or `/game new` starts another.
problem-lost-game = The game here was lost when my disk was damaged, and I could not bring it back. `/game new` starts another.
problem-damaged-profile = Your saved settings are damaged, so nothing was changed. Whoever hosts the bot can restore them from a backup.
problem-damaged-rating = That saved rating is damaged. Whoever hosts the bot can restore it from a backup.
problem-damaged = A saved record is damaged, so nothing was changed. Whoever hosts the bot can restore it from a backup.
problem-store = I could not save that, so do not count on it. Look at `/board` in a minute, and tell whoever hosts the bot if this goes on.
problem-missing-option = This needs the option `{ $option }`. { $help }.
problem-nested-thread = A thread or forum post cannot hold threads. Leave out `thread` to play right here, or do that in a text channel.
problem-thread-in-voice = A voice or stage chat cannot hold threads. Leave out `thread` to play right here, or do that in a text channel.
problem-league-in-thread = A league opens a thread for each game, and a thread or forum post cannot hold threads. Open it in a text channel.
problem-league-in-voice = A league opens a thread for each game, and a voice or stage chat cannot hold threads. Open it in a text channel.
problem-shut-out = I am not in this private thread, so I could not post your turns. Mention me in a message here to add me, and then try again.
problem-not-installed = I have not been added to this server, so I cannot run games here. Ask someone who manages it to add me, or play in a server that has me.
problem-league-pace = A league needs a `pace`, or one absent player would stop the season. Try `2d`.
problem-download = I could not download that file. Please attach it again.
problem-conflict = `{ $first }` and `{ $second }` do not go together. Leave one of them out.
problem-withheld = I lack { $permissions } here. Ask someone who manages this channel to allow that, or play in another one.
problem-too-many = You, an opponent and the computer make three. Add `players:3`.
problem-swap-needs-two = The swap is for two players. Leave out `swap` or `players`.
problem-head-start-too-large = The island has { $posts } posts, so that head start would settle the game. Give fewer points.
problem-unknown = I do not know that command or button. `/help` lists what I can do.
problem-not-understood = I could not read what Discord sent me, so nothing was changed. Try again, and tell whoever hosts the bot if this goes on.
problem-crashed = Something went wrong on my side. `/board` shows how the game stands.

permission-view = View Channel
permission-send = Send Messages
permission-send-in-threads = Send Messages in Threads
permission-attach = Attach Files
permission-open-threads = Create Public Threads

## Options that cannot be read

misread = The option `{ $option }` takes { $expected }, not “{ $typed }”.
expected-integer = a whole number from { $least } to { $most }
expected-flag = true or false
expected-member = a member
expected-role = a role
expected-hour = a time of day, like `9:00` or `6pm`
expected-move = one move, like `12` or `boat 5`
expected-file = a file
expected-text = text
expected-pace = a time from 10 seconds to 30 days, like `2d` or `12 hours`, or `off`
expected-absence = a time up to 14 days, like `3d`, or `off`
expected-quiet = a span of up to 16 hours, like `22:00-8:00` or `10pm-8am`, or `off`
expected-zone = something like Europe/Stockholm, New York or UTC+2
expected-head-start = `auto`, or who gets how many points, like `me 4`, `opponent 4` or `gold 4`
doubt-receiver = In “{ $typed }”, I cannot tell who gets the head start. Name one with the points: `me 4`, `opponent 4`, `computer 4`, a mention, or a seat's color. `auto` goes by the ratings.
doubt-separator = In “{ $typed }”, I cannot tell whether the comma or point marks decimals or thousands. Write it without one, like `1440 minutes` or `90m`.
doubt-unit = In “{ $typed }”, I cannot tell what each number counts. Give each its unit, like `1h 30m`.
doubt-half-of-day = In “{ $typed }”, I cannot tell morning from evening. Give both times `am` or `pm`, or use the 24-hour clock, like `22:00-7:00`.
doubt-zones = “{ $typed }” can mean { $zones }. Name one of those, or your city.
doubt-post = “{ $typed }” is not a post. Give its number on the board, like `12`, or press its button.
misread-bot = Bots cannot play. Choose a person, or use the `computer` option.

map-unusable = I cannot use that map: { $cause }.
map-too-large = the file is larger than the limit of { $kibibytes } KiB
map-empty = the file is empty
map-repeated-id = the id { $id } is used for two posts
map-missing-id = there is no post { $id }; ids run from 1 with no gap
map-post-count = a map needs 2 to { $most } posts, and this one has { $count }
map-path-count = a map may have { $most } paths, and this one has { $count }
map-loose-path = the path [{ $from }, { $to }] leads to a post that the map does not have
map-loop = the path [{ $post }, { $post }] leads from a post to itself
map-off-the-chart = post { $post } needs an x and a y between -1e12 and 1e12
map-no-harbor = post { $post } has no way to a harbor; every connected part needs one

setup-players = A game has 2 to 4 players, not { $count }.
setup-markers = Each player needs 1 to { $most } markers.
setup-harbors = { $players } players need a harbor each, and the map has { $harbors }. Use fewer players or another map.

## Refusals

no-game = There is no game here. `/game new` opens one, and `/games` lists yours.
channel-taken = There is already a game here; `/board` shows it. Add `thread:true` to play beside it, or end it with `/game cancel`.
not-started = The game has not started. Take a seat with `/game join`, or begin with `/game start`.
already-started = The game has already started. `/board` shows it, and a player can leave it with `/game resign`.
over = That game is over. Open another with `/game new`.
still-running = That has to wait until the game is over. `/profile` has your earlier games.
already-seated = You already have a seat. The game starts when the table is full, or with `/game start`.
not-seated = You have no seat in this game. You can watch with `/board`, or open your own in another channel.
seat-reserved = The last seat is kept for { $guest }. You can open your own game in another channel.
too-few-players = A game needs two players. Wait for someone to join, or use `/game add-computer`.
guest-is-seated = { $guest } already has a seat. Invite someone else.
already-invited = { $guest } has that invitation already, and has yet to answer.
not-invited = That invitation is not yours, or it has lapsed. `/board` shows how the game stands.
team-full = A seat holds { $most } people, open invitations included. They can join another team.
which-seat = Say which `seat`, by its color. It has to be one that is still in the game, and not the computer's already.
no-such-seat = This game has no seat of that color.
not-your-seat = That takes the seat's own player or a server manager. The other players can do it once that seat has missed a deadline.
last-person = A game needs a person in it. Name a `member`, or use `/game resign`.
already-playing = You are in this game already. `/board` shows it.
absent = It is not your turn, and I have you down as absent. Press *{ label-back }*, or use `/game join`.
just-move = It is your turn: press a post's button, or use `/move`.
not-asked = That does not affect you, so it is up to the others.
still-contested = Some posts can still be reached by more than one player. I will offer this once none can.
finishing = The computer is finishing this game. The result follows shortly.
nothing-to-undo = You have not moved yet, so there is nothing to take back.
resignation-stands = Somebody has resigned since your move, and that cannot be taken back.
no-swap = This game is played without the swap. `/game new swap:true` opens one with it.
swap-out-of-time = The second player can swap once, right after the first landing. `/board` shows how the game stands.
swap-stands = Your landing has been taken over, so it is no longer yours to take back.
own-game = In your own game you are a player like any other. Ask the others with `/game cancel`, or leave this to another server manager.
head-start-unclaimed = The head start does not fit who would play: its player or color would be missing. Wait for them, or use `/game cancel` and open the game anew.
island-in-play = You have a rated game on this island, so the computer neither plays nor advises you on it until that game is over.
away-too-long = You have { $left } of absence left this year. `/game substitute` can hand a seat over.
long-plan = A plan holds up to { $most } moves. Leave some out.
not-away = You are not away. `/away for:3 days` pauses your clocks.
user-is-busy = You are in { $most } games, which is the limit. Finish one first; `/games` lists them.
server-is-busy = This server has { $most } open games, which is the limit. Join one, or wait for one to end.
too-fast = That is a lot at once. Try again { $when }.
awaiting-rematch = This is a rematch. It starts when all its players have pressed *{ label-accept }*.
not-in-server = That works only in a server's channels. Try it there.
no-league = No league is running here. `/league new` opens one.
earlier-league = That button is for a league that has ended, so it changed nothing. `/league standings` shows the latest.
league-running = This channel has a league already; `/league standings` shows it. Use another channel.
league-game = League games are played alone. `/game substitute` hands a seat over, which forfeits it.
not-in-league = That player is not in this league. `/league standings` shows who is.
no-league-game = That player has no running game in this round. `/league standings` lists the games.
sign-up-closed = The season has started. `/league standings` shows it.
already-signed-up = You are signed up already. I will ping you when your first game starts.
small-field = A league needs three people. Wait for more to sign up.
not-organiser = Only { $organiser } or a server manager can do that.
not-manager = That is for members who can manage the server.
not-host = Only { $host } or a server manager can close this lobby. To give up a seat, use `/game leave`.
already-agreed = You have already agreed. It is up to the others now.
not-your-turn = It is { $who }'s turn. I will ping you when it is yours.
resigned = You have resigned from this game. You can still watch with `/board`.
stale = The game has moved on since then, so that changed nothing. `/board` shows how it stands now.
repeated = That has already been counted. `/board` shows how the game stands.

## Illegal moves

illegal-post = This island has no post { $post }.
illegal-occupied = { $post } already holds a marker.
illegal-must-land = { $post } is not a harbor, and your first marker lands on one.
illegal-mountain = { $post } is out of reach: the way crosses the mountain at { $at }.
illegal-forest = { $post } is out of reach: the way is three paths long and crosses the forest at { $at }, but only plains allow three.
illegal-blocked = { $post } is out of reach: the way is blocked by the marker at { $at }.
illegal-distance = { $post } is out of reach: it is { $paths } paths away, and no move goes further than three.
illegal-water = { $post } is out of reach: no path leads there.
illegal-no-boat = You have no boat card to play.
illegal-no-match = You have no match card to play.
illegal-no-home = The life boat sets out from a harbor of yours, and you hold none.
illegal-not-harbor = { $post } is not a harbor, and the life boat only goes to one.
illegal-nothing-to-charm = { $post } holds no opponent's marker to charm.
illegal-too-far = { $post } is too far to charm: a match reaches along one path.
illegal-must-place = You may only pass when you cannot place a marker.

instead-board = `/board` shows the posts.
instead-boat = The boat can go to { $posts }.
instead-match = You can charm { $posts }.
instead-card = You cannot place a marker now: play a card, or `/pass`.
instead-land = You can land at { $posts }.
instead-reach = You can reach { $posts }.
