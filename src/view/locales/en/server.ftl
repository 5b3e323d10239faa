## A server's settings

server-anywhere = Games are opened: in any channel
server-channels = Games are opened: in { $channels }
server-no-threads = Threads: for games that ask for one
server-threads = Threads: one for every game
server-forum = Threads: every game gets a post in { $forum }
server-usual = Usual game: { $pace } · { $rated }
server-shrink = Old turns: shrink to a line
server-tidy-auto = Old turns: shrink to a line in a game's own thread, and are deleted elsewhere
server-delete = Old turns: are deleted
server-keep = Old turns: stay, without their buttons
server-no-role = Role for open games: none
server-role = Role for open games: { $role }
server-no-puzzle = Daily puzzle: not posted
server-puzzle = Daily puzzle: in { $channel }, at { $hour } `{ $zone }`
server-puzzle-refused = ⚠ Discord refused the last puzzle. Let me view that channel, and send messages and files there.
server-how = For another channel, a forum or a role, type `/server settings` with that option. `reset` takes one back.
too-many-channels = The list holds { $most } channels. Take one off with `remove-channel`, or allow all with `reset`.
last-channel = That is the only channel on the list. Add another first, or allow all with `reset:channels`.
no-puzzle-channel = The puzzle has no channel yet. Give `puzzle-channel` too.
misread-channel = The option `{ $option }` takes a channel in which I can post.
misread-forum = The option `forum` takes a forum channel. For a text channel, use `channel` and `threads`.
misread-withheld = I lack { $permissions } in { $channel }, so nothing has changed. Allow that first, or choose another channel.
misread-mute-role = I cannot ping that role. Choose one other than everyone, and in its settings let anyone mention it.
problem-elsewhere = In this server, games are opened in { $channels }. Try it there.
problem-threads-only = In this server, every game gets a thread. Leave out `thread`.

## Its games

roster-empty = This server has no lobby or running game.
roster-heading = *Lobbies and running games: { $count }.* Paused, because I cannot post: { $parked }.
roster-line = `{ $number }` { $place } { $players }: { $state }
roster-parked = ⚠ paused
roster-damaged = `{ $number }` This game's saved record is damaged.
roster-hidden = `{ $number }` A game in a channel that you cannot see.
label-end-game = End a game
label-leave-game = Leave or resign a game

## Finding a game

seek-any-players = 2 to 4 players
seek-players = { $count } players
seek-any-pace = any unhurried pace
seek-pace = { $pace } a turn
seek-waiting = You are waiting for a game: { $terms }. It starts by itself, and I ping you then. If nobody comes, the wait ends { $when }.
seek-other = { $who } is waiting too: { $terms }
seek-call-role = { $role }, who would like a game? `/play` joins it: { $terms }.
seek-found = You have a game: { $players }.
seek-found-in = You have a seat in { $channel }: { $players }.
seek-lapsed = { $who }, your wait for a game has ended, and nobody came.
seek-stopped = You are no longer waiting for a game.
not-waiting = That wait has ended already. `/games` shows whether it found you a game.
problem-seek-in-private = Others could not follow you into this private thread. Try it in a channel.
news-found = { $who }, here is the game that you have waited for.
lobby-call-role = { $role }, there is a free seat.
games-wait = { $channel } You are waiting for a game: { $terms }. The wait ends { $when }.
games-bye = { $channel } { $league }: you rest in round { $round }, for half a point
games-free-seat = { $place } A free seat with { $players }: { $terms }
label-stop-waiting = Stop waiting
label-wait-again = Wait again
label-join-wait = Join { $who }

## Maps

maps-heading = *This server's maps*: { $count } of at most { $most }
maps-line = { $name }: { $posts } posts, { $harbors } harbors, saved by { $who }
maps-how = `/maps code:` saves an island from the editor, `/maps file:` a map file or a record, and *{ label-save-island }* a finished game's island.
maps-how-to-play = `/game new` and `/league new` take it as `saved-map`.
maps-saved = Saved.
maps-deleted = The map is deleted.
maps-ask-delete = Delete { $name } from this server's maps? Games and leagues on it go on.
island-alt = The island { $name }, of { $count } posts, with harbors at { $harbors }.
no-such-map = This server has no map called “{ $typed }”. `/maps` lists those that it has.
map-gone = That map has been deleted. `/maps` lists the others.
map-name-taken = Somebody else has a map called “{ $name }” here already. Give `/maps` another `name`.
too-many-maps = This server has { $most } maps, which is the limit. Delete one first.
problem-long-map-name = A map's name has 1 to { $most } characters. Give it another `name`.
map-fence = line { $line } has a code fence, the three backticks of a chat message; keep only what is between the fences
map-comment = line { $line } has a comment, which JSON does not allow; remove it
label-save-island = Save island
label-play-map = Play on { $name }
label-all-maps = All maps
label-delete = Delete
label-repeat-season = Repeat the season
label-draw-island = Draw an island
label-download = Download
map-not-a-map = it is no map file, game record or island code
map-bad-code = the island code is cut short or has been changed; copy the whole of it again
map-draw-instead = To draw a map, or trace one from a photo, press *{ label-draw-island }* under `/maps`.
label-edit = Edit
label-edit-island = Edit island
label-about-map = About { $name }
label-even = Even it
label-uneven = Undo the evening
maps-how-to-draw = Draw freely, or trace a photo of a printed map. Then paste the island's code into `/maps code:`.
maps-editor-file = Download this file and open it in your browser. It needs no network.
maps-download = { $name }, for another server or for the editor:
maps-ask-replace = Replace your map { $name } with this one? Games and leagues keep the one that they began on.
lobby-evened = an evened map
verdict-suits = It suits { $players } players.
verdict-pending = I am playing it against myself, to see how fair it is. You can use it meanwhile.
verdict-heading = Who wins when the computer plays itself:
verdict-seat = player { $seat }
verdict-share = player { $seat } wins { $percent }%
verdict-fair = *Fair for { $players }*: { $shares }.
verdict-lopsided = *Lopsided for { $players }*: { $shares }.
verdict-evened = It is evened: { $terms }.
verdict-no-swap = no swap
verdict-margin = That is from { $games } games, so a share may be off by { $points } points.
verdict-no-better = I found no head starts that make it fairer. More harbors, or more ways between its parts, may.
