use std::f64::consts::PI;

use rainline_level::{Level, Role};
use rainline_movement::{DVec3, Shape};

const BOX: &str = r#""box": { "center": [0, 0, 0], "size": [1, 1, 1] }"#;

fn one_solid(fields: &str) -> Result<Level, String> {
    read(&format!(r#"{{ "solids": [{{ {fields} }}] }}"#))
}

fn read(text: &str) -> Result<Level, String> {
    Level::from_json(text.as_bytes()).map_err(|error| error.to_string())
}

/// Right only for a closed mesh whose faces all point outward.
fn volume(fields: &str) -> f64 {
    let level = one_solid(fields).unwrap();
    let Shape::Mesh(mesh) = &level.pieces[0].solid.shape else { panic!("not a mesh") };
    let corners = |triangle: &[u32; 3]| triangle.map(|i| mesh.vertices()[i as usize].as_dvec3() + 3.0);
    mesh.triangles().iter().map(corners).map(|[a, b, c]| a.dot(b.cross(c)) / 6.0).sum()
}

#[test]
fn arcs_and_stairs_are_closed_and_face_outward() {
    let arc =
        volume(r#""arc": { "base": [0, 0, 0], "radii": [4, 5], "height": 2, "angles": [10, 100], "segments": 200 }"#);
    assert!((arc - PI / 4.0 * 9.0 * 2.0).abs() < 0.01, "{arc}");
    let drum = volume(r#""arc": { "base": [0, 0, 0], "radii": [0, 2], "height": 3, "segments": 400 }"#);
    assert!((drum - PI * 4.0 * 3.0).abs() < 0.01, "{drum}");
    let stairs = volume(r#""stairs": { "base": [0, 0, 0], "width": 2, "rise": 0.25, "tread": 0.5, "steps": 4 }"#);
    assert!((stairs - 10.0 * 2.0 * 0.25 * 0.5).abs() < 1e-6, "{stairs}");
}

#[test]
fn a_level_chooses_whether_solids_are_climbable_by_default() {
    let level =
        read(&format!(r#"{{ "climbable": false, "solids": [{{ {BOX} }}, {{ {BOX}, "climbable": true }}] }}"#)).unwrap();
    let climbable: Vec<bool> = level.pieces.iter().map(|piece| piece.solid.material.climbable).collect();
    assert_eq!(climbable, [false, true]);
    assert!(one_solid(BOX).unwrap().pieces[0].solid.material.climbable);
}

#[test]
fn a_route_goes_there_and_back_and_spins() {
    let level = one_solid(&format!(r#"{BOX}, "route": {{ "travel": [0, 4, 0], "period": 6, "spin": 30 }}"#)).unwrap();
    let piece = &level.pieces[0];
    let Role::Moving(route) = piece.role else { panic!("{:?}", piece.role) };
    let at = |time| route.pose_at(&piece.solid.pose(), time);
    assert!(at(3.0).position.abs_diff_eq(DVec3::Y * 4.0, 1e-9));
    assert!(at(6.0).position.abs_diff_eq(DVec3::ZERO, 1e-9));
    assert!((at(3.0).rotation * DVec3::NEG_Z).abs_diff_eq(DVec3::NEG_X, 1e-9));
}

#[test]
fn a_file_saved_on_windows_reads_the_same() {
    let level = read(&format!("\u{feff}{{\r\n\"solids\": [{{ {BOX} }}]\r\n}}\r\n")).unwrap();
    assert_eq!((level.pieces.len(), level.kill_height), (1, -20.5));
}

#[test]
fn comments_and_trailing_commas_are_passed_over_and_text_is_not() {
    let level =
        read(&format!("// Mine\n{{ \"name\": \"a // b, ]\", /* one */ \"solids\": [{{ {BOX}, }},], }}")).unwrap();
    assert_eq!((level.name.as_str(), level.pieces.len()), ("a // b, ]", 1));
    let error = read("\n{ \"solids\": / [] }").map(|_| ()).unwrap_err().to_string();
    assert!(error.contains("line 2 column 13"), "{error}");
}

#[test]
fn faults_name_their_cause() {
    let cases = [
        (one_solid(r#""box": { "center": [0, 0, 0], "size": [1, 0, 1] }"#), "solids[0]: a box's size"),
        (one_solid(r#""mesh": { "vertices": [[0, 0, 0]], "triangles": [[0, 0, 7]] }"#), "index 7"),
        (one_solid(r#""surface": "ice""#), "exactly one of"),
        (one_solid(&format!(r#"{BOX}, "surface": "jam""#)), "`concrete` or `ice`"),
        (one_solid(&format!(r#"{BOX}, "mas": 3"#)), "unknown field `mas`"),
        (one_solid(&format!(r#"{BOX}, "mass": 0"#)), "mass above 0"),
        (one_solid(&format!(r#"{BOX}, "route": {{ "period": 0 }}"#)), "period above 0"),
        (one_solid(&format!(r#"{BOX}, "route": {{ "period": 1e-320 }}"#)), "period above 0"),
        (
            read(r#"{ "solids": [], "markers": { "things": [{ "kind": "door", "size": [1, 1e39, 1] }] } }"#),
            "things[0]: a size must be above 0 and at most 2000 km",
        ),
        (
            one_solid(r#""arc": { "base": [0, 0, 0], "radii": [0, 2], "height": 3, "segments": 4000000000 }"#),
            "segments must be",
        ),
        (read(r#"{ "version": 2, "solids": [], "portals": [] }"#), "format 2"),
        (read(r#"{ "solids": [{ "box""#), "EOF"),
    ];
    for (result, cause) in cases {
        let message = result.unwrap_err();
        assert!(message.contains(cause), "{message}");
    }
}
