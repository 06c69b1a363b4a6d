use rainline_level::import::{MAX_TRIANGLES, check_file};
use serde_json::{Value, json};

use crate::model::{Model, floor};
use crate::*;

#[track_caller]
fn assert_says(message: String, expected: &str) {
    assert!(message.contains(expected), "\"{message}\" lacks \"{expected}\"");
}

fn refusal_after(change: impl FnOnce(&mut Model)) -> String {
    let mut model = Model::of([floor()]);
    change(&mut model);
    refusal("a.glb", model.glb())
}

#[test]
fn each_unreadable_file_says_what_to_do() {
    assert_says(refusal("city.blend", "BLENDER-v400"), "File > Export > glTF");
    assert_says(refusal("city.FBX", "Kaydara"), "A .fbx file cannot be read. Export");
    assert_says(refusal("city", "?"), "Only .glb, .gltf, .map and .json");
    assert_says(refusal("a.glb", ""), "empty");
    assert_says(refusal("a.glb", "version https://git-lfs.github.com/spec/v1"), "git lfs pull");
    assert_says(check_file("a.glb", 300 << 20).unwrap_err().to_string(), "300 MB, and the limit is 256 MB");
    assert_says(refusal("a.gltf", Model::of([floor()]).gltf("city.bin")), "separate file, \"city.bin\"");
    assert_says(refusal("a.map", map::floor().replace("stone 0", "stone zero")), "Line 5");
    assert_says(refusal("a.map", map::entity("light", "")), "nothing solid");
    assert_says(
        refusal("a.map", map::floor() + &map::entity("info_player_start", "\"origin\" \"1 2\"")),
        "three numbers",
    );
    assert_says(refusal_after(|it| it.json["extensionsRequired"] = json!(["KHR_draco_mesh_compression"])), "Draco");
    assert_says(refusal_after(|it| it.json["nodes"][0]["extras"] = json!({ "surface": "mud" })), "ice or concrete");
    assert_says(refusal_after(|it| it.json["nodes"][0]["scale"] = json!([1e9, 1, 1])), "1,000 km");
    assert_says(refusal_after(|it| it.json["accessors"][0]["count"] = 7.into()), "uses vertex 7");
    let bad_scale = read("a.glb", b"?", &Options { scale: Some(f64::NAN), ..Options::default() });
    assert_says(bad_scale.unwrap_err().to_string(), "The scale must be");
}

#[test]
fn loops_and_floods_are_refused() {
    let looped = json!({ "scenes": [{ "nodes": [0] }], "nodes": [{ "children": [0, 0] }] });
    assert_says(refusal("a.gltf", looped.to_string()), "loop");
    let flood = json!({ "type": "VEC3", "componentType": 5126, "count": 3 * MAX_TRIANGLES + 3 });
    assert_says(refusal_after(|it| it.json["accessors"][0] = flood), "limit of 3000000 triangles");
}

#[test]
fn a_file_that_is_cut_anywhere_is_called_cut_off() {
    let model = Model::of([floor()]);
    for (name, bytes) in [("a.glb", model.glb()), ("a.gltf", model.gltf(&model.data_uri()).into())] {
        (4..bytes.len()).for_each(|length| assert_says(refusal(name, &bytes[..length]), "cut off"));
    }
    let text = map::floor();
    (1..text.trim_end().len()).for_each(|length| assert_says(refusal("a.map", &text[..length]), "cut off"));
}

fn numbers_in<'a>(value: &'a mut Value, found: &mut Vec<&'a mut Value>) {
    match value {
        Value::Array(items) => items.iter_mut().for_each(|item| numbers_in(item, found)),
        Value::Object(fields) => fields.values_mut().for_each(|field| numbers_in(field, found)),
        Value::Number(_) => found.push(value),
        _ => {}
    }
}

#[test]
fn a_damaged_file_is_refused_or_gives_a_level_that_builds() {
    let (mut random, mut opened) = (fastrand::Rng::with_seed(1), 0);
    for round in 0..3000 {
        let mut model = Model::of([floor(), json!({ "name": "spawn", "rotation": [0, 0, 0, 1] })]);
        let mut numbers = Vec::new();
        numbers_in(&mut model.json, &mut numbers);
        *random.choice(numbers).unwrap() =
            random.choice([0, 1, 2, 3, 99, 5121, 5125, 1 << 32, u64::MAX]).unwrap().into();
        let (name, mut bytes) = if round % 3 == 0 { ("a.map", map::floor().into()) } else { ("a.glb", model.glb()) };
        if round % 3 < 2 {
            let at = random.usize(..bytes.len());
            bytes[at] = random.u8(..);
        }
        if let Ok((spec, _)) = read(name, &bytes, &Options::default()) {
            assert!(spec.build().unwrap().spawn.position.is_finite());
            opened += 1;
        }
    }
    assert!((300..2700).contains(&opened), "{opened} opened, so one outcome went untested");
}
