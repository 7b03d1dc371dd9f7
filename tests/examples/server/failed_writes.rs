//! A log whose writes fail, as on a full disk, or stall.

use std::fmt::Debug;
use std::fs::File;
use std::mem;
use std::sync::mpsc::TryRecvError;

use super::*;

#[derive(Clone, Copy)]
pub enum Fault {
    /// Nothing reaches the file.
    Write,
    /// The whole line reaches the file, but not the disk.
    Sync,
}

impl Room {
    /// Makes a call while the log has a fault, and checks that it fails as a crash would. The log
    /// works again afterwards, and no client is connected.
    #[track_caller]
    pub fn fails<T: Debug>(
        &mut self,
        fault: Fault,
        call: impl FnOnce(&mut Server, Duration) -> anyhow::Result<T>,
    ) {
        let before = (self.server.game().clone(), self.log());
        let result;
        match fault {
            Fault::Write => {
                let read_only = File::open(&self.file).unwrap();
                let file = mem::replace(&mut self.server.log.file, read_only);
                result = call(&mut self.server, self.now);
                self.server.log.file = file;
            }
            Fault::Sync => {
                self.server.log.sync = |_| Err(io::ErrorKind::StorageFull.into());
                result = call(&mut self.server, self.now);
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
            room.at(seconds).fails(fault, |server, now| server.receive(now, seat(0), &throw));
        }
        room.server.wake(secs(100)).unwrap();

        room.at(100).fill();
        assert_eq!(room.server.deadline(), Some(secs(130)));
        room.at(101).accepts(0, &[Action::Throw]);
        assert_eq!(room.restart("").game_time_left(0), secs(59));
    }
}

#[test]
fn a_resignation_whose_sync_has_failed_does_not_come_back_after_a_restart() {
    let mut room = Room::full(timed(Players::Two));
    let resignation = room.clients[0].request(Action::Resign).unwrap();
    room.fails(Fault::Sync, |server, now| server.receive(now, seat(0), &resignation));
    assert_eq!(room.restart("").server.game().outcome(), None);
}

#[test]
fn a_write_that_stalls_costs_no_time_if_the_host_opens_the_server_again() {
    let mut room = Room::full(timed(Players::Two));
    room.at(1).accepts(0, &[Action::Throw, PASS]);
    // The write of that move returns after 40 seconds, when Red's 30 have passed.
    room.at(41);
    assert!(room.server.deadline().unwrap() < room.now);

    let mut room = room.restart("");
    room.fill();
    assert_eq!(room.server.deadline(), Some(secs(71)));
    room.at(42).accepts(1, &[Action::Throw]);
    assert_eq!(room.game_time_left(1), secs(59));
}
