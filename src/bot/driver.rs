//! The one driver of background jobs.

use crate::app::{Job, Lane, Outgoing, Save, SendResult, Work};
use crate::play::Shard;
use crate::play::access::{Access, Doubt, Inquiry, Layouts, Membership};

/// The steps that a job is made of.
pub trait FrontEnd {
    async fn send(&mut self, outgoing: Outgoing) -> SendResult;

    /// `None` if it is dropped.
    async fn compute(&mut self, lane: Lane, work: Work) -> Option<Job>;

    fn layouts(&self) -> Layouts;

    async fn look_up(&mut self, inquiry: Inquiry) -> Membership;

    async fn save(&mut self, save: Save);

    fn ask_for_heartbeat(&self, shard: Shard);
}

pub async fn drive(front_end: &mut impl FrontEnd, mut job: Job) {
    loop {
        job = match job {
            Job::Send(outgoing, then) => then(front_end.send(*outgoing).await),
            Job::Compute(lane, work) => match front_end.compute(lane, work).await {
                Some(next) => next,
                None => return,
            },
            Job::LookUp(users, room, then) => {
                let mut access = Access::new(front_end.layouts(), Vec::new());
                for user in users {
                    while let Err(Doubt::Ask(inquiry)) = access.sees(user, room) {
                        access.learn(inquiry, front_end.look_up(inquiry).await);
                    }
                }
                then(access)
            }
            Job::Save(save) => return front_end.save(save).await,
            Job::Heartbeat(shard) => return front_end.ask_for_heartbeat(shard),
        };
    }
}
