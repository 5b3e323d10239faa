use crate::commands::Command;

pub const RULES: &str = "\
**Chartagon in a minute.** Whoever holds the most posts at the end wins.
- **Land** your first marker on an empty harbor.
- Each turn, **place** a marker on an empty post in reach of any of yours: one path away, two if you pass an empty \
forest or plain, three if you pass two empty plains. Nothing passes a mountain or a marker.
- Markers joined by paths are a **group**. A group with no harbor of its own and no **gap** (an empty post beside it) is \
**scattered**: it leaves the island. So connect every group to a harbor.
- Once a game, in place of a move: the **life boat** takes you to any empty harbor, if you hold one, and the \
**match** charms an opponent's marker next to one of yours: it turns to your color.
- If you cannot place, play a card or pass. The game ends when the island is full or nobody goes on.
-# Chartagon is a game by Pär Nyström. This bot is unofficial.";

pub const RULES_ALT: &str = "Reach: a marker reaches three paths far past two empty plains, two paths past one empty \
forest, and onto a mountain but never past it. Scatter: two gold markers have no harbor and one empty neighbor. \
Blue takes that post, and both gold markers leave the island.";

pub const EXPORTED: &str = "Here is the record. `chartagon replay` can show it.";

/// The commands that everybody needs in full, and the others by name.
pub fn help() -> String {
    let first = [
        "game new",
        "move",
        "card boat",
        "card match",
        "pass",
        "game resign",
        "board",
        "rules",
        "games",
        "plan",
        "undo",
        "away",
        "settings",
    ];
    let (common, rare): (Vec<_>, Vec<_>) =
        Command::listed().partition(|(command, _)| first.contains(&command.path));
    let common: String = common
        .iter()
        .map(|(command, help)| format!("`/{}` {help}\n", command.path))
        .collect();
    let rare: Vec<String> = rare
        .iter()
        .map(|(command, _)| format!("`/{}`", command.path))
        .collect();
    format!(
        "Open a game with `/game new`. After that, the buttons do nearly everything.\n{common}Also: {}",
        rare.join(", ")
    )
}
