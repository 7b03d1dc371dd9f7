//! The lines of JSON in the example's README are the ones that the server reads and writes.

use pachisi::Ending;

use super::*;

/// The lines of JSON under a heading.
fn lines_under(heading: &str) -> Vec<&'static str> {
    let readme = include_str!("../../../examples/server/README.md");
    let section = readme.split("\n## ").find(|section| section.starts_with(heading)).unwrap();
    section.lines().filter(|line| line.starts_with('{')).collect()
}

#[test]
fn its_requests_are_accepted() {
    let mut room = Room::full(timed(Players::Two));
    for request in lines_under("Requests") {
        assert_eq!(room.send(0, request), None);
    }
    assert_eq!(room.server.game().outcome().unwrap().ending(), Ending::Resignation(seat(0)));
}

#[test]
fn its_updates_are_what_yellow_gets_for_those_requests() {
    let mut room = Room::empty(timed(Players::Two), INCREMENT);
    let server = &mut room.server;
    let inbox = server.connect(seat(0)).unwrap();
    server.start_clock();
    let [throw, play, _] = lines_under("Requests")[..] else { panic!("not three requests") };
    for (milliseconds, request) in [(1500, throw), (1600, throw), (4000, play)] {
        NOW.set(Duration::from_millis(milliseconds));
        server.receive(seat(0), request).unwrap();
    }
    assert_eq!(Vec::from_iter(inbox.try_iter()), lines_under("Updates"));
}
