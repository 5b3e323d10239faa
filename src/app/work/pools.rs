use rayon::{ThreadPool, ThreadPoolBuilder};

/// Somebody is waiting for an island or a review, so those do not queue behind moves.
pub struct Pools {
    pub moves: ThreadPool,
    pub requests: ThreadPool,
}

impl Pools {
    pub fn new() -> std::io::Result<Self> {
        let threads =
            std::thread::available_parallelism().map_or(1, |cores| (cores.get() / 2).clamp(1, 4));
        let pool = || {
            let builder = ThreadPoolBuilder::new().num_threads(threads);
            builder
                .start_handler(|_| lower_priority())
                .build()
                .map_err(std::io::Error::other)
        };
        Ok(Self {
            moves: pool()?,
            requests: pool()?,
        })
    }
}

/// Lets commands have the processor first. Only Linux can do this for a single thread.
fn lower_priority() {
    #[cfg(target_os = "linux")]
    let _ = rustix::process::nice(5);
}
