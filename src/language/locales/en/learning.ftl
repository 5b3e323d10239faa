label-learn = Learn
label-play-computer = Play the computer
label-play-friend = Play a friend
label-todays-puzzle = Today's puzzle
label-all-commands = All commands
label-leagues = Leagues
label-server-settings = Server settings
label-try-again = Try again
label-lesson = Lesson: { $title }
label-lesson-again = Take a lesson again
label-first-game = Play a first game
label-resume-game = Resume my game
label-back-to-game = Back to the game
label-hint = Hint
label-island-by-level = An island that suits the level
label-course = Learn to win
label-show-me = Show me
label-play-again = Play again
label-next-level = Next level: { $level }
label-solve = Solve it
label-show-solution = Show the solution
label-another-puzzle = Another puzzle
label-boat-to = Boat { $post }
label-match-on = Match { $post }

## Lessons. The keys in brackets are the ids in lessons.toml.

learn-offer = New to Chartagon? Eight short lessons teach it in five minutes. Only you see them, and your game waits.
lesson-heading = *Lesson { $number } of { $count }: { $title }*
# $lesson (Number)
lesson-title = { $lesson ->
    [1] Landing
    [2] Reach
    [3] Blocking
    [4] Harbors
    [5] Scattering
    [6] The life boat
    [7] The match
    [9] Where to land
    [10] The swap
    [11] Gates
    [12] Tempo
    [13] When to use the boat
    [14] When to play the match
   *[8] The race
}
# $step (String)
lesson-task = { $step ->
    [landing] The island is made of *posts*, joined by paths. You put one marker on a post each turn, and whoever holds the most at the end wins. Your first marker lands on a *harbor*: a post with an anchor. Land!
    [plains] You are 🔵. A new marker goes up to *three* paths from any of yours, if it passes only empty *plains*, the round posts. Go as far as you can.
    [forest] Past a *forest*, a square post, a move is only *two* paths long. Go as far as you can.
    [mountain] You can stop on a *mountain*, a pointed post, but never pass one. Go as many paths as you can.
    [blocking] Nothing passes a marker, either. Keep 🟡 Gold out of the east, and all of it is yours.
    [harbor] Markers that are joined by paths are a *group*. Yours at 8 and 9 has no harbor, and only one *gap*: an empty post beside it. If Gold takes that, the group is lost. Save it.
    [scatter] Your turn to do that. Gold's group at 7 and 8 has no harbor. Take its last gap.
    [boat] You are nearly shut in. Once a game, your *life boat* goes from a harbor of yours to any empty one. Get out!
    [match] Once a game, your *match* charms a rival's marker next to yours, and it turns to your color. Choose the one that costs Gold most.
    [shore] Gold has landed in the east. Only one harbor wins for you: which?
    [swap] You land first, and Gold may then *swap*: take your marker, and let you land anew. Where do you land so that you cannot lose?
    [gate] A *gate* is a post that a rival has to pass to get to the land behind it. Which one wins the game?
    [tempo] Two gates, 5 and 9, and you want both. Count Gold's turns to each, and choose.
    [boat-timing] You have the life boat, and the harbor at 4 is empty. What comes first?
    [match-timing] You have the match, and want to scatter something with it. What comes first?
   *[race] Each mountain closes off one side of the island. You can take one, and Gold gets the other. Count before you choose.
}
# $step (String)
lesson-moral = { $step ->
    [landing] That is one post, and one point. From here you spread over the island.
    [plains] Your first marker stays where it is, so now you have two.
    [forest] Forests slow you down, and your rivals too.
    [mountain] The way around was longer. Only the posts that you pass matter, not the one where you stop.
    [blocking] Gold cannot get past, so you can fill the east later. Claim land first, and fill it last.
    [harbor] A group with a harbor can never be scattered. Join all of yours to one before the island is full.
    [scatter] With no harbor and no gap, a group is *scattered*. Its posts are empty again.
    [boat] Now the east is in your reach. Use the boat while there is still an empty harbor.
    [match] You took the link to Gold's harbor, and what lay beyond it was scattered. Beware: Gold has a match too.
    [shore] Land between your rival and the most land. What lies behind you can wait.
    [swap] With best play, that ends 5 to 5, whoever has it. Before a swap, open evenly. And when it is yours to choose, swap if the landing is too good.
    [gate] Shut the gate as far out as you can. The five posts behind it can be filled at leisure.
    [tempo] Gold was one turn from 5, and is two from 9, so you get both. Take first what your rival can take first.
    [boat-timing] Gold needs three turns to get to that harbor, so the boat can wait. Use it at the latest when a rival is one turn away.
    [match-timing] Now Gold's 8 and 9 have no gap, so the match on 10 will scatter them. Keep the match until it wins more than one marker, but play it before the island is full.
   *[race] The east had five posts, and the west four. One post wins a game.
}
# $step (String)
lesson-mistake = { $step ->
    [blocking] Gold came through. Take a post that it has to pass.
    [harbor] Gold took the gap. Take it yourself: that joins your group to your harbor at 6.
    [scatter] Gold took the gap, and has joined its harbor. Get there first.
    [boat] Gold took the last empty harbor, so your boat has nowhere to go.
    [match] Look at how Gold's markers are joined to its harbor at 10. One charm cuts off two.
    [race] That was the smaller side. Count the posts behind each mountain.
    [shore] Gold took the middle, and wins with best play. Land nearer to Gold, with the most land behind you.
    [swap] That landing is not even. If it is too good, Gold swaps and wins, and if it is too poor, Gold lands better. Count what lies on each side.
    [gate] Gold shut the gate first, and wins with best play. Look for the furthest post that Gold has to pass.
    [tempo] Gold took 5, and wins with best play. Which gate could have waited?
    [boat-timing] Gold shut you out of the west, and wins with best play. The harbor was in no danger yet.
    [match-timing] Gold took the gap at 16, and wins with best play. A group with a gap is not scattered.
   *[other] That is allowed, but you can go further. The rings show every post in your reach.
}
lesson-right = ✅ { $moral }
lesson-wrong = ❌ { $why }
lesson-graduation = 🎓 *Those are all the rules.* Try them in a game, in which you can ask for a hint and take a move back, or take six more short lessons on how to win.
lesson-course-done = 🎓 *That is the course.* Hints and reviews speak of these same ideas, and the computer finds your level as you play.

## Practice games and hints

practice-about = Only you see this game, and it is unrated. `/game new` with `computer` plays in the channel.
retry-task = *Move { $number }, again.* Find something better than { $played }.
retry-right = ✅ Yes, { $played } is as good as anything I found. Play on from here if you like.
retry-wrong = ❌ There is better than { $played }. Try another, or ask for a hint.
hint = 💡 Try *{ $played }*. { $reason }
hint-refused = Hints are for games against the computer alone. `/try` lets you test a move in any game.

## Why a move is good. Each follows a sentence that names the move.

reason-scatters = It scatters what the rival holds at { $posts }.
reason-only-move = It is the only move there is.
reason-charms = It spends the match on { $posts }: one post more, and one less for the rival.
reason-takes = It gets there first: a rival could have taken { $posts } too.
reason-in-the-way = It catches up in the race: a rival was first to { $posts }, and is no longer.
reason-first = It gets ahead in the race: no rival can now reach { $posts } in as few turns.
reason-breaks-in = It opens a way to { $posts }, which had been shut off.
reason-bars-boat = It takes the harbor where a rival's life boat could have landed, and so guards { $posts }.
reason-holds-gate = It keeps a gate open: with { $reply }, a rival would have shut off { $posts }.
reason-gate = It shuts the gate: no rival can walk to { $posts } any more.
reason-harbor = It reaches a harbor, for the group at { $posts }, which had none.
reason-guards = It answers a threat: with { $reply }, a rival would have scattered { $posts }.
reason-threatens = It threatens a group: next turn, { $next } would scatter { $posts }.
reason-marked = the { $count } marked posts
reason-fills-in = No empty post is contested any more, so it fills one in.
reason-keeps-card = It keeps the card for a better moment.
reason-prepares = It is a quiet move, whose gain comes later.

## Puzzles

puzzle-daily = 🧩 *Puzzle of { $day }*
puzzle-extra = 🧩 *A puzzle at your level*
puzzle-easy = easy ({ $rating })
puzzle-medium = medium ({ $rating })
puzzle-hard = hard ({ $rating })
puzzle-task = { $color } to move. Only one move wins: which?
puzzle-no-ties = A level score is no win, and both sides may play the cards that they have left.
puzzle-done-before = You have been through this one, so it changes your rating no more.
puzzle-goes-on = ✅ Right so far. Keep the win.
puzzle-refuted = ❌ *That lets the win go.*
puzzle-ends = That ends it: { $scores }
puzzle-would-end = It could go on { $moves }, and end { $scores }
puzzle-solved = ✅ *Solved!* The win is safe from here.
puzzle-key = The key was *{ $played }*. { $reason }
puzzle-themes = Themes: { $themes }
puzzle-rating = Your puzzle rating: { $points } ({ $change })
puzzle-gone = That puzzle is no longer open. `/puzzle` has today's.
puzzle-solvers = Yesterday's was solved by { $who }.
puzzle-first-solver = First solved by { $who }.
puzzle-others = { $count ->
    [one] one other
   *[other] { $count } others
}
puzzle-streak = 🔥 This server's streak: { $days ->
    [one] { $days } day.
   *[other] { $days } days.
} Only you see your moves.
puzzle-no-streak = Solve it to start this server's streak. Only you see your moves.
theme-cut = cut
theme-scatter = scatter
theme-race = race
theme-sacrifice = sacrifice
