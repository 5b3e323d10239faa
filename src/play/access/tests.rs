use std::sync::Arc;

use proptest::prelude::*;

use super::layout::{MANAGE_THREADS, VIEW};
use super::*;
use crate::play::{ChannelId, Place, RoleId, ServerId, UserId};

const SERVER: ServerId = ServerId(1);
const EVERYONE: Holder = Holder::Role(RoleId(1));
const ANN: UserId = UserId(2);

fn room(channel: u64) -> Room {
    Place {
        server: Some(SERVER),
        channel: ChannelId(channel),
    }
    .into()
}

fn view(holder: Holder, allowed: bool) -> Overwrite {
    Overwrite {
        holder,
        allow: VIEW * u64::from(allowed),
        deny: VIEW * u64::from(!allowed),
    }
}

/// Channels 10, 11 and so on. Roles 2 and 3 have no permission, 4 manages threads, and 5 all.
fn access(everyone: u64, channels: &[&[Overwrite]]) -> Access {
    let roles = [everyone, 0, 0, MANAGE_THREADS, 1 << 3];
    let layout = Layout {
        pinned: Default::default(),
        forums: Default::default(),
        is_community: false,
        voice: Default::default(),
        deleted: Default::default(),
        server: SERVER,
        owner: Some(UserId(9)),
        roles: (1..).map(RoleId).zip(roles).collect(),
        channels: (10..)
            .map(ChannelId)
            .zip(channels.iter().map(|own| own.to_vec()))
            .collect(),
        threads: [(
            ChannelId(21),
            Room {
                parent: Some(ChannelId(10)),
                ..room(21)
            },
        )]
        .into(),
    };
    Access::new(Arc::new([(SERVER, Arc::new(layout))].into()), Vec::new())
}

fn sight(access: &Access, user: UserId, roles: &[u64], room: Room) -> Result<bool, Doubt> {
    access.sees_as(
        user,
        &Membership::Member(roles.iter().copied().map(RoleId).collect()),
        room,
    )
}

#[test]
fn overwrites_count_in_discord_s_order() {
    let [two, three, deleted] = [2, 3, 8].map(|role| Holder::Role(RoleId(role)));
    let closed = view(EVERYONE, false);
    for (overwrites, roles, sees) in [
        (&[][..], &[][..], true),
        (&[closed], &[2], false),
        (&[closed], &[5], true),
        (&[view(two, true), closed], &[2], true),
        (&[view(two, true), closed], &[], false),
        (&[view(deleted, true), closed], &[8], false),
        (&[view(two, true), view(three, false)], &[2, 3], true),
        (
            &[view(Holder::Member(ANN), false), view(two, true)],
            &[2],
            false,
        ),
        (
            &[view(Holder::Member(ANN), true), view(two, false)],
            &[2],
            true,
        ),
    ] {
        let access = access(VIEW, &[overwrites]);
        for room in [room(10), room(21)] {
            assert_eq!(
                sight(&access, ANN, roles, room),
                Ok(sees),
                "{overwrites:?} {roles:?}"
            );
            assert_eq!(sight(&access, UserId(9), &[], room), Ok(true));
        }
    }
    assert_eq!(
        sight(&access(VIEW, &[]), ANN, &[], room(10)),
        Err(Doubt::Unknown)
    );
}

#[test]
fn a_private_thread_takes_membership_or_a_moderator() {
    let thread = Room {
        parent: Some(ChannelId(10)),
        private: true,
        ..room(20)
    };
    let inquiry = Inquiry::Thread(ChannelId(20), ANN);
    assert_eq!(
        sight(&access(VIEW, &[&[]]), ANN, &[], thread),
        Err(Doubt::Ask(inquiry))
    );
    assert_eq!(sight(&access(VIEW, &[&[]]), ANN, &[4], thread), Ok(true));
    for (everyone, answer, expected) in [
        (VIEW, Membership::Member(Vec::new()), Ok(true)),
        (0, Membership::Member(Vec::new()), Ok(false)),
        (VIEW, Membership::Outsider, Ok(false)),
        (VIEW, Membership::Unknown, Err(Doubt::Unknown)),
    ] {
        let mut access = access(everyone, &[&[]]);
        access.learn(inquiry, answer);
        assert_eq!(sight(&access, ANN, &[], thread), expected);
    }
}

fn overwrites() -> impl Strategy<Value = Vec<Overwrite>> {
    let holders = [
        EVERYONE,
        Holder::Role(RoleId(2)),
        Holder::Role(RoleId(3)),
        Holder::Member(ANN),
    ];
    any::<[Option<bool>; 4]>().prop_map(move |set| {
        holders
            .iter()
            .zip(set)
            .filter_map(|(&holder, allowed)| Some(view(holder, allowed?)))
            .collect()
    })
}

proptest! {
    #![proptest_config(crate::rules::testing::seeded(2000))]
    #[test]
    fn posting_shows_nobody_what_they_could_not_see(there in overwrites(), here in overwrites(), everyone in 0..2_u64) {
        let access = access(everyone * VIEW, &[&there, &here, &there]);
        prop_assert!(access.may_post(room(10), room(12)));
        for roles in [&[][..], &[2], &[3], &[2, 3]] {
            for user in [ANN, UserId(7)] {
                let [sees_there, sees_here] = [10, 11].map(|channel| sight(&access, user, roles, room(channel)) == Ok(true));
                prop_assert!(sees_there || !sees_here || !access.may_post(room(10), room(11)));
            }
        }
    }
}
