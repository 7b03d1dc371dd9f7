//! A log whose writes fail, as on a full disk, or are slow.

use std::fmt::Debug;
use std::fs::File;
use std::mem;
use std::sync::mpsc::TryRecvError;

use pachisi::Event;

use super::*;

#[derive(Clone, Copy)]
pub enum Fault {
    /// Nothing reaches the file.
    Write,
    /// The whole line reaches the file, but not the disk.
    Sync,
}

impl Room {
    /// Makes each write take 3 seconds from now on.
    pub fn slow_down(&mut self) {
        self.server.log.sync = |file| {
            wait(secs(3));
            file.sync_data()
        };
    }

    /// Makes a call while the log has a fault, and checks that it fails as a crash would. The log
    /// works again afterwards, and no client is connected.
    #[track_caller]
    pub fn fails<T: Debug>(
        &mut self,
        fault: Fault,
        call: impl FnOnce(&mut Server) -> anyhow::Result<T>,
    ) {
        let before = (self.server.game().clone(), self.log());
        let result;
        match fault {
            Fault::Write => {
                let read_only = File::open(&self.file).unwrap();
                let file = mem::replace(&mut self.server.log.file, read_only);
                result = call(&mut self.server);
                self.server.log.file = file;
            }
            Fault::Sync => {
                self.server.log.sync = |_| Err(io::ErrorKind::StorageFull.into());
                result = call(&mut self.server);
                self.server.log.sync = File::sync_data;
            }
        }
        assert!(result.unwrap_err().is::<io::Error>());
        assert_eq!((self.server.game().clone(), self.log()), before);
        assert_eq!(self.server.deadline(), None);
        for client in self.clients.drain(..) {
            assert_eq!(client.inbox.try_recv(), Err(TryRecvError::Disconnected));
        }
    }
}

#[test]
fn a_player_whose_throws_cannot_be_written_loses_no_time() {
    for fault in [Fault::Write, Fault::Sync] {
        let mut room = Room::full(timed(Players::Two));
        let throw = room.clients[0].request(Action::Throw).unwrap();
        for seconds in [1, 10, 20] {
            room.at(seconds).fails(fault, |server| server.receive(seat(0), &throw));
        }
        room.at(100).server.wake().unwrap();

        room.fill();
        assert_eq!(room.server.deadline(), Some(secs(130)));
        room.at(101).accepts(0, &[Action::Throw]);
        assert_eq!(room.restart("").game_time_left(0), secs(59));
    }
}

#[test]
fn a_resignation_whose_sync_has_failed_does_not_come_back_after_a_restart() {
    let mut room = Room::full(timed(Players::Two));
    let resignation = room.clients[0].request(Action::Resign).unwrap();
    room.fails(Fault::Sync, |server| server.receive(seat(0), &resignation));
    assert_eq!(room.restart("").server.game().outcome(), None);
}

#[test]
fn a_slow_write_of_a_throw_or_a_move_is_charged_to_nobody() {
    let limits = LIMITS.with_per_move(secs(2));
    let game = Game::builder(Players::Two, 42).time_control(limits).build().unwrap();
    let mut room = Room::empty(game, secs(0));
    room.fill();
    room.slow_down();
    let half = Duration::from_millis(500);
    for index in [0, 1] {
        // After the throw the mover has 1.5 seconds left, and after the move the next player has 2.
        for (action, left) in [(Action::Throw, 3 * half), (PASS, secs(2))] {
            wait(half);
            room.accepts(index, &[action]);
            room.server.wake().unwrap();
            assert_eq!(room.server.deadline(), Some(now() + left));
            assert_eq!(room.clients[index].countdown(now()), Some(left));
        }
    }
    assert_eq!(now(), secs(14));
    let room = room.restart("");
    assert_eq!([0, 1].map(|index| room.game_time_left(index)), [secs(59); 2]);
}

#[test]
fn a_slow_write_does_not_start_a_clock_that_waits() {
    let mut room = Room::empty(timed(Players::Two), INCREMENT);
    room.connect(0);
    room.slow_down();
    room.accepts(0, &[Action::Throw, PASS]);
    assert_eq!(room.server.deadline(), None);
}

/// This follows the guide to servers.
#[test]
fn a_takeback_gives_a_whole_move_however_slow_its_write_is() {
    let mut room = Room::full(timed(Players::Two));
    room.slow_down();
    room.accepts(0, &[Action::Throw, PASS]);
    // Red approves 4 seconds after hearing of the move.
    wait(secs(4));
    room.server.commit(now(), vec![Event::Undo]).unwrap();
    room.catch_up();
    assert_eq!(room.server.game().player(), Some(seat(0)));
    assert_eq!(room.server.deadline(), Some(now() + secs(30)));
    assert_eq!([0, 1].map(|index| room.game_time_left(index)), [secs(60), secs(56)]);
}
