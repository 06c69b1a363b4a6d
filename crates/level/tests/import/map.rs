use rainline_level::import::UnknownClass;
use rainline_movement::Surface;

use crate::*;

const UNIT: f64 = 0.0254;
pub const STANDARD: &str = "stone 0 0 0 1 1";

/// A box in Quake's axes. `face` is what follows each plane.
pub fn brush([x, y, z]: [i32; 3], [xx, yy, zz]: [i32; 3], face: &str) -> String {
    let planes = [
        format!("( {x} 0 0 ) ( {x} 1 0 ) ( {x} 0 1 )"),
        format!("( {xx} 0 0 ) ( {xx} 0 1 ) ( {xx} 1 0 )"),
        format!("( 0 {y} 0 ) ( 0 {y} 1 ) ( 1 {y} 0 )"),
        format!("( 0 {yy} 0 ) ( 1 {yy} 0 ) ( 0 {yy} 1 )"),
        format!("( 0 0 {z} ) ( 1 0 {z} ) ( 0 1 {z} )"),
        format!("( 0 0 {zz} ) ( 0 1 {zz} ) ( 1 0 {zz} )"),
    ];
    format!("// a brush\n{{\n{}}}\n", planes.map(|plane| format!("{plane} {face}\n")).concat())
}

pub fn entity(class: &str, rest: &str) -> String {
    format!("{{\n\"classname\" \"{class}\"\n{rest}\n}}\n")
}

pub fn floor() -> String {
    entity("worldspawn", &brush([-500, -500, -16], [500, 500, 0], STANDARD))
}

#[test]
fn every_face_format_gives_the_same_solid_however_it_is_saved() {
    for face in
        [STANDARD, "stone [ 1 0 0 0 ] [ 0 -1 0 0 ] 0 1 1", "e1u1/stone 0 0 0 1 1 0 0 0", "\"old stone\" 0 0 0 1 1"]
    {
        let text = entity("worldspawn", &brush([0, 0, 0], [100, 200, 300], face));
        for text in [format!("\u{feff}{}", text.replace('\n', "\r\n")), text.trim_end().to_owned(), text] {
            let level = open("a.map", text).0;
            assert_near(level.pieces[0].solid.bounds().min, [0.0, 0.0, -200.0 * UNIT]);
            assert_near(level.pieces[0].solid.bounds().max, [100.0 * UNIT, 300.0 * UNIT, 0.0]);
            assert!((volume(&level) - 6e6 * UNIT.powi(3)).abs() < 1e-3);
        }
    }
}

#[test]
fn a_slanted_plane_cuts_a_brush_and_an_open_one_is_left_out() {
    let cube = brush([0, 0, 0], [100, 100, 100], STANDARD);
    let wedge = cube.replace('}', &format!("( 0 0 0 ) ( 0 1 0 ) ( 100 0 50 ) {STANDARD}\n}}"));
    let open_topped = cube.lines().filter(|line| !line.starts_with("( 0 0 100 )")).collect::<Vec<_>>().join("\n");
    let (level, summary) = open("a.map", entity("worldspawn", &(wedge + &open_topped)));
    assert!((volume(&level) - 250_000.0 * UNIT.powi(3)).abs() < 1e-3);
    assert!(summary.notes[0].contains("enclose no volume"));
}

fn block_in(class: &str, keys: &str, face: &str) -> Option<Piece> {
    let text = floor() + &entity(class, &format!("{keys}\n{}", brush([0, 0, 400], [64, 64, 464], face)));
    open("a.map", text).0.pieces.into_iter().find(|piece| piece.solid.bounds().max.y > 1.0)
}

#[test]
fn triggers_and_water_are_not_solid() {
    for (class, face) in
        [("trigger_once", STANDARD), ("func_group", "common/trigger 0 0 0 1 1"), ("func_train", "ORIGIN 0 0 0 1 1")]
    {
        assert!(block_in(class, "", face).is_none(), "{class} {face}");
    }
    let wet = [("func_group", "*water1 0 0 0 1 1"), ("func_group", "blue 0 0 0 1 1 32 0 0")];
    for (class, face) in
        wet.into_iter().chain(["water", "func_water", "func_illusionary"].map(|class| (class, STANDARD)))
    {
        assert_eq!(block_in(class, "", face).unwrap().role, Role::Scenery, "{class} {face}");
    }
    assert_eq!(block_in("func_detail", "", "watertower 0 0 0 1 1").unwrap().role, Role::Fixed);
    assert!(block_in("func_group", "\"_tb_layer_omit_from_export\" \"1\"", STANDARD).is_none());
}

#[test]
fn classes_keys_and_flags_mark_surfaces() {
    let material = |class, keys, face| block_in(class, keys, face).unwrap().solid.material;
    assert_eq!(material("func_ice", "", STANDARD).surface, Surface::Ice);
    assert_eq!(material("func_group", "\"surface\" \"ice\"", STANDARD).surface, Surface::Ice);
    assert_eq!(material("func_group", "", "stone 0 0 0 1 1 0 2 0").surface, Surface::Ice);
    assert!(!material("func_noclimb", "", STANDARD).climbable && material("func_noclimb", "", STANDARD).runnable);
    assert!(!material("func_nowallrun", "", STANDARD).runnable);
}

#[test]
fn markers_are_placed_and_unknown_classes_are_listed() {
    let text = [
        floor(),
        entity("info_player_deathmatch", "\"origin\" \"0 0 24\""),
        entity("info_player_start", "\"origin\" \"100 200 24\" \"angle\" \"180\""),
        entity("trigger_start", &brush([0, 0, 0], [100, 100, 100], STANDARD)),
        entity("trigger_finish", &brush([0, 300, 0], [100, 400, 100], STANDARD)),
        entity("light", ""),
        entity("func_door", &brush([-90, 0, 0], [-80, 64, 64], STANDARD)),
        entity("light", ""),
    ];
    let (level, summary) = open("a.map", text.concat());
    assert_near(level.spawn.position, [100.0 * UNIT, 0.0, -200.0 * UNIT]);
    assert_eq!(level.spawn.yaw, 90.0);
    assert_near(level.markers.finish.unwrap().center, [50.0 * UNIT, 50.0 * UNIT, -350.0 * UNIT]);
    let listed = [("light", 2), ("func_door", 1)].map(|(name, count)| UnknownClass { name: name.into(), count });
    assert_eq!((summary.unknown_classes, summary.triangles, summary.notes.len()), (listed.into(), 24, 0));
}

#[test]
fn things_are_placed_for_the_game() {
    let door =
        entity("thing_door", &format!("\"targetname\" \"gate\"\n{}", brush([0, 0, 0], [100, 40, 200], STANDARD)));
    let switch = entity("thing_switch", "\"origin\" \"100 0 0\" \"angle\" \"180\" \"target\" \"gate\"");
    let (level, summary) = open("a.map", floor() + &door + &switch);
    let [door, switch] = &level.markers.things[..] else { panic!("{:?}", level.markers.things) };
    assert_eq!((&*door.kind, &*door.name, door.yaw, &*switch.target, switch.yaw), ("door", "gate", 0.0, "gate", 90.0));
    assert_near(door.size.unwrap(), [100.0 * UNIT, 200.0 * UNIT, 40.0 * UNIT]);
    assert_near(switch.position, [100.0 * UNIT, 0.0, 0.0]);
    assert_eq!((summary.triangles, summary.unknown_classes.len()), (12, 0));
}
