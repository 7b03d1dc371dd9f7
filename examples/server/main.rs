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
use messages::Wish;
use server::Server;

const LIMITS: TimeControl = TimeControl::NONE
    .with_per_move(Duration::from_secs(30))
    .with_per_game(Duration::from_secs(60));

/// Acts out a short game between a server and two clients, in simulated time.
#[derive(Parser)]
#[command(name = "server")]
struct Flags;

/// Lets a client read its messages, checks that it is in step, and says what it shows.
fn report(now: Duration, client: &mut Client, server: &Server, what: &str) -> Result<()> {
    let mut out = io::stdout();
    writeln!(out, "{what}")?;
    for code in client.catch_up(now)? {
        writeln!(out, "  refused: {code}")?;
    }
    ensure!(client.game == server.game.without_dice(), "out of step");
    let left = |player| client.game.game_time_left(player);
    let (moves, game) = (
        client.game.history().len(),
        Players::Two.iter().flat_map(left),
    );
    write!(
        out,
        "  moves: {moves}, game time left: {:?}",
        Vec::from_iter(game)
    )?;
    if let Some(left) = client
        .game
        .player()
        .and_then(|it| client.time_left(now, it))
    {
        write!(out, ", countdown: {left:?}")?;
    }
    if let Some(cowries) = client.cowries {
        write!(out, ", shells: {cowries}")?;
    }
    Ok(writeln!(out)?)
}

fn tell_the_story(_: Flags) -> Result<()> {
    let folder = tempfile::tempdir()?;
    let (path, at) = (folder.path().join("game.log"), Duration::from_secs);
    let [yellow, red] = [Color::Yellow, Color::Red].map(|color| Players::Two.of(color));
    let pass = Wish::Play(Move::Pass);

    let mut server = Server::open(at(0), &path, LIMITS)?;
    let mut first = Client::new(at(0), server.connect(at(0), yellow)?)?;
    server.receive(at(1), yellow, &first.request(pass)?)?;
    server.receive(at(2), yellow, &first.request(Wish::Throw)?)?;
    report(
        at(2),
        &mut first,
        &server,
        "Yellow moves too soon, then throws.",
    )?;
    let passing = first.request(pass)?;
    server.receive(at(3), yellow, &passing)?;
    report(at(3), &mut first, &server, "Yellow passes.")?;

    server.receive(at(4), yellow, &first.request(Wish::AskTakeback)?)?;
    let mut second = Client::new(at(18), server.connect(at(18), red)?)?;
    report(
        at(18),
        &mut second,
        &server,
        "Yellow asks for a takeback. Red connects late.",
    )?;
    server.receive(at(19), red, &second.request(Wish::GrantTakeback)?)?;
    report(
        at(19),
        &mut second,
        &server,
        "Red grants it, and gets the wait back.",
    )?;
    server.receive(at(19), yellow, &passing)?;
    report(
        at(19),
        &mut first,
        &server,
        "Yellow's old pass arrives again.",
    )?;

    let deadline = server.deadline().context("the game goes on")?;
    server.wake(deadline)?;
    report(
        deadline,
        &mut first,
        &server,
        "Yellow is too slow, so the computer moves.",
    )?;

    let before = server.game.clone();
    File::options()
        .append(true)
        .open(&path)?
        .write_all(br#"{"Event":{"pla"#)?;
    server = Server::open(at(500), &path, LIMITS)?;
    ensure!(server.game == before, "the restart lost something");
    second = Client::new(at(500), server.connect(at(500), red)?)?;
    report(
        at(500),
        &mut second,
        &server,
        "The server restarts from a log with a torn line.",
    )?;

    server.receive(at(500), red, &second.request(Wish::Resign)?)?;
    report(at(500), &mut second, &server, "Red resigns.")?;
    let outcome = server.game.outcome().context("the game is over")?;
    Ok(writeln!(io::stdout(), "{outcome}")?)
}

fn main() -> ExitCode {
    cli::run(tell_the_story)
}
