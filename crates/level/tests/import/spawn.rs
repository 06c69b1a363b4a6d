use serde_json::json;

use crate::map::{STANDARD, brush, entity};
use crate::model::{Model, cube_at, floor};
use crate::*;

#[test]
fn a_sealed_map_starts_inside_and_clear_of_its_pillar() {
    let walls = [
        ([-300, -300, -16], [300, 300, 0]),
        ([-316, -316, 200], [316, 316, 216]),
        ([-316, -300, 0], [-300, 300, 200]),
        ([300, -300, 0], [316, 300, 200]),
        ([-300, -316, 0], [300, -300, 200]),
        ([-300, 300, 0], [300, 316, 200]),
        ([-80, -80, 0], [80, 80, 200]),
    ];
    let room = entity("worldspawn", &walls.map(|(min, max)| brush(min, max, STANDARD)).concat());
    let in_the_pillar = entity("info_player_start", "\"origin\" \"0 0 24\"");
    let over_nothing = entity("info_player_start", "\"origin\" \"900 0 24\"");
    for (marker, note) in [("", "no spawn marker"), (&in_the_pillar, "in a solid"), (&over_nothing, "over nothing")] {
        let (level, summary) = open("a.map", room.clone() + marker);
        let feet = level.spawn.position;
        assert!(feet.y.abs() < 0.01 && (2.4..7.3).contains(&feet.abs().max_element()), "{feet}");
        assert!(summary.notes[0].contains(note), "{:?}", summary.notes);
    }
}

#[test]
fn a_floor_with_no_headroom_is_passed_over() {
    let level = open("a.glb", Model::of([floor(), cube_at([0.0, 1.5, 0.0], [20.0, 0.5, 20.0])]).glb()).0;
    assert_near(level.spawn.position, [0.0, 1.75, 0.0]);
}

#[test]
fn a_marker_is_trusted_in_a_room_whose_faces_point_out() {
    let model = Model::of([cube_at([0.0; 3], [10.0; 3]), json!({ "name": "spawn", "translation": [1, -5.2, 2] })]);
    assert_near(open("a.glb", model.glb()).0.spawn.position, [1.0, -5.0, 2.0]);
}

#[test]
fn a_json_level_keeps_its_spawn_or_is_given_one() {
    let solids = json!([{ "box": { "center": [30, 4, 0], "size": [10, 2, 10] } }]);
    assert_near(open("a.json", json!({ "solids": solids }).to_string()).0.spawn.position, [30.0, 5.0, 0.0]);
    let named = json!({ "solids": solids, "spawn": { "position": [31, 9, 0] } });
    assert_near(open("a.json", named.to_string()).0.spawn.position, [31.0, 9.0, 0.0]);
}
