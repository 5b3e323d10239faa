use jiff::{SignedDuration, Timestamp};

/// What is not yet told. It is stored with the change that made it, so no crash can part them.
#[derive(Clone, Debug, PartialEq)]
pub struct Outbox<T> {
    pub waiting: Vec<Numbered<T>>,
    /// The number of the newest item. It never goes back.
    pub last: u64,
    pub failures: u32,
    pub retry: Option<Timestamp>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Numbered<T> {
    pub number: u64,
    pub item: T,
}

impl<T> Default for Outbox<T> {
    fn default() -> Self {
        Self {
            waiting: Vec::new(),
            last: 0,
            failures: 0,
            retry: None,
        }
    }
}

impl<T> Outbox<T> {
    pub fn push(&mut self, item: T) {
        self.last += 1;
        self.waiting.push(Numbered {
            number: self.last,
            item,
        });
    }

    pub fn items(&self) -> impl Iterator<Item = &T> + Clone {
        self.waiting.iter().map(|waiting| &waiting.item)
    }

    pub fn up_to(&self, last: u64) -> impl Iterator<Item = &T> {
        self.waiting
            .iter()
            .filter(move |waiting| waiting.number <= last)
            .map(|waiting| &waiting.item)
    }

    pub fn items_mut(&mut self) -> impl Iterator<Item = &mut T> {
        self.waiting.iter_mut().map(|waiting| &mut waiting.item)
    }

    pub fn first(&self) -> Option<&Numbered<T>> {
        self.waiting.first()
    }

    pub fn retain(&mut self, keep: impl Fn(&T) -> bool) {
        self.waiting.retain(|waiting| keep(&waiting.item));
    }

    pub fn due(&self) -> Option<Timestamp> {
        (!self.waiting.is_empty()).then(|| self.retry.unwrap_or(Timestamp::UNIX_EPOCH))
    }

    pub fn delivered(&mut self, up_to: u64) {
        self.waiting.retain(|waiting| waiting.number > up_to);
        self.reset_back_off();
    }

    /// For items that need not go in order.
    pub fn remove(&mut self, number: u64) {
        self.waiting.retain(|waiting| waiting.number != number);
        self.reset_back_off();
    }

    pub fn reset_back_off(&mut self) {
        self.failures = 0;
        self.retry = None;
    }

    pub fn retry_at(&mut self, at: Timestamp) {
        self.retry = Some(at);
    }

    /// Tries sooner, but never quickly again and again.
    pub fn retry_soon(&mut self, now: Timestamp) {
        let pause = SignedDuration::from_secs((1 << self.failures.min(10)) / 2 - 1);
        self.retry = self.retry.min(Some(now + pause.max(SignedDuration::ZERO)));
    }
}
