### A message may set *words in bold* and `what to type` apart. It has no other marks.
### The code passes arguments in the order in which the English message first uses them.

# In the language itself, and in English.
language-name = English
language-in-english = English
list-separator = { ", " }
list-and = { $rest } and { $last }
list-or = { $rest } or { $last }
and-more = and { $count } more
done = Done. Any news follows in the channel.
done-computer-follows = The board follows with the computer's reply.
done-elsewhere = Done. The news follows in { $place }.
names-left-out = Discord refused this message, so it has numbers in place of names.
files-left-out = Discord does not take my files here just now, as happens in a new server, so this is in words. `/board text:true` has every post and path.
picture-without-words = A picture that goes with this message.

work-queued = I am working on it. { $ahead ->
    [one] One request is
   *[other] { $ahead } requests are
} ahead of yours, and the answer will appear here.
work-busy = I have too much to do just now. Please ask again in a few minutes.
work-interrupted = I am restarting, and could not finish that. Please ask again in a minute.
work-unsent = I could not send that. Please ask again.

span-days = { $count ->
    [one] { $count } day
   *[other] { $count } days
}
span-hours = { $count ->
    [one] { $count } hour
   *[other] { $count } hours
}
span-minutes = { $count ->
    [one] { $count } minute
   *[other] { $count } minutes
}
span-seconds = { $count ->
    [one] { $count } second
   *[other] { $count } seconds
}
span-none = no time

name-forgotten = Former player
name-unknown = Somebody
name-pair = { $first } & { $second }
name-team = Team { $first }
name-computer = { $number ->
    [1] Computer ({ $level })
   *[other] Computer { $number } ({ $level })
}

level-gentle = gentle
level-easy = easy
level-normal = normal
level-strong = strong
level-numbered = level { $number }

color-blue = Blue
color-gold = Gold
color-red = Red
color-green = Green

terrain-plain = plain
terrain-forest = forest
terrain-mountain = mountain
terrain-harbor = { $terrain } harbor
card-boat = boat
card-match = match

## Buttons and menus

label-join = Join
label-on = on
label-off = off
label-role = Role
label-puzzle-hour = Puzzle hour
label-puzzle-here = Daily puzzle here
label-tidy = Old turns
label-threads = Threads
label-games-here = Games here
label-allow-here = Allow games here
label-allow-anywhere = Allow them anywhere
label-games-only-here = Games only here
label-language = Language
label-forced = Play forced moves
label-confirm-moves = Confirm moves
label-direct = Direct messages
label-quiet = Quiet hours
label-zone = Time zone
label-head-start = Head start
label-ties = Ties
label-order = Order
label-cards = Cards
label-rated = Rated
label-rated-hidden = Rated if hidden
label-rate-hidden = Rate hidden channels
label-timeout = Out of time
label-pace = Pace
label-island = Island
label-players = Players
label-settings = Settings
label-leave = Leave
label-start = Start
label-add-computer = Add computer
label-gentle = Gentle
label-easy = Easy
label-normal = Normal
label-strong = Strong
label-choose-level = Any level, from 1 to 16
label-auto = My level
label-review = Review
label-move = Move
label-pass = Pass
label-swap = Swap
label-rules = Rules
label-replay = Replay
label-export = Export
label-confirm = Confirm
label-other-move = Choose another move
label-choose-post = Choose a post
label-previous = Previous
label-next = Next
label-in-words = Board in words
label-plan = Plan
label-plan-at-once = Play it at once
label-plan-as-fallback = Only at my deadline
label-resume-plan = Resume
label-clear-plan = Clear
label-undo = Undo
label-finish = Finish
label-keep-passing = Pass until something changes
label-snooze = Snooze
label-let-computer = Let the computer play
label-more-time = Give more time
label-back = I'm back
label-accept = Accept
label-decline = Decline
label-rematch = Rematch
label-same-island = Rematch on this island
label-choose-game = Review, replay or export a game
label-sign-up = Sign up
label-withdraw = Withdraw
label-start-season = Start the season
label-standings = Standings
label-cross-table = Cross-table
label-full-table = Full table
label-list = List
label-play-on = Play on
label-agree-cancel = Agree to cancel
label-agree-finish = Agree to finish
label-agree-undo = Agree to undo
label-place = Place a marker
label-boat = Life boat
label-match = Match
