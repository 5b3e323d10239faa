//! What has happened at a table. News that has been overtaken gives no line.

use super::subject::Subject;
use crate::play::delivery::News;
use crate::play::table::{By, Event, Invitation, Offer, Waiting};
use crate::play::{ChairId, UserId};
use crate::rules::Move;
use crate::view::{Text, say, turn};

pub fn line(subject: &Subject, news: &News) -> Option<Text> {
    let language = subject.language;
    match news {
        News::Event(event) => of_event(subject, event),
        News::InThread => Some(say!(
            language,
            news_in_thread,
            subject.address(subject.table.seats().all())
        )),
        News::NoThread => Some(say!(language, news_no_thread)),
        News::Unparked => Some(say!(language, news_unparked)),
        News::SetBack => Some(say!(language, news_set_back)),
        News::Found(who) => Some(say!(language, news_found, subject.naming.address(*who))),
        News::Reopened | News::Bounced(_) => None,
    }
}

pub fn of_event(subject: &Subject, event: &Event) -> Option<Text> {
    let Subject {
        language,
        table,
        naming,
        ..
    } = *subject;
    let seats = table.seats();
    let running = table.running().ok();
    let waiting = |state: Waiting| running.filter(|running| running.waiting == state);
    Some(match *event {
        Event::Opened { by } => say!(language, news_opened, naming.bold(by)),
        Event::Rematch { by } => say!(language, news_rematch, naming.bold(by)),
        Event::Changed { by } => say!(language, news_changed, naming.bold(by)),
        Event::Agreed { who } => say!(language, news_accepted, naming.bold(who)),
        Event::Joined { who } => say!(language, news_joined, naming.bold(who)),
        Event::ComputerJoined { level } => {
            say!(language, news_computer_joined, language.level(level))
        }
        Event::Left { who } => say!(language, news_left, naming.bold(who)),
        Event::Invited { invitation: id } => invitation(
            subject,
            seats.invitations.iter().find(|open| open.id == id)?,
        )?,
        Event::Declined { who } => say!(language, news_declined, naming.bold(who)),
        Event::Teamed { chair, who } => {
            let mate = seats
                .chair(seats.find(chair)?)
                .people
                .iter()
                .find(|&&mate| mate != who)?;
            say!(language, news_teamed, naming.bold(who), naming.bold(*mate))
        }
        Event::HandedOver {
            chair,
            ref from,
            by,
        } => handed_over(subject, chair, from, by)?,
        Event::Started => {
            let island = Text::name(table.game()?.map().name()).bold();
            say!(language, news_started, island)
        }
        Event::Moved { index, by } => moved(subject, index, by)?,
        Event::Swapped { by } => swapped(subject, by)?,
        Event::SwapUndone { chair, later } => {
            say!(language, news_swap_undone, subject.chair(chair)?, later)
        }
        Event::FilledIn => {
            let board = subject.board()?;
            let from = board.game.foregone_from()?;
            say!(language, news_filled_in, board.gains(from)?).then(board.upsets(from))
        }
        Event::Finishing => say!(language, news_finishing),
        Event::Undone {
            chair,
            played,
            later,
            ..
        } => say!(
            language,
            news_undone,
            subject.chair(chair)?,
            turn::notation(language, played),
            later
        ),
        Event::Voted { motion, who } => {
            let vote = running?.vote(motion)?;
            let is_maker = seats.seat_of(who).ok() == seats.find(*vote.ayes.first()?);
            subject.vote(vote, naming.bold(who), is_maker)?
        }
        Event::Opposed { who } => say!(language, news_opposed, naming.bold(who)),
        Event::Called { .. } => return None,
        Event::Reminder => waiting(Waiting::Player).map(|_| say!(language, news_reminder))?,
        // How the table stands shows these.
        Event::Overdue | Event::FellAsleep => return None,
        Event::MoreTime { by } => say!(language, news_more_time, naming.bold(by)),
        Event::KeptSeat { chair } => say!(
            language,
            news_kept_seat,
            subject.address([seats.find(chair)?])
        ),
        Event::Expiring => {
            let idle = waiting(Waiting::Anyone).or(waiting(Waiting::Others))?;
            let players = idle
                .game
                .position()
                .remaining()
                .filter(|&seat| !seats.chair(seat).people.is_empty());
            say!(
                language,
                news_expiring,
                subject.address(players),
                idle.clock.deadline()?
            )
        }
        Event::Away {
            who,
            until: Some(until),
        } => say!(language, news_away, naming.bold(who), until),
        Event::Away { who, until: None } | Event::Back { who } => {
            say!(language, news_back, naming.bold(who))
        }
        Event::Expired if table.game().is_some() => say!(language, news_game_expired),
        Event::Expired => say!(language, news_lobby_expired),
        Event::Adjourned { by: Some(by) } => say!(language, news_adjourned, naming.bold(by)),
        Event::Adjourned { by: None } => {
            say!(language, news_adjourned, say!(language, news_the_organiser))
        }
        Event::Cancelled { by: Some(by) } => say!(language, news_cancelled_by, naming.bold(by)),
        Event::Cancelled { by: None } => say!(language, news_cancelled),
        Event::MovedUp { who, level } => {
            say!(language, news_moved_up, naming.bold(who), level.number())
        }
        Event::RatingsUnreadable => say!(language, news_ratings_unreadable),
    })
}

/// The lobby itself shows the other kinds.
pub fn invitation(subject: &Subject, invitation: &Invitation) -> Option<Text> {
    let language = subject.language;
    let guest = subject.naming.address(invitation.guest);
    let owner = subject.chair(invitation.offer.chair()?)?;
    let (question, is_imposed) = match invitation.offer {
        Offer::Seat | Offer::Rematch { .. } => return None,
        Offer::Team { .. } => return Some(say!(language, news_offer_team, guest, owner)),
        Offer::Takeover { by: None, .. } => {
            (say!(language, news_offer_takeover, guest, owner), false)
        }
        Offer::Takeover {
            by: Some(by),
            for_absence,
            ..
        } => {
            let by = subject.naming.bold(by);
            (
                say!(language, news_offer_takeover_by, guest, by, owner),
                !for_absence,
            )
        }
    };
    let forfeits = !is_imposed
        && subject
            .table
            .running()
            .is_ok_and(|running| !running.is_first_round());
    Some(if forfeits {
        question.then(say!(language, news_offer_rated))
    } else {
        question
    })
}

fn handed_over(
    subject: &Subject,
    chair: ChairId,
    from: &[UserId],
    by: Option<UserId>,
) -> Option<Text> {
    let language = subject.language;
    let heir = subject.chair(chair)?;
    let former = from
        .first()
        .map_or(say!(language, news_the_computer), |&first| {
            subject.naming.bold(first)
        });
    Some(match by {
        Some(by) => say!(
            language,
            news_handed_over_by,
            heir,
            former,
            subject.naming.bold(by)
        ),
        None => say!(language, news_handed_over, heir, former),
    })
}

fn swapped(subject: &Subject, by: By) -> Option<Text> {
    let language = subject.language;
    let story = subject.board()?.swap_story(|seat| subject.name(seat))?;
    Some(if by == By::Clock {
        say!(language, news_stood_in, story)
    } else {
        story
    })
}

fn moved(subject: &Subject, index: usize, by: By) -> Option<Text> {
    let language = subject.language;
    let turn = subject.table.game()?.turns().get(index)?;
    let story = subject.board()?.story(index, |seat| subject.name(seat));
    Some(match by {
        By::Plan => say!(language, news_planned, story),
        By::Force => say!(language, news_forced, story),
        By::Clock if matches!(turn.played, Move::Resign(_)) => {
            say!(language, news_out_of_time, story)
        }
        By::Clock => say!(language, news_stood_in, story),
        // Only what is worth a look, so that a whole ending fits one message.
        By::Finisher if turn.played.card().is_none() && turn.scattered.is_empty() => return None,
        By::Player | By::Finisher | By::Filler => story,
    })
}
