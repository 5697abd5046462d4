//! The slow, sure way to the food, for a snake that lies on the streets.

use crate::bots::snake::route::streets::{Spot, Streets};
use crate::grid::Direction::{Down, Left, Right, Up};

/// Splits the streets into loops, one of which holds the body, and follows that one. Wherever it
/// passes a loop that it has not yet joined, it joins it. So it comes to every square in the end.
pub fn path(streets: &Streets, body: &[Spot], food: Spot) -> Vec<Spot> {
    // Any choice of exits in which no two squares agree is a set of loops. Rows before columns is one.
    let exit = |spot: Spot| {
        let way = [Right, Left, Up, Down].into_iter().find(|&way| streets.runs(spot, way as usize));
        way.map_or(spot, |way| streets.around(spot)[way as usize])
    };
    let mut next: Vec<Spot> = (0..streets.spots()).map(exit).collect();
    let redirect = |next: &mut [Spot], from: Spot, to: Spot| {
        let rival = streets.around(to).into_iter().find(|&rival| next[rival] == to);
        next.swap(from, rival.expect("every square is some square's exit"));
    };
    for link in body.windows(2) {
        redirect(&mut next, link[1], link[0]);
    }

    let mut joined = vec![false; streets.spots()];
    let join = |joined: &mut [bool], next: &[Spot], mut spot: Spot| {
        while !std::mem::replace(&mut joined[spot], true) {
            spot = next[spot];
        }
    };
    let mut head = body[0];
    let mut path = Vec::new();
    join(&mut joined, &next, head);
    // The head may be on the twin of the food, and must then go round.
    while path.last() != Some(&food) {
        if let Some(stranger) = streets.onward(head).find(|&spot| !joined[spot]) {
            join(&mut joined, &next, stranger);
            redirect(&mut next, head, stranger);
        }
        head = next[head];
        path.push(head);
    }
    path
}
