fn main() -> std::process::ExitCode {
    chartagon::main()
}
