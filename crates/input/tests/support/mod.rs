use std::sync::Arc;

use rainline_input::Controls;

/// With a few bindings, and these toggles, as JSON's fields.
pub fn controls(toggles: &str) -> Controls {
    let json = format!(
        r#"{{ "toggles": {{ {toggles} }}, "labels": {{ "KeyW": "Z", "KeyC": "С", "Pad0": "A" }}, "bindings": {{
            "forward": ["KeyW", "ArrowUp"], "left": ["KeyA"], "right": ["KeyD"], "jump": ["Space", "WheelDown", "Pad0"],
            "crouch": ["KeyC"], "grenade": ["KeyQ", "Pad5"], "pull": ["KeyQ"], "fire": [] }} }}"#
    );
    let mut controls = Controls::default();
    controls.keys.bind(Arc::new(serde_json::from_str(&json).unwrap()));
    controls
}
