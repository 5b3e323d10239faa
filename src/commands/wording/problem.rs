//! Refusals. Each says what is wrong, and what to do instead.

use super::{bold, clip, escape, list, span, when};
use crate::commands::{Kind, Param, Problem};
use crate::play::{Chair, Plan, Refusal};
use crate::rules::{Card, Illegal, Move, SetupError};
use crate::store::StoreError;

pub fn problem(problem: &Problem) -> String {
    match problem {
        Problem::Refused(reason) => refusal(reason),
        Problem::Store(StoreError::Damaged { .. }) => "This game's saved record is damaged, so nothing was changed. Whoever hosts the bot can restore it from a backup, or `/game new` starts another.".into(),
        Problem::Store(_) => "I could not save that, so do not count on it. Look at `/board` in a minute, and tell whoever hosts the bot if this goes on.".into(),
        Problem::MissingOption(param) => format!("This needs the option `{}`: {}.", param.name, lowered(param.help)),
        Problem::BadOption(param, given) => format!("The option `{}` takes {}, not {}.", param.name, expected(param), quote(given)),
        Problem::BadPost(given) => format!("{} is not a post. Give its number on the board, like `12`, or press **Move**.", quote(given)),
        Problem::BadMap(error) => format!("I cannot use that map: {}.", escape(&error.to_string())),
        Problem::LongPlan => format!("A plan holds up to {} posts. Leave some out.", Plan::LIMIT),
        Problem::NestedThread => "A thread cannot hold threads. Do that in its channel.".into(),
        Problem::LeagueNeedsPace => "A league needs a `pace`, or one absent player would stop the season. Try `2d`.".into(),
        Problem::Download => "I could not download that file. Please attach it again.".into(),
        Problem::Conflict(a, b) => format!("`{a}` and `{b}` do not go together. Leave one of them out."),
        Problem::Withheld(missing) => format!(
            "I lack {} here. Ask someone who manages this channel to allow that, or play in another one.",
            list(missing.iter().map(|permission| format!("**{permission}**")), "and"),
        ),
        Problem::BotInvited => "Bots cannot play. Choose a person, or use the `computer` option.".into(),
        Problem::TooManyInvited => "You, an opponent and the computer make three. Add `players:3`.".into(),
        Problem::NotInServer => "Games are played in a server's channels. Try this there.".into(),
        Problem::Unknown => "I do not know that command or button. `/help` lists what I can do.".into(),
        Problem::Crashed => "Something went wrong on my side. `/board` shows how the game stands.".into(),
    }
}

fn lowered(help: &str) -> String {
    help.split_at_checked(1)
        .map(|(first, rest)| first.to_lowercase() + rest)
        .unwrap_or_default()
}

fn quote(given: &str) -> String {
    format!("“{}”", escape(&clip(given, 40)))
}

fn expected(param: &Param) -> String {
    match param.kind {
        Kind::Choice(choices) => list(choices, "or"),
        Kind::Integer(least, most) => format!("a whole number from {least} to {most}"),
        Kind::Flag => "true or false".into(),
        Kind::User => "a member".into(),
        Kind::File => "a file".into(),
        Kind::Text(form) => form.into(),
        Kind::Suggested => format!("something {}", lowered(param.help)),
    }
}

fn refusal(refusal: &Refusal) -> String {
    match refusal {
        Refusal::NoGame => "There is no game here. `/game new` opens one, and `/games` lists yours.".into(),
        Refusal::ChannelTaken => "There is already a game here; `/board` shows it. Add `thread:true` to play beside it, or end it with `/game cancel`.".into(),
        Refusal::NotStarted => "The game has not started. Take a seat with `/game join`, or begin with `/game start`.".into(),
        Refusal::AlreadyStarted => "The game has already started. `/board` shows it, and a player can leave it with `/game resign`.".into(),
        Refusal::Over => "That game is over. Open another with `/game new`.".into(),
        Refusal::StillRunning => "That has to wait until the game is over. `/profile` has your earlier games.".into(),
        Refusal::AlreadySeated => "You already have a seat. The game starts when the table is full, or with `/game start`.".into(),
        Refusal::NotSeated => "You have no seat in this game. You can watch with `/board`, or open your own in another channel.".into(),
        Refusal::SeatReserved(guest) => format!("The last seat is kept for {}. You can open your own game in another channel.", bold(&guest.name)),
        Refusal::TooFewPlayers => "A game needs two players. Wait for someone to join, or use `/game add-computer`.".into(),
        Refusal::GuestIsSeated(guest) => format!("{} already has a seat. Invite someone else.", bold(&guest.name)),
        Refusal::TeamFull => format!("A seat holds {} people, open invitations included. They can join another team.", Chair::TEAM_LIMIT),
        Refusal::WhichSeat => "Say which `seat`, by its color. It has to be one that is still in the game, and not the computer's already.".into(),
        Refusal::NotYourSeat => "That takes the seat's own player or a server manager. The other players can do it once that seat has missed a deadline.".into(),
        Refusal::LastPerson => "A game needs a person in it. Name a `member`, or use `/game cancel`.".into(),
        Refusal::AlreadyPlaying => "You are in this game already. `/board` shows it.".into(),
        Refusal::Absent => "It is not your turn, and I have you down as absent. Press **I'm back**, or use `/game join`.".into(),
        Refusal::JustMove => "It is your turn: press **Move**.".into(),
        Refusal::NotAsked => "That does not affect you, so it is up to the others.".into(),
        Refusal::StillContested => "Some posts can still be reached by more than one player. I will offer this once none can.".into(),
        Refusal::Finishing => "The computer is finishing this game. The result follows shortly.".into(),
        Refusal::NothingToUndo => "You have not moved yet, so there is nothing to take back.".into(),
        Refusal::ResignationStands => "Somebody has resigned since your move, and that cannot be taken back.".into(),
        Refusal::AwayTooLong(most) => format!("You have {} of absence left this year. `/game substitute` can hand a seat over.", span(*most)),
        Refusal::UserIsBusy(most) => format!("You are in {most} games, which is the limit. Finish one first; `/games` lists them."),
        Refusal::ServerIsBusy(most) => format!("This server has {most} open games, which is the limit. Join one, or wait for one to end."),
        Refusal::TooFast(until) => format!("That is a lot at once. Try again {}.", when(*until)),
        Refusal::AwaitingRematch => "This is a rematch. It starts when all its players have pressed **Accept**.".into(),
        Refusal::NoLeague => "No league is running here. `/league new` opens one.".into(),
        Refusal::LeagueRunning => "This channel has a league already; `/league standings` shows it. Use another channel.".into(),
        Refusal::LeagueGame => "League games are played alone. `/game substitute` hands a seat over, which forfeits it.".into(),
        Refusal::NotInLeague => "That player is not in this league. `/league standings` shows who is.".into(),
        Refusal::NoLeagueGame => "That player has no running game in this round. `/league standings` lists the games.".into(),
        Refusal::SignUpClosed => "The season has started. `/league standings` shows it.".into(),
        Refusal::AlreadySignedUp => "You are signed up already. I will ping you when your first game starts.".into(),
        Refusal::SmallField => "A league needs three people. Wait for more to sign up.".into(),
        Refusal::NotOrganiser(who) => format!("Only {} or a server manager can do that.", bold(&who.name)),
        Refusal::NotAway => "You are not away. `/away for:3 days` pauses your clocks.".into(),
        Refusal::NotHost(host) => format!("Only {} or a server manager can close this lobby. To give up a seat, use `/game leave`.", bold(&host.name)),
        Refusal::AlreadyAgreed => "You have already agreed. It is up to the others now.".into(),
        Refusal::NotYourTurn(name) => format!("It is {}'s turn. I will ping you when it is yours.", bold(name)),
        Refusal::Resigned => "You have resigned from this game. You can still watch with `/board`.".into(),
        Refusal::Illegal { reason, wanted, legal } => format!("{}. {}", illegal(*reason), instead(*reason, *wanted, legal)),
        Refusal::Setup(error @ SetupError::Harbors { .. }) => format!("{error}. Use fewer players or another map."),
        Refusal::Setup(error) => format!("That will not work: {error}."),
        Refusal::Stale => "The game has moved on since then, so that changed nothing. `/board` shows how it stands now.".into(),
        Refusal::Repeated => "That has already been counted. `/board` shows how the game stands.".into(),
    }
}

fn illegal(reason: Illegal) -> String {
    match reason {
        Illegal::NoSuchPost(post) => format!("This island has no post {post}"),
        Illegal::MustLand(post) => {
            format!("{post} is not a harbor, and your first marker lands on one")
        }
        Illegal::NoCard(card) => format!("You have no {card} card to play"),
        Illegal::NoHomeHarbor => {
            "The life boat sets out from a harbor of yours, and you hold none".into()
        }
        Illegal::MustPlace => "You may only pass when you cannot place a marker".into(),
        other => other.to_string(),
    }
}

fn instead(reason: Illegal, wanted: Move, legal: &[Move]) -> String {
    let with = |card: Option<Card>| {
        legal
            .iter()
            .filter(move |legal| legal.card() == card)
            .filter_map(|legal| legal.post())
    };
    let card = wanted
        .card()
        .filter(|&card| with(Some(card)).next().is_some());
    let options = |joint: &str| list(with(card), joint);
    match card {
        _ if legal.is_empty() => "`/board` shows the posts.".into(),
        Some(Card::Boat) => format!("The boat can go to {}.", options("or")),
        Some(Card::Match) => format!("You can charm {}.", options("or")),
        None if legal.contains(&Move::Pass) => {
            "You cannot place a marker now: press **Move** to play a card, or `/pass`.".into()
        }
        None if matches!(reason, Illegal::MustLand(_)) => {
            format!("You can land at {}.", options("or"))
        }
        None => format!("You can reach {}.", options("and")),
    }
}
