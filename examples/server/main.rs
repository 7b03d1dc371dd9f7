//! A server and two clients that talk JSON over channels. `README.md` here specifies the protocol,
//! and `server.rs` is the part to read first.
//!
//! This file acts out one story in simulated time. A real server would read the time since it
//! started, and call `wake` from a timer at its `deadline`.

#[path = "../common/cli.rs"]
mod cli;
#[path = "../common/escape.rs"]
mod escape;

mod client;
mod log;
mod messages;
mod server;

use std::fs::File;
use std::io::{self, Write};
use std::path::Path;
use std::process::ExitCode;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use clap::Parser;
use pachisi::{Color, Game, Move, Players, TimeControl};

use client::Client;
use messages::Action;
use server::Server;

const PLAYERS: Players = Players::Two;
const LIMITS: TimeControl =
    TimeControl::NONE.with_per_move(Duration::from_secs(30)).with_per_game(Duration::from_secs(60));
const INCREMENT: Duration = Duration::from_secs(2);

/// The simulated time, which only `wait_until` changes.
static SECONDS: AtomicU64 = AtomicU64::new(0);

/// Acts out a short game between a server and two clients, in simulated time.
#[derive(Parser)]
#[command(name = "server")]
struct Flags;

fn now() -> Duration {
    Duration::from_secs(SECONDS.load(Ordering::Relaxed))
}

fn wait_until(seconds: u64) {
    SECONDS.store(seconds, Ordering::Relaxed);
}

fn open(log: &Path) -> Result<Server> {
    // Whoever guesses the seed knows every throw, so all 64 bits are random.
    let game = Game::builder(PLAYERS, rand::random()).time_control(LIMITS).build()?;
    Server::open(log, game, INCREMENT, now)
}

fn say(line: &str) -> io::Result<()> {
    writeln!(io::stdout(), "{line}")
}

/// Lets a client read its updates, checks that it agrees with the server, and says what it shows.
fn report(client: &mut Client, server: &Server) -> Result<()> {
    for code in client.catch_up(now())? {
        say(&format!("  refused: {code}"))?;
    }
    let game = &client.view.game;
    ensure!(*game == server.game().without_dice(), "the client differs from the server");
    let left: Vec<Duration> =
        PLAYERS.iter().filter_map(|player| game.game_time_left(player)).collect();
    let mut line = format!("  moves: {}, game time left: {left:?}", game.history().len());
    if let Some(countdown) = client.countdown(now()) {
        line += &format!(", countdown: {countdown:?}");
    }
    if let Some(cowries) = client.view.cowries {
        line += &format!(", shells: {cowries}");
    }
    Ok(say(&line)?)
}

fn tell_the_story(_: Flags) -> Result<()> {
    let folder = tempfile::tempdir()?;
    let log = folder.path().join("game.log");
    let yellow = PLAYERS.of(Color::Yellow);
    let red = PLAYERS.of(Color::Red);
    let pass = Action::Play(Move::Pass);
    let mut server = open(&log)?;

    say("Yellow connects. The clock waits for Red.")?;
    let mut first = Client::new(now(), server.connect(yellow)?)?;
    report(&mut first, &server)?;

    say("Red connects, so the host starts the clock. Yellow moves too soon, then throws.")?;
    wait_until(100);
    let mut second = Client::new(now(), server.connect(red)?)?;
    server.start_clock();
    wait_until(101);
    server.receive(yellow, &first.request(pass)?)?;
    wait_until(102);
    server.receive(yellow, &first.request(Action::Throw)?)?;
    report(&mut first, &server)?;

    say("Yellow passes, and gets the increment.")?;
    wait_until(105);
    let passing = first.request(pass)?;
    server.receive(yellow, &passing)?;
    report(&mut second, &server)?;

    say("Yellow's pass arrives again.")?;
    server.receive(yellow, &passing)?;
    report(&mut first, &server)?;

    say("The server crashes in the middle of a line, and restarts. Only Yellow comes back.")?;
    let before = server.game().clone();
    drop(server); // It holds the lock on the log.
    File::options().append(true).open(&log)?.write_all(br#"[{"elap"#)?;
    let mut server = open(&log)?;
    ensure!(*server.game() == before, "the restart lost something");
    wait_until(500);
    first = Client::new(now(), server.connect(yellow)?)?;
    report(&mut first, &server)?;

    say("The host waits no longer, and starts the clock.")?;
    wait_until(600);
    server.start_clock();
    report(&mut first, &server)?;

    say("Red runs out of time.")?;
    let deadline = server.deadline().context("the clock runs")?;
    wait_until(deadline.as_secs());
    server.wake()?;
    report(&mut first, &server)?;
    let outcome = server.game().outcome().context("the game is over")?;
    Ok(say(&outcome.to_string())?)
}

fn main() -> ExitCode {
    cli::run(tell_the_story)
}
