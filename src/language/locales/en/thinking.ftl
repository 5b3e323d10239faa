label-think = Think
label-more = More
label-board = Board
label-threats = Threats
label-threats-by = Threats by { $color }
label-race = Who gets where
label-reach = { $color }'s reach
label-try = Try moves
label-history = History
label-first = First
label-last = Last
label-step-back = Back
label-start-over = Start over
label-try-card = Try a card or a pass
label-play-for-real = Play { $played } for real
label-keep-line = Keep as my plan
label-plan-post = Add a post
label-plan-boat = Add the boat
label-plan-match = Add the match
label-plan-if = Add an if
label-plan-shorten = Remove the last
label-share = Post to the channel
label-posts-between = Posts { $first } to { $last }

outlook-intro = Only you see these tools, and nothing here counts in the game.
outlook-reach = { $who } can reach { $posts }.
outlook-no-reach = { $who } can reach no post.
outlook-race = *Who gets to each empty post first*, without cards:
outlook-open = Open, as nobody is first
outlook-first = { $who }: { $count ->
    [0] none
    [one] one post, { $posts }
   *[other] { $count } posts, { $posts }
}
outlook-threats = *What each player could charm or scatter with their next move:*
outlook-no-threats = Nobody could charm or scatter anything with their next move.
outlook-charm = { $who }: { $played } charms a marker of { $victim }.
outlook-scatter = { $who }: { $played } scatters { $victim }'s { $count ->
    [one] marker
   *[other] markers
} at { $posts }.

sandbox-intro = *Sandbox.* You move for every seat, and none of it counts.
sandbox-banner = Sandbox: not the game
sandbox-line = The line: { $moves }
sandbox-full = A line holds { $most } moves. Step back to try another.
sandbox-illegal = Move { $number } of that line, { $played }, cannot be played.
sandbox-too-long = A line holds up to { $most } moves. Leave some out.
preview-banner = Preview: not played yet

history-banner = History
history-heading = { $shown ->
    [0] Before the first move, of { $last }.
   *[other] After move { $shown } of { $last }.
}
history-move = `{ $number }` { $story }
history-no-turn = This game has had { $count ->
    [one] one move.
   *[other] { $count } moves.
} Choose a turn from 0 to { $count }.

plan-none = You have no plan. With `/plan 12, 7, boat 5` or `/plan if 12 then 13`, or with these buttons, I play for you as soon as it is your turn. Nobody else sees it.
plan-posts = Your secret plan, best first: { $posts }.
plan-entries = Your secret plan, best first:
plan-if-taken = If a rival takes { $post }: { $played }
plan-if-rival = If { $who } takes { $post }: { $played }
plan-if-line = After { $moves }: { $played }
plan-each-turn = On each of your turns, I play the first of these that can be played.
plan-fallback = If your time runs out, I play the first of these that can be played.
plan-dropped-by-hand = Moving by hand drops it.
plan-held-touched = Your plan is on hold: a charm or a scatter has touched you.
plan-held-scatter = Your plan is on hold: it would scatter your own group.
plan-held-last-chance = Your plan is on hold: this may be your last chance to play a card.
plan-held-undone = Your plan is on hold: a move was taken back.
plan-held-swapped = Your plan is on hold: the seats were swapped.
plan-waits-for-swap = You may want to swap, so for your landing I wait for you, unless the plan has an `if` for your rival's.
plan-choose = Which post comes next in your plan?
plan-choose-condition = If a rival takes which post?
plan-choose-answer = If a rival takes { $post }, which post do you take?
plan-at-once = It is your turn, so one that is legal now is played at once.
plan-taken = ⚠ { $post } is taken, so you cannot go there unless it is scattered.
plan-cut-off = ⚠ { $post } is cut off from you, unless a card or a scatter opens a way.
plan-no-boat = ⚠ You have no life boat to play.
plan-no-match = ⚠ You have no match to play.
plan-no-harbor = ⚠ { $post } is not a harbor, so the life boat can never go there.
plan-own-marker = ⚠ { $post } is yours, so you cannot charm it.
plan-no-rival = I cannot tell which rival “{ $typed }” is. Use their color, like `if gold takes 12 then 13`, or leave the name out.
doubt-condition = In “{ $typed }”, I cannot tell what depends on what. Put the condition first, like `if 12 then 13`.

shared-by = Posted by { $who }.
shared = Posted to the channel.
share-failed = I could not post that here. I may lack a permission in this channel.
next-game = Your turn also in { $game }.
