//! A server and two clients that talk JSON over channels. `pachisi::guides::servers` explains it.
//!
//! This file acts out one story in simulated time. A real server would pass the time since it
//! started, and call `wake` from a timer at its `deadline`. `server.rs` is the part to read first.

#[path = "../common/cli.rs"]
mod cli;
#[path = "../common/echo.rs"]
mod echo;

mod client;
mod log;
mod messages;
mod server;

use std::fs::File;
use std::io::{self, Write};
use std::process::ExitCode;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use clap::Parser;
use pachisi::{Color, Move, Players, TimeControl};

use client::Client;
use messages::{Takeback, Wish};
use server::Server;

const LIMITS: TimeControl = TimeControl::NONE
    .with_per_move(Duration::from_secs(30))
    .with_per_game(Duration::from_secs(60));

/// Acts out a short game between a server and two clients, in simulated time.
#[derive(Parser)]
#[command(name = "server")]
struct Flags;

fn say(line: &str) -> io::Result<()> {
    writeln!(io::stdout(), "{line}")
}

/// Lets a client read its messages, checks that it is in step, and says what it shows.
fn report(now: Duration, client: &mut Client, server: &Server) -> Result<()> {
    for code in client.catch_up(now)? {
        say(&format!("  refused: {code}"))?;
    }
    ensure!(client.game == server.game.without_dice(), "out of step");
    let left = |player| client.game.game_time_left(player);
    let left = Vec::from_iter(Players::Two.iter().flat_map(left));
    let moves = client.game.history().len();
    let mut line = format!("  moves: {moves}, game time left: {left:?}");
    line.extend(
        client
            .countdown(now)
            .map(|it| format!(", countdown: {it:?}")),
    );
    line.extend(client.cowries.map(|it| format!(", shells: {it}")));
    line += match client.status.takeback {
        Takeback::NotAsked => "",
        Takeback::Asked { .. } => ", takeback asked",
        Takeback::Granted => ", takeback granted",
        Takeback::Declined => ", takeback declined",
    };
    Ok(say(&line)?)
}

fn tell_the_story(_: Flags) -> Result<()> {
    let folder = tempfile::tempdir()?;
    let (path, at) = (folder.path().join("game.log"), Duration::from_secs);
    let [yellow, red] = [Color::Yellow, Color::Red].map(|color| Players::Two.of(color));
    let pass = Wish::Play(Move::Pass);
    let mut server = Server::open(at(0), &path, LIMITS)?;
    let mut first = Client::new(at(0), server.connect(at(0), yellow)?)?;

    say("Yellow moves too soon, then throws.")?;
    server.receive(at(1), yellow, &first.request(pass)?)?;
    server.receive(at(2), yellow, &first.request(Wish::Throw)?)?;
    report(at(2), &mut first, &server)?;

    say("Yellow passes.")?;
    let passing = first.request(pass)?;
    server.receive(at(3), yellow, &passing)?;
    report(at(3), &mut first, &server)?;

    say("Yellow asks for a takeback. Red connects late.")?;
    server.receive(at(4), yellow, &first.request(Wish::AskTakeback)?)?;
    let mut second = Client::new(at(14), server.connect(at(14), red)?)?;
    report(at(14), &mut second, &server)?;

    say("Red declines, and gets the wait back. The countdown runs on.")?;
    server.receive(at(15), red, &second.request(Wish::DeclineTakeback)?)?;
    report(at(15), &mut first, &server)?;

    say("Yellow asks again, and Red grants it.")?;
    server.receive(at(15), yellow, &first.request(Wish::AskTakeback)?)?;
    second.catch_up(at(15))?;
    server.receive(at(19), red, &second.request(Wish::GrantTakeback)?)?;
    report(at(19), &mut second, &server)?;

    say("Yellow's old pass arrives again.")?;
    server.receive(at(19), yellow, &passing)?;
    report(at(19), &mut first, &server)?;

    say("Yellow is too slow, so the computer moves.")?;
    let deadline = server.deadline().context("the game goes on")?;
    server.wake(deadline)?;
    report(deadline, &mut first, &server)?;

    say("The server restarts from a log with a torn line.")?;
    let before = server.game.clone();
    drop(server); // It holds the lock on the log.
    let mut torn = File::options().append(true).open(&path)?;
    torn.write_all(br#"{"Event":{"pla"#)?;
    let mut server = Server::open(at(500), &path, LIMITS)?;
    ensure!(server.game == before, "the restart lost something");
    second = Client::new(at(500), server.connect(at(500), red)?)?;
    report(at(500), &mut second, &server)?;

    say("Red resigns.")?;
    server.receive(at(500), red, &second.request(Wish::Resign)?)?;
    report(at(500), &mut second, &server)?;
    let outcome = server.game.outcome().context("the game is over")?;
    Ok(say(&outcome.to_string())?)
}

fn main() -> ExitCode {
    cli::run(tell_the_story)
}
