## What has happened

news-opened = { $who } opened a game of Chartagon.
news-rematch = { $who } asks for a rematch.
news-in-thread = This thread is for { $players }.
news-no-thread = I could not open a thread, so this game is played here.
news-unparked = The game goes on here. Its clock stood still while I could not post.
news-set-back = My disk was damaged, and the latest moves or changes here may be lost. This is the last state that I could bring back, and play goes on from it.
news-joined = { $who } joined.
news-moved-up = ⬆ { $who } moves up to level { $number } against the computer.
news-changed = { $who } changed the settings.
news-accepted = { $who } accepted.
news-computer-joined = The computer ({ $level }) takes a seat.
news-left = { $who } left.
news-declined = { $who } declined.
news-offer-team = { $guest }, will you team up with { $seat }?
news-offer-takeover = { $guest }, will you take over from { $seat }?
news-offer-takeover-by = { $guest }, { $by } asks: will you take over from { $seat }?
news-offer-rated = Whoever gives up a seat ranks last, and whoever takes it is not rated.
news-teamed = { $who } now plays with { $mate }.
news-handed-over = { $heir } takes over from { $former }.
news-handed-over-by = { $heir } takes over from { $former }, as { $by } asked.
news-the-computer = the computer
news-started = The game begins on { $island }.
news-planned = As planned, { $story }
news-forced = With no other move, { $story }
news-goes-on-below = The game goes on below.
news-out-of-time = Out of time, { $story }
news-stood-in = The computer stood in: { $story }
news-filled-in = No choice could change the final score any more, so I filled in the rest: { $gains }.
news-finishing = Everyone agrees: the computer plays the game out.
news-finished = In all, since the computer took over: { $gains }.
news-undone = { $who } took back their move ({ $played }){ $later ->
    [0] {"."}
    [one] , and { $later } move after it.
   *[other] , and { $later } moves after it.
}
news-swap-undone = { $who } took back the swap{ $later ->
    [0] {"."}
    [one] , and { $later } move after it.
   *[other] , and { $later } moves after it.
}
news-opposed = { $who } would rather play on.
news-reminder = ⏰ Time is running out.
news-for-you = { $who }, this game has news for you.
news-more-time = { $who } gave more time.
news-kept-seat = { $who } missed three turns, so the computer keeps the seat. *{ label-back }* reclaims it.
news-expiring = { $players }, this game has stood still for weeks. If nothing happens, I close it { $when }.
news-away = { $who } is away, and back { $when }. Their clock waits.
news-back = { $who } is back.
news-lobby-expired = This lobby waited three days, so I closed it. `/game new` opens another.
news-game-expired = This game stood still for 30 days, so I closed it. `/game new` opens another.
news-adjourned = { $who } has ended this league game. `/league standings` shows what it counts for.
news-the-organiser = The organiser
news-cancelled = The game is cancelled. `/game new` opens another.
news-cancelled-by = The game is cancelled by { $who }. `/game new` opens another.
news-ratings-unreadable = A player's stored rating is damaged, so this game changed no ratings. Whoever hosts the bot can restore it from a backup.
news-not-shown = { $count ->
    [one] { $count } earlier event not shown
   *[other] { $count } earlier events not shown
}

## Votes

vote-cancel = { $who } would like to cancel the game.
vote-cancel-agreed = { $who } agrees to cancel the game.
vote-finish = { $who } would like to let the computer finish the game.
vote-finish-agreed = { $who } agrees to let the computer finish the game.
vote-undo = { $who } would like to take back the last { $count ->
    [one] move.
   *[other] { $count } moves.
}
vote-undo-agreed = { $who } agrees to take back the last { $count ->
    [one] move.
   *[other] { $count } moves.
}
vote-needs = That needs a yes from { $who }.

## How things stand

standing-thinking = The computer is thinking.
standing-turn = { $who }, your turn.
standing-later-away = The deadline is later than the pace says, as { $who } is away.
standing-later-quiet = The deadline is later than the pace says, as no turn runs out in its player's quiet hours.
standing-land = Land (posts held, or reached first): { $counts }
standing-turn-due = { $who }, your turn, due { $when }.
standing-swap-opens = Choose an even start: { $rival } may then swap, and take your marker and seat if it looks too good.
standing-swap-chooses = Or press *{ label-swap }* if you would rather have the marker at { $post }: you take it and its seat, and { $rival } lands anew.
ties-go-to = A level score is a win for { $who }.
ties-go-later = Of level scores, the later seat's wins.
score-with-head-start = { $score } ({ $posts } + { $points } head start)
standing-can-finish = No post is contested any more. If everyone presses { label-finish }, the computer plays the rest.
standing-last-match = ⚠ This may be { $who }'s last chance to play the match.
standing-last-boat = ⚠ This may be { $who }'s last chance to use the life boat.
standing-finish-alone = No post is contested any more. *{ label-finish }* has the computer play the rest.
standing-last-gap = ⚠ { $who } has { $count ->
    [one] { $count } marker
   *[other] { $count } markers
} with no harbor and one gap left, at { $gap }.
standing-overdue = { $late } ran out of time. { $others }, you can let the computer play this turn, or give more time.
standing-overdue-alone = { $late } ran out of time. The game waits.
standing-asleep = Nobody seems to be here, so the game sleeps. A move by { $mover } wakes it, and so does *{ label-back }*.
standing-closes = If nothing happens, I close it { $when }.
standing-cancelled = It has no result.

result-winners = 🏆 Game over: { $who } { $count ->
    [one] wins!
   *[other] share the win!
}
result-nobody = Game over, and nobody wins: every seat was given up.
result-place = { $rank ->
    [1] 1st
    [2] 2nd
    [3] 3rd
   *[other] 4th
}
result-posts = { $who }: { $count ->
    [one] { $count } post
   *[other] { $count } posts
}
result-head-start = { $posts } + { $points } head start = { $score }
result-tie-broken = The score is level, and that goes to the later seat.
result-resigned = { $posts }, resigned
result-timed-out = { $posts }, out of time
result-ratings = Ratings: { $changes }
result-more-ratings = more in `/leaderboard`
result-forfeit = { $who } did not see the game through, which ranks last.

lobby-closed = This lobby is closed. `/game new` opens another.
lobby-own-island = { $name }, { $count } posts
lobby-tiny = A tiny island of { $count } posts
lobby-small = A small island of { $count } posts
lobby-medium = A medium island of { $count } posts
lobby-large = A large island of { $count } posts
lobby-huge = A huge island of { $count } posts
lobby-rated = rated
lobby-unrated = unrated
lobby-unrated-computer = unrated, as the computer plays
lobby-unrated-known = unrated, as the island is known
lobby-unrated-hidden = unrated, as ratings are public and this channel is not
lobby-no-pace = no time limit
lobby-live = a live game: quiet hours and `/away` do not stop the clock
lobby-pace-computer = { $pace } a turn, then the computer stands in
lobby-pace-wait = { $pace } a turn, then the others decide
lobby-pace-resign = { $pace } a turn, then you resign
lobby-misses = (three misses in a row can cost the seat)
lobby-silence = (a week without a move can cost the seat)
lobby-no-cards = no cards
lobby-markers = { $count ->
    [one] { $count } marker each
   *[other] { $count } markers each
}
lobby-swap = with the swap
lobby-ties-second = the second seat wins a level score
lobby-ties-later = the later seat wins a level score
lobby-ties-shared = a level score is shared
lobby-head-start-auto = a head start by the ratings
lobby-head-start = a head start of { $points } for { $who }
lobby-head-start-against = a head start of { $points } against { $who }
lobby-seats = { $taken } of { $seats } seats: { $who }
lobby-changed = Changed: { $changes }
lobby-rematch = It starts when { $who } { $count ->
    [one] accepts.
   *[other] accept.
}
lobby-invited = { $who }, you are invited: *{ label-join }* accepts, *{ label-leave }* declines.
lobby-open = Press *{ label-join }* to play. A full table starts by itself.
lobby-players = Players: { $who }
lobby-charting = The island is being charted. The board follows in a moment.

## Moves

story-charmed = { $who } played the match and charmed { $victim }'s marker at { $post }.
story-boat = { $who } took the life boat to { $post }.
story-landed = { $who } landed at { $post }.
story-placed = { $who } placed a marker at { $post }.
story-swapped = { $who } swapped, and now plays { color-blue } with the marker at { $post }. { $rival } plays { color-gold }.
story-passed = { $who } passed.
story-resigned = { $who } resigned.
story-scattered = { $who }'s { $count ->
    [one] marker at { $posts } was scattered!
   *[other] markers at { $posts } were scattered!
}
story-skipped = { $who } had no move and was skipped.

noun-boat = the life boat to { $post }
noun-match = the match on { $post }
noun-pass = a pass
# As one types them.
notation-boat = boat { $post }
notation-match = match { $post }
notation-pass = pass

options-none = No post is in reach: play a card, or pass.
options-land = Land at a harbor: { $posts }.
options-reach = In reach: { $posts }.

choice-scatters = scatters { $count ->
    [one] { $count } marker
   *[other] { $count } markers
}
choice-loses = ⚠ loses { $count } of your own

pick-land = Which harbor do you land at?
pick-place = Where does your marker go?
pick-no-place = You cannot place a marker. Play a card, or pass and keep it.
pick-boat = Which harbor does the life boat go to?
pick-no-boat = The life boat needs a harbor of yours to leave from and an empty one to go to.
pick-match = Which marker do you charm?
pick-no-match = The match needs an opponent's marker next to one of yours.
page-of = Page { $page } of { $pages }.
panel-lobby = A change counts at once, and whoever has joined is asked again. A head start here goes by the ratings.
panel-choose = *{ $name }* is now: { $value }. Choose another.

## Questions that come with a Confirm button

ask-level = How well should the computer play?
auto-about = *{ label-auto }* follows your results, so that you win about half of your games. It is now level { $number } of 16.
ask-resign = Resign? You cannot win after that, and your markers stay on the island.
ask-boat = Take the life boat to { $post }? You have it only once.
ask-match = Play the match on { $post }? You have it only once.
ask-move = Play { $played }?
ask-own-scatter = *That scatters your own group at { $posts }*: it would have no harbor and no gap.
ask-cancel = Cancel the game of { $players }, for everybody? It ends without a result and changes no rating. The channel is told that you did it.
ask-give-own = Give your seat to the computer, for the rest of the game?
ask-give-other = Give the seat of { $who } to the computer, for the rest of the game? The channel is told that you did it.
ask-offer-own = Offer your seat to { $heir }?
ask-offer-other = Offer the seat of { $who } to { $heir }?
ask-leave-team = Leave your team? Its other members joined too late to be rated, so that gives the seat up.
stakes-nothing = No rating changes by that.
stakes-voided = As things stand, the game would then count for no ratings.
stakes-later = Once everybody has moved, giving up a seat ranks last in the ratings.
stakes-last = In the ratings the seat then ranks last, whoever plays it on: a change of about { $points } points.

## The board in words

board-summary = { $island } after { $count ->
    [one] { $count } move.
   *[other] { $count } moves.
} Score: { $scores }.
board-to-move = { $who } to move.
board-won = Game over, won by { $who }.
board-holds = { $who } holds { $posts }.
board-holds-resigned = { $who } holds { $posts }, and has resigned.
board-holds-left = { $who } holds { $posts }; has { $left } left.
board-nothing = nothing
board-the-boat = the boat
board-the-match = the match
board-markers = { $count ->
    [one] { $count } marker
   *[other] { $count } markers
}
board-exposed = { $who }'s group at { $group } has no harbor; { $count ->
    [one] its last gap is { $gaps }.
   *[other] its gaps are { $gaps }.
}
board-at-risk = One match could cut off and scatter { $posts }.
board-boat-targets = The boat can be played on { $posts }.
board-match-targets = The match can be played on { $posts }.
board-post-empty = { $post }, { $ground }, empty.
board-post-held = { $post }, { $ground }, { $who }'s.
board-paths = To { $posts }.
board-no-paths = No paths.
board-seed = The island's seed is `{ $seed }`.
board-marked = Marked: { $posts }.
board-time-lapse = { $island }, in { $count ->
    [one] { $count } move.
   *[other] { $count } moves.
}
board-exported = Here is the record. `chartagon replay` can show it.
