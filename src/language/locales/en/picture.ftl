## Words in pictures

picture-harbor = harbor
picture-to-move = to move
picture-winner = winner
picture-wins-ties = wins ties
picture-head-start = +{ $points } head start
picture-resigned = resigned
picture-in-reach = in reach
picture-new = new
picture-land = land
picture-no-harbor = no harbor
picture-last-gap = last gap
picture-charmed = charmed
picture-scattered = scattered
picture-good = good move
picture-played = played
picture-at-stake = at stake
picture-line = the line
picture-refused = not allowed
picture-in-the-way = in the way
picture-untitled = Chartagon
picture-markers-left = { $count } left
picture-cut-off = can be cut off
picture-first = first there
picture-nobody = nobody
picture-could-charm = could charm
picture-could-scatter = could scatter
picture-from-here = from here
picture-race = Who gets there first
picture-threats = Threats
picture-no-threats = Nothing can be charmed or scattered next turn.
picture-reach-of = Reach of { $name }
# $count (Number)
picture-moves-made = { $count ->
    [0] before move 1
   *[other] after move { $count }
}
