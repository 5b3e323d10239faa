//! Why the game says no.

use super::naming::Naming;
use super::text::Text;
use super::{Language, say};
use crate::play::table::{Chair, Plan};
use crate::play::{Blocklist, Refusal, SavedMap, ServerSettings};
use crate::rules::{Card, Illegal, Move, Obstacle, Setup, SetupError};

pub fn refusal(naming: Naming, refusal: &Refusal) -> Text {
    let language = naming.language;
    match *refusal {
        Refusal::NoGame => say!(language, no_game),
        Refusal::ChannelTaken => say!(language, channel_taken),
        Refusal::NotStarted => say!(language, not_started),
        Refusal::AlreadyStarted => say!(language, already_started),
        Refusal::Over => say!(language, over),
        Refusal::StillRunning => say!(language, still_running),
        Refusal::AlreadySeated => say!(language, already_seated),
        Refusal::NotSeated => say!(language, not_seated),
        Refusal::TooFewPlayers => say!(language, too_few_players),
        Refusal::NotInvited => say!(language, not_invited),
        Refusal::CannotInvite(user) => say!(language, cannot_invite, naming.bold(user)),
        Refusal::NoSeatForYou => say!(language, no_seat_for_you),
        Refusal::Blocked(user) => say!(language, block_stands, naming.bold(user)),
        Refusal::BlocksSelf => say!(language, block_self),
        Refusal::TooManyBlocks => say!(language, too_many_blocks, Blocklist::LIMIT),
        Refusal::NotForThisChannel => say!(language, not_for_this_channel),
        Refusal::CannotFollow => say!(language, cannot_follow),
        Refusal::MoreOpen => say!(language, more_open),
        Refusal::CannotTell => say!(language, cannot_tell),
        Refusal::UnseenTerms(_) => say!(language, unseen_terms),
        Refusal::Elsewhere(ref channels) => say!(
            language,
            problem_elsewhere,
            language.or(channels.iter().copied())
        ),
        Refusal::NoChannelLeft => say!(language, no_channel_left),
        Refusal::NoSuchSeat => say!(language, no_such_seat),
        Refusal::WhichSeat => say!(language, which_seat),
        Refusal::NotYourSeat => say!(language, not_your_seat),
        Refusal::LastPerson => say!(language, last_person),
        Refusal::AlreadyPlaying => say!(language, already_playing),
        Refusal::Absent => say!(language, absent),
        Refusal::JustMove => say!(language, just_move),
        Refusal::NotAsked => say!(language, not_asked),
        Refusal::StillContested => say!(language, still_contested),
        Refusal::Finishing => say!(language, finishing),
        Refusal::NothingToUndo => say!(language, nothing_to_undo),
        Refusal::ResignationStands => say!(language, resignation_stands),
        Refusal::OwnGame => say!(language, own_game),
        Refusal::IslandInPlay => say!(language, island_in_play),
        Refusal::SwapNeedsTwo => say!(language, problem_swap_needs_two),
        Refusal::HeadStartTooLarge(posts) => say!(language, problem_head_start_too_large, posts),
        Refusal::HeadStartUnclaimed => say!(language, head_start_unclaimed),
        Refusal::NoSwap => say!(language, no_swap),
        Refusal::SwapOutOfTime => say!(language, swap_out_of_time),
        Refusal::SwapStands => say!(language, swap_stands),
        Refusal::NotAway => say!(language, not_away),
        Refusal::AwaitingRematch => say!(language, awaiting_rematch),
        Refusal::NotInServer => say!(language, not_in_server),
        Refusal::NoLeague => say!(language, no_league),
        Refusal::EarlierLeague => say!(language, earlier_league),
        Refusal::LeagueRunning => say!(language, league_running),
        Refusal::LeagueGame => say!(language, league_game),
        Refusal::NotInLeague => say!(language, not_in_league),
        Refusal::NoLeagueGame => say!(language, no_league_game),
        Refusal::SignUpClosed => say!(language, sign_up_closed),
        Refusal::AlreadySignedUp => say!(language, already_signed_up),
        Refusal::SmallField => say!(language, small_field),
        Refusal::AlreadyAgreed => say!(language, already_agreed),
        Refusal::Resigned => say!(language, resigned),
        Refusal::PuzzleGone => say!(language, puzzle_gone),

        Refusal::NoHint => say!(language, hint_refused),
        Refusal::NotManager => say!(language, not_manager),
        Refusal::NotWaiting => say!(language, not_waiting),
        Refusal::TooManyChannels => {
            say!(language, too_many_channels, ServerSettings::CHANNEL_LIMIT)
        }
        Refusal::LastChannel => say!(language, last_channel),
        Refusal::NoPuzzleChannel => say!(language, no_puzzle_channel),
        Refusal::NoSuchMap(ref typed) => say!(language, no_such_map, Text::name(typed)),
        Refusal::MapGone => say!(language, map_gone),
        Refusal::MapNameTaken(ref name) => say!(language, map_name_taken, Text::name(name)),
        Refusal::TooManyMaps => say!(language, too_many_maps, SavedMap::LIMIT),
        Refusal::NotYourMap(owner) => say!(language, not_organiser, naming.bold(owner)),
        Refusal::Stale => say!(language, stale),
        Refusal::Repeated => say!(language, repeated),
        Refusal::SeatReserved(user) => say!(language, seat_reserved, naming.bold(user)),
        Refusal::GuestIsSeated(user) => say!(language, guest_is_seated, naming.bold(user)),
        Refusal::AlreadyInvited(user) => say!(language, already_invited, naming.bold(user)),
        Refusal::NotOrganiser(user) => say!(language, not_organiser, naming.bold(user)),
        Refusal::NotHost(user) => say!(language, not_host, naming.bold(user)),
        Refusal::NotYourTurn(ref mover) => say!(
            language,
            not_your_turn,
            Text::name(&naming.occupant(mover)).bold()
        ),
        Refusal::LongPlan => say!(language, long_plan, Plan::LIMIT),
        Refusal::TeamFull => say!(language, team_full, Chair::TEAM_LIMIT),
        Refusal::AwayTooLong(most) => say!(language, away_too_long, language.rough_span(most, 2)),
        Refusal::UserIsBusy(most) => say!(language, user_is_busy, most),
        Refusal::ServerIsBusy(most) => say!(language, server_is_busy, most),
        Refusal::TooFast(until) => say!(language, too_fast, until),
        Refusal::Illegal {
            reason,
            wanted,
            ref legal,
        } => illegal(language, reason).then(instead(language, reason, wanted, legal)),
        Refusal::Setup(SetupError::Players(count)) => say!(language, setup_players, count),
        Refusal::Setup(SetupError::HeadStart) => say!(language, no_such_seat),
        Refusal::Setup(SetupError::Markers) => say!(language, setup_markers, Setup::MARKER_LIMIT),
        Refusal::Setup(SetupError::Harbors { players, harbors }) => {
            say!(language, setup_harbors, players, harbors)
        }
    }
}

pub fn illegal(language: Language, reason: Illegal) -> Text {
    match reason {
        Illegal::GameOver => say!(language, over),
        Illegal::NoSuchSeat(_) => say!(language, not_seated),
        Illegal::AlreadyResigned(_) => say!(language, resigned),
        Illegal::NoSuchPost(post) => say!(language, illegal_post, post),
        Illegal::Occupied(post) => say!(language, illegal_occupied, post),
        Illegal::MustLand(post) => say!(language, illegal_must_land, post),
        Illegal::OutOfReach(post, Obstacle::Mountain(at)) => {
            say!(language, illegal_mountain, post, at)
        }
        Illegal::OutOfReach(post, Obstacle::Forest(at)) => say!(language, illegal_forest, post, at),
        Illegal::OutOfReach(post, Obstacle::Marker(at)) => {
            say!(language, illegal_blocked, post, at)
        }
        Illegal::OutOfReach(post, Obstacle::Distance(paths)) => {
            say!(language, illegal_distance, post, paths)
        }
        Illegal::OutOfReach(post, Obstacle::Water) => say!(language, illegal_water, post),
        Illegal::NoCard(Card::Boat) => say!(language, illegal_no_boat),
        Illegal::NoCard(Card::Match) => say!(language, illegal_no_match),
        Illegal::NoHomeHarbor => say!(language, illegal_no_home),
        Illegal::NotAHarbor(post) => say!(language, illegal_not_harbor, post),
        Illegal::NothingToCharm(post) => say!(language, illegal_nothing_to_charm, post),
        Illegal::TooFarToCharm(post) => say!(language, illegal_too_far, post),
        Illegal::MustPlace => say!(language, illegal_must_place),
    }
}

fn instead(language: Language, reason: Illegal, wanted: Move, legal: &[Move]) -> Text {
    let posts = |card: Option<Card>| {
        legal
            .iter()
            .filter(move |legal| legal.card() == card)
            .filter_map(|legal| legal.post())
    };
    let card = wanted
        .card()
        .filter(|&card| posts(Some(card)).next().is_some());
    match card {
        _ if legal.is_empty() => say!(language, instead_board),
        Some(Card::Boat) => say!(language, instead_boat, language.or(posts(card))),
        Some(Card::Match) => say!(language, instead_match, language.or(posts(card))),
        None if legal.contains(&Move::Pass) => say!(language, instead_card),
        None if matches!(reason, Illegal::MustLand(_)) => {
            say!(language, instead_land, language.or(posts(card)))
        }
        None => say!(language, instead_reach, language.and(posts(card))),
    }
}
