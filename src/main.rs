/// Pictures come and go among sled's long-lived pages, which fragments glibc's heap under load.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> std::process::ExitCode {
    chartagon::main()
}
