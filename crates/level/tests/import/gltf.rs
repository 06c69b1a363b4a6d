use std::f64::consts::FRAC_1_SQRT_2;

use rainline_level::import::{SWATCH_SIDE, images};
use rainline_level::{Unpacker, Zone};
use rainline_movement::{Material, Surface, Vec3};
use serde_json::{Value, json};

use crate::model::{Model, cube_at, floor};
use crate::*;

const QUARTER_LEFT: [f64; 4] = [0.0, FRAC_1_SQRT_2, 0.0, FRAC_1_SQRT_2];

#[test]
fn binary_and_embedded_files_agree_however_they_are_saved() {
    let model = Model::of([floor()]);
    let text = model.gltf(&model.data_uri());
    let from_windows = format!("\u{feff}{}", text.replace('\n', "\r\n"));
    let padded = [model.glb(), vec![0; 9]].concat();
    for (name, bytes) in
        [("a.glb", model.glb()), ("A.GLB", padded), ("a.b.gltf", text.into()), ("a.gltf", from_windows.into())]
    {
        let (level, summary) = open(name, bytes);
        assert_eq!((summary.triangles, level.daylight, level.name.as_str()), (12, true, name));
        assert_near(summary.size, [20.0, 1.0, 20.0]);
    }
}

#[test]
fn transforms_nest_and_the_scale_applies_to_all() {
    let parent = json!({ "children": [1], "rotation": QUARTER_LEFT, "translation": [10, 0, 0] });
    let child = json!({ "mesh": 0, "matrix": [8, 0, 0, 0, 0, 1, 0, 0, 0, 0, 2, 0, 0, 3, -5, 1] });
    let options = Options { scale: Some(2.0), ..Options::default() };
    let bounds = open_with("a.glb", Model::of([parent, child]).glb(), &options).0.pieces[0].solid.bounds();
    assert_near(bounds.min, [8.0, 5.0, -8.0]);
    assert_near(bounds.max, [12.0, 7.0, 8.0]);
}

#[test]
fn only_the_opening_scene_counts() {
    let mut model = Model::of([cube_at([0.0; 3], [99.0; 3]), floor()]);
    (model.json["scene"], model.json["scenes"]) = (1.into(), json!([{ "nodes": [0] }, { "nodes": [1] }]));
    assert_near(open("a.glb", model.glb()).1.size, [20.0, 1.0, 20.0]);
}

#[test]
fn mirrored_and_instanced_meshes_keep_their_outsides() {
    let mut model = Model::of([cube_at([0.0; 3], [-4.0, 1.0, 4.0]), cube_at([0.0, 9.0, 0.0], [-1.0, -1.0, 1.0])]);
    let moves = model.floats("VEC3", &[0.0, 0.0, 0.0, 20.0, 0.0, 0.0, 40.0, 0.0, 0.0]);
    let scales = model.floats("VEC3", &[1.0, 1.0, 1.0, 2.0, -2.0, 2.0, 3.0, 3.0, 3.0]);
    model.json["extensionsUsed"] = json!(["EXT_mesh_gpu_instancing"]);
    model.json["nodes"][1]["extensions"] =
        json!({ "EXT_mesh_gpu_instancing": { "attributes": { "TRANSLATION": moves, "SCALE": scales } } });
    let (level, summary) = open("a.glb", model.glb());
    assert_eq!(summary.triangles, 48);
    assert!((volume(&level) - (16.0 + 1.0 + 8.0 + 27.0)).abs() < 1e-3, "{}", volume(&level));
    assert_near(level.pieces[0].solid.bounds().min, [-41.5, -0.5, -2.0]);
}

#[test]
fn strips_fans_and_packed_or_sparse_numbers_are_read() {
    for (mode, corners) in [(5, [[0, 0], [0, 9], [9, 0], [9, 9]]), (6, [[0, 0], [0, 9], [9, 9], [9, 0]])] {
        let mut model = Model::of([json!({ "mesh": 0 })]);
        // Shorts, interleaved with padding. The last corner is wrong until the sparse part mends it.
        let bytes = |[x, z]: [i16; 2]| [x, -2, z, 77].map(i16::to_le_bytes).concat();
        let stored = [bytes(corners[0]), bytes(corners[1]), bytes(corners[2]), bytes([-50, -50])].concat();
        let (place, value) = (model.view(&[3]), model.view(&bytes(corners[3])));
        let sparse = json!({ "count": 1, "indices": { "bufferView": place, "componentType": 5121 }, "values": { "bufferView": value } });
        let accessor =
            model.accessor(json!({ "type": "VEC3", "componentType": 5122, "count": 4, "sparse": sparse }), &stored);
        model.json["bufferViews"][value + 1]["byteStride"] = 8.into();
        *model.primitive() = json!({ "attributes": { "POSITION": accessor }, "mode": mode });

        let level = open("a.glb", model.glb()).0;
        let upward: Vec<f64> = triangles(&level.pieces[0]).iter().map(|[a, b, c]| (b - a).cross(c - a).y).collect();
        assert_eq!(upward, [81.0, 81.0], "mode {mode}");
        assert_near(level.spawn.position, [4.5, -2.0, 4.5]);
    }
}

/// How a cube with these fields behaves, beside a floor. Nothing, if it is not there.
fn cube_marked(fields: Value) -> Option<(Material, Role)> {
    let mut cube = cube_at([0.0, 50.0, 0.0], [1.0; 3]);
    cube.as_object_mut().unwrap().extend(fields.as_object().unwrap().clone());
    let level = open("a.glb", Model::of([floor(), cube]).glb()).0;
    let piece = level.pieces.iter().find(|piece| piece.solid.bounds().max.y > 1.0)?;
    Some((piece.solid.material, piece.role))
}

#[test]
fn names_and_properties_mark_surfaces() {
    let plain = Material::default();
    let (ice, slick) =
        (Material { surface: Surface::Ice, ..plain }, Material { climbable: false, runnable: false, ..plain });
    for name in ["Rink-ice", "ICE", "rink_ice.003", "Black Ice 2"] {
        assert_eq!(cube_marked(json!({ "name": name })), Some((ice, Role::Fixed)), "{name}");
    }
    for name in ["Wall-noclimb-nowallrun", "Wall-no-wall-run-no-climb.001", "Wall_NoClimb_no_wallrun"] {
        assert_eq!(cube_marked(json!({ "name": name })), Some((slick, Role::Fixed)), "{name}");
    }
    for name in ["Bush-nonsolid", "Bush non-solid", "Water", "Pool-water"] {
        assert_eq!(cube_marked(json!({ "name": name })), Some((plain, Role::Scenery)), "{name}");
    }
    for name in ["Office", "Ice cream stand", "water_tower", "Stairs_Start", "Mirror finish", "Büro", "", "-"] {
        assert_eq!(cube_marked(json!({ "name": name })), Some((plain, Role::Fixed)), "{name}");
    }
    assert_eq!(cube_marked(json!({ "name": "Door-trigger" })), None);
    assert_eq!(cube_marked(json!({ "extras": { "Surface": "Ice", "prop": [1] } })), Some((ice, Role::Fixed)));
    assert_eq!(cube_marked(json!({ "extras": { "climbable": false, "nowallrun": 1 } })), Some((slick, Role::Fixed)));
    assert_eq!(cube_marked(json!({ "extras": { "solid": 0, "ice": 0 } })), Some((plain, Role::Scenery)));
    assert_eq!(cube_marked(json!({ "extras": "a note" })), Some((plain, Role::Fixed)));
}

#[test]
fn children_take_their_parents_marks() {
    let model = Model::of([json!({ "name": "Rink-ice", "children": [1] }), floor()]);
    assert_eq!(open("a.glb", model.glb()).0.pieces[0].solid.material.surface, Surface::Ice);
}

#[test]
fn markers_give_the_spawn_stations_and_a_timed_course() {
    let (level, summary) = open(
        "a.glb",
        Model::of([
            floor(),
            json!({ "name": "Player Start", "translation": [3, 1, 4], "rotation": QUARTER_LEFT }),
            json!({ "name": "Big gap-station", "translation": [1, 0, 1] }),
            json!({ "extras": { "marker": "start" }, "translation": [0, 1, 0] }),
            json!({ "name": "Gate-finish", "mesh": 0, "translation": [0, 2, -9], "scale": [6, 4, 0] }),
        ])
        .glb(),
    );
    assert_near(level.spawn.position, [3.0, 0.0, 4.0]);
    assert!((level.spawn.yaw - 90.0).abs() < 1e-3);
    assert_eq!(level.markers.stations[0].name, "Big gap");
    assert_eq!(level.markers.start, Some(Zone { center: DVec3::Y, size: DVec3::splat(2.0) }));
    assert_eq!(level.markers.finish, Some(Zone { center: [0.0, 2.0, -9.0].into(), size: [6.0, 4.0, 0.5].into() }));
    assert_eq!((summary.triangles, summary.notes.len()), (12, 0));
}

#[test]
fn colours_come_from_the_material_its_texture_and_the_corners() {
    let mut model = Model::of([floor()]);
    let picture = model.view(b"a picture");
    let base = json!({ "baseColorFactor": [0.5, 1, 1, 1], "baseColorTexture": { "index": 0 } });
    model.json["materials"] = json!([{ "pbrMetallicRoughness": base }]);
    model.json["textures"] = json!([{ "source": 1 }]);
    model.json["images"] = json!([{ "uri": "elsewhere.png" }, { "bufferView": picture }]);
    model.primitive()["material"] = 0.into();
    model.primitive()["attributes"]["COLOR_0"] = model.floats("VEC4", [[1.0, 0.25, 1.0, 1.0]; 8].as_flattened()).into();
    assert_eq!(images("a.glb", &model.glb()).unwrap(), [&b""[..], b"a picture"]);

    // The top half is yellow, and the bottom half white.
    let halves = [[255, 255, 0, 255], [255; 4]].map(|pixel| pixel.repeat(SWATCH_SIDE * SWATCH_SIDE / 2));
    let options = Options { swatches: vec![Vec::new(), halves.concat()], ..Options::default() };
    let spread: Vec<f32> = (0..16).map(|number| number as f32).collect();
    for (places, blue) in [(vec![0.1; 16], 0.0), (vec![-0.1; 16], 1.0), (spread, 0.5)] {
        model.primitive()["attributes"]["TEXCOORD_0"] = model.floats("VEC2", &places).into();
        assert_eq!(open_with("a.glb", model.glb(), &options).0.pieces[0].colors, [Vec3::new(0.5, 0.25, blue); 12]);
    }
}

#[test]
fn a_large_level_is_packed_in_small_chunks_and_comes_back_whole() {
    let mut nodes: Vec<Value> =
        (0..3000).map(|i| cube_at([f64::from(i % 60) * 2.0, 0.0, f64::from(i / 60) * 2.0], [1.0; 3])).collect();
    nodes.push(floor());
    let (spec, _) = read("a.glb", &Model::of(nodes).glb(), &Options::default()).unwrap();
    let (whole, chunks) = (spec.clone().build().unwrap(), spec.pack());
    let mut unpacker = Unpacker::new(&chunks[0]).unwrap();
    for chunk in &chunks[1..] {
        let pieces = unpacker.push(chunk).unwrap();
        assert!(pieces.iter().flat_map(triangles).count() <= rainline_level::CHUNK_TRIANGLES);
        assert!(pieces.iter().all(|piece| piece.colors.len() == triangles(piece).len()));
    }
    assert!(unpacker.push(&chunks[1][..100]).is_err());
    let level = unpacker.finish();
    assert_eq!((level.spawn, level.kill_height), (whole.spawn, whole.kill_height));
    assert!((volume(&level) - 3400.0).abs() < 1e-3);
}

#[test]
fn properties_place_things_for_the_game() {
    let portal = json!({ "translation": [3, 0, 4], "rotation": QUARTER_LEFT, "extras": { "thing": "portal", "target": "gunner" } });
    let things = open("a.glb", Model::of([floor(), portal]).glb()).0.markers.things;
    assert_eq!((&*things[0].kind, &*things[0].target, things[0].yaw.round()), ("portal", "gunner", 90.0));
    assert_near(things[0].position, [3.0, 0.0, 4.0]);
}
