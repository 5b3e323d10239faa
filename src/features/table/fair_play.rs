//! While somebody plays a rated game, the computer neither plays nor advises them on its island.

use crate::app::{Context, Error, listed};
use crate::island::resembles;
use crate::play::table::{Act, Motion, Table};
use crate::play::{Refusal, TableId, UserId};
use crate::rules::{Game, Map, Move};
use crate::store::{Index, TableRecord, Transaction};

/// Refuses if `user` is still in a rated game, other than `except`, whose table and game match.
fn refuse_if_rated(
    tx: &Transaction,
    user: UserId,
    except: Option<TableId>,
    matches: impl Fn(&Table, &Game) -> bool,
) -> Result<(), Error> {
    for TableRecord { table, .. } in listed(tx, Index::Playing(user))? {
        if Some(table.id) != except
            && let Ok(running) = table.running()
            && running.rated
            && running.playing_seat(user).is_ok()
            && matches(&table, &running.game)
        {
            return Err(Refusal::IslandInPlay.into());
        }
    }
    Ok(())
}

/// Whether `act` can make the computer play at `table`, which shows its effect.
fn engages_computer(act: &Act, table: &Table) -> bool {
    match act {
        Act::Finish
        | Act::Vote {
            motion: Motion::Finish,
            agrees: true,
        } => true,
        Act::Substitute { heir, .. } => heir.is_none(),
        Act::Play(Move::Resign(_))
        | Act::Leave
        | Act::Decline(_)
        | Act::Cancel
        | Act::Vote { .. }
        | Act::Snooze => false,
        _ => table.seats().computers() > 0,
    }
}

/// After `user` has done `act` at `table`.
pub fn check_act(tx: &Transaction, user: UserId, act: &Act, table: &Table) -> Result<(), Error> {
    if !engages_computer(act, table) {
        return Ok(());
    }
    refuse_if_rated(tx, user, Some(table.id), |rated, game| {
        match table.island() {
            Some(map) => resembles(map, game.map()),
            // Its island has yet to be made.
            None => {
                let order =
                    |table: &Table, players| table.settings.island_order(players, table.seed).kind;
                table.settings.seed == Some(rated.seed)
                    && order(table, table.settings.players) == order(rated, game.setup().players)
            }
        }
    })
}

/// For a hint, a review, or practice on an island that has been played.
pub fn check_advice(cx: &Context, map: &Map) -> Result<(), Error> {
    refuse_if_rated(cx.tx, cx.user(), None, |_, game| resembles(map, game.map()))
}
