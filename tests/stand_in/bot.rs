use std::fs::{self, File};
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};

use tempfile::TempDir;

use super::{Discord, TOKEN};

/// The real binary, in a folder of its own, with only the stand-in to talk to.
pub struct Bot {
    folder: TempDir,
    pub url: String,
    process: Option<Child>,
}

impl Bot {
    /// Not started yet. `config` is the text of its `config.toml`.
    pub fn new(discord: &Discord, config: &str) -> Self {
        let folder = tempfile::tempdir().unwrap();
        // Filling the stock would take the processor from other tests.
        let stock = if config.contains("island_stock") {
            ""
        } else {
            "\nisland_stock = 0"
        };
        fs::write(
            folder.path().join("config.toml"),
            format!("{config}{stock}"),
        )
        .unwrap();
        Self {
            folder,
            url: discord.url(),
            process: None,
        }
    }

    pub fn running(discord: &Discord) -> Self {
        let mut bot = Self::new(discord, "");
        bot.start(discord);
        bot
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub fn command(&self, args: &[&str]) -> Command {
        // Another build, for a benchmark side by side.
        let other = std::env::var_os("BOT");
        let mut command = Command::new(other.unwrap_or(env!("CARGO_BIN_EXE_chartagon").into()));
        command
            .args(args)
            .current_dir(self.folder.path())
            .stdin(Stdio::null());
        command
            .env_clear()
            .env("CHARTAGON_API_URL", &self.url)
            .env("DISCORD_TOKEN", format!(" Bot {TOKEN} "));
        command
    }

    pub fn spawn(&mut self) {
        let log = File::options()
            .create(true)
            .append(true)
            .open(self.path("log"))
            .unwrap();
        // With this signal ignored, a limit on file size acts like a full disk.
        let bot = self.command(&["run"]);
        let mut shell = Command::new("/bin/sh");
        shell
            .args(["-c", "umask 022; trap '' XFSZ; exec \"$0\" run"])
            .arg(bot.get_program())
            .current_dir(self.folder.path());
        shell
            .env_clear()
            .envs(bot.get_envs().map(|(name, value)| (name, value.unwrap())));
        self.process = Some(shell.stdin(Stdio::null()).stderr(log).spawn().unwrap());
    }

    /// Returns once it is connected.
    pub fn start(&mut self, discord: &Discord) {
        let logins = discord.world().logins;
        self.spawn();
        discord.wait("the bot", |world| {
            (world.logins > logins && !world.commands.is_empty()).then_some(())
        });
    }

    /// Runs a command in its folder. Returns the exit code and all that it printed.
    pub fn cli(&self, args: &[&str]) -> (i32, String) {
        let output = self.command(args).output().unwrap();
        (
            output.status.code().unwrap(),
            String::from_utf8([output.stdout, output.stderr].concat()).unwrap(),
        )
    }

    pub fn pid(&self) -> u32 {
        self.process.as_ref().unwrap().id()
    }

    pub fn kill(&mut self) {
        if let Some(mut process) = self.process.take() {
            process.kill().unwrap();
            process.wait().unwrap();
        }
    }

    /// Waits for it to end by itself.
    pub fn exit_code(&mut self) -> Option<i32> {
        self.process.take().unwrap().wait().unwrap().code()
    }

    pub fn log(&self) -> String {
        fs::read_to_string(self.path("log")).unwrap_or_default()
    }
}

impl Drop for Bot {
    fn drop(&mut self) {
        self.kill();
        let log = self.log();
        if std::thread::panicking() {
            eprintln!(
                "{}",
                log.lines().rev().take(30).collect::<Vec<_>>().join("\n")
            );
        } else {
            assert!(
                !log.contains("SECRET") && !log.contains("panicked"),
                "{log}"
            );
        }
    }
}
