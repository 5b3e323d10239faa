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
   *[other] That is allowed, but you can go further. The rings show every post in your reach.
}
lesson-right = ✅ { $moral }
lesson-wrong = ❌ { $why }
lesson-graduation = 🎓 *That is the whole game.* Now win one. The computer starts at its lowest level, and finds yours as you play. You can ask for a hint, and take a move back.

## Practice games and hints

practice-about = Only you see this game, and it is unrated. `/game new` with `computer` plays in the channel.
retry-task = *Move { $number }, again.* Find something better than { $played }.
retry-right = ✅ Yes, { $played } is as good as anything I found. Play on from here if you like.
retry-wrong = ❌ There is better than { $played }. Try another, or ask for a hint.
hint = 💡 Try *{ $played }*. { $reason }
hint-refused = Hints are for games against the computer alone. `/try` lets you test a move in any game.

## Why a move is good. Each follows a sentence that names the move.

reason-scatters = After { $good }, the rival's markers are scattered from { $posts }. After { $other }, they are not.
reason-only-move = It is the only move there is.
reason-fills-in = No empty post is contested any more, so it fills one in.
reason-reply = { $who }'s { $played }
reason-keeps = After { $good }, that land is { $who }'s.
reason-outrun = After { $other }, { $who } loses the race to { $posts }.
reason-shut-out = After { $other }, { $who } is shut out of { $posts }.
reason-scattered = After { $other }, { $who } is scattered from { $posts }.
reason-keeps-card = It keeps the card for a better moment.
reason-prepares = It gains nothing at once, but the moves after it fall better.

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
