use super::*;
use crate::grid::Direction::{Left, Right};
use crate::grid::Size;
use crate::rules::snake::picture::board;
use crate::rules::snake::{Options, SnakeGame};
use crate::rules::{Rules, STRAIGHT_ON};
use serde_json::{Value, json};

const WEIGHTS: &str = include_str!("../../../../assets/neural.json");

/// The textbook sums, in double precision, straight from the JSON.
fn naive_forward(file: &Value, features: &Features) -> Vec<f64> {
    let mut values: Vec<f64> = features.0.iter().map(|&byte| f64::from(byte) / 255.0).collect();
    for (depth, layer) in file["layers"].as_array().unwrap().iter().enumerate() {
        let count = layer["biases"].as_array().unwrap().len();
        let mut next = Vec::new();
        for output in 0..count {
            let mut sum = layer["biases"][output].as_f64().unwrap();
            for (input, value) in values.iter().enumerate() {
                sum += value * layer["weights"][input * count + output].as_f64().unwrap();
            }
            next.push(if depth < 2 { sum.max(0.0) } else { sum });
        }
        values = next;
    }
    values
}

#[test]
fn the_forward_pass_agrees_with_a_naive_one_on_forty_positions_of_a_game() {
    let network = Network::built_in();
    let file = serde_json::from_str(WEIGHTS).unwrap();
    let mut game = SnakeGame::start(Options::classic(Size::new(20, 20), false), 7);
    let mut eye = Eye::new(game.board());
    let mut recorded = Vec::new();
    let mut moves = STRAIGHT_ON;
    while recorded.len() < 40 {
        let position = eye.look(game.board(), 0);
        recorded.extend(game.tick().is_multiple_of(250).then_some(position.features));
        moves[0] = Some(position.direction(position.teachers_move()));
        game.step(&moves, &mut Vec::new());
    }
    for features in recorded {
        for (fast, naive) in
            network.forward(&features).into_iter().zip(naive_forward(&file, &features))
        {
            assert!((f64::from(fast) - naive).abs() < 1e-3, "{fast} is not {naive}");
        }
    }
}

#[test]
fn a_board_looks_the_same_whichever_way_it_is_turned() {
    let features = |picture: &str| {
        let game = board(picture);
        Eye::new(game.board()).look(game.board(), 0).features.0[45..].to_vec()
    };
    let heading_right = features(". . . . *\n . . . . .\n . > > A .\n . ^ . . .\n . . . . .");
    assert_eq!(
        heading_right,
        features(". . . . .\n . > v . .\n . . v . .\n . . A . .\n . . . . *")
    );
    assert_eq!(heading_right[..4], [85, 0, 0, 170], "the food is one ahead and two to the left");
    let window: Vec<bool> = heading_right[7..56].iter().map(|&byte| byte > 0).collect();
    let expected = "####### ####### #.....# #..#..# #..#..# #..##.# #.....#";
    assert_eq!(
        window,
        expected.replace(' ', "").chars().map(|mark| mark == '#').collect::<Vec<_>>()
    );
}

#[test]
fn the_check_vetoes_a_trap_and_the_raw_pilot_enters_it() {
    let game = board(
        ". . . . . . . v
         v < < < < < < <
         > > v . . . . .
         . . A . . . . *",
    );
    let mut network = Network::untrained(0);
    network.layers[2].weights.fill(0.0);
    network.layers[2].biases = vec![0.0, 1.0, 2.0];
    let pilot = |is_checked| Neural::new(game.board(), Arc::new(network.clone()), is_checked);
    assert_eq!(pilot(false).steer(game.board(), 0), Left);
    assert_eq!(pilot(true).steer(game.board(), 0), Right);
    let vetoes = |is_checked| -> Vec<bool> {
        pilot(is_checked)
            .explain(game.board(), 0)
            .unwrap()
            .moves
            .iter()
            .map(|it| it.vetoed)
            .collect()
    };
    assert_eq!([vetoes(true), vetoes(false)], [[false, true, true], [false; 3]]);
}

#[test]
fn weights_of_the_wrong_shape_are_refused_with_the_cause() {
    let refusal = |change: fn(&mut Value)| {
        let mut file = serde_json::from_str(WEIGHTS).unwrap();
        change(&mut file);
        serde_json::from_value::<Network>(file).unwrap_err().to_string()
    };
    assert_eq!(refusal(|file| file["layers"] = json!([])), "a network has 3 layers, not 0");
    assert_eq!(
        refusal(|file| file["layers"][2]["biases"] = json!([0, 0])),
        "layer 3 needs 256x3 weights and 3 biases, not 768 and 2"
    );
    assert!(
        refusal(|file| file["layers"][0]["weights"][5] = json!(1e300))
            .starts_with("layer 1 holds inf")
    );
}
