//! Builds glTF files.

use base64::prelude::*;
use rainline_level::box_mesh;
use rainline_movement::Vec3;
use serde_json::{Value, json};

/// Mesh 0 is a cube with sides of 1 m about the origin.
pub struct Model {
    pub json: Value,
    pub binary: Vec<u8>,
}

pub fn cube_at(translation: [f64; 3], scale: [f64; 3]) -> Value {
    json!({ "mesh": 0, "translation": translation, "scale": scale })
}

/// Its top is at height 0.
pub fn floor() -> Value {
    cube_at([0.0, -0.5, 0.0], [20.0, 1.0, 20.0])
}

impl Model {
    /// Those nodes that are no other's child make the scene.
    pub fn of(nodes: impl Into<Vec<Value>>) -> Self {
        let json = json!({ "asset": { "version": "2.0" }, "nodes": nodes.into(), "accessors": [], "bufferViews": [] });
        let mut model = Self { json, binary: Vec::new() };
        let (corners, triangles) = box_mesh(Vec3::ONE);
        let positions = model.floats("VEC3", corners.map(|corner| corner.to_array()).as_flattened());
        let bytes: Vec<u8> = triangles.as_flattened().iter().map(|index| *index as u8).collect();
        let indices = model.accessor(json!({ "type": "SCALAR", "componentType": 5121, "count": 36 }), &bytes);
        model.json["meshes"] =
            json!([{ "primitives": [{ "attributes": { "POSITION": positions }, "indices": indices }] }]);
        model
    }

    pub fn primitive(&mut self) -> &mut Value {
        &mut self.json["meshes"][0]["primitives"][0]
    }

    pub fn floats(&mut self, kind: &str, numbers: &[f32]) -> usize {
        let count = numbers.len() / kind[3..].parse::<usize>().unwrap();
        let bytes: Vec<u8> = numbers.iter().flat_map(|number| number.to_le_bytes()).collect();
        self.accessor(json!({ "type": kind, "componentType": 5126, "count": count }), &bytes)
    }

    pub fn accessor(&mut self, mut accessor: Value, bytes: &[u8]) -> usize {
        accessor["bufferView"] = self.view(bytes).into();
        push(&mut self.json["accessors"], accessor)
    }

    pub fn view(&mut self, bytes: &[u8]) -> usize {
        let view = json!({ "buffer": 0, "byteOffset": self.binary.len(), "byteLength": bytes.len() });
        self.binary.extend(bytes);
        self.binary.resize(self.binary.len().next_multiple_of(4), 0);
        self.json["buffers"] = json!([{ "byteLength": self.binary.len() }]);
        push(&mut self.json["bufferViews"], view)
    }

    pub fn glb(&self) -> Vec<u8> {
        let mut text = self.json.to_string().into_bytes();
        text.resize(text.len().next_multiple_of(4), b' ');
        let number = |value: usize| (value as u32).to_le_bytes();
        let header = [*b"glTF", number(2), number(28 + text.len() + self.binary.len()), number(text.len()), *b"JSON"];
        [header.as_flattened(), &text, &number(self.binary.len()), b"BIN\0", &self.binary].concat()
    }

    pub fn gltf(&self, uri: &str) -> String {
        let mut json = self.json.clone();
        json["buffers"][0]["uri"] = uri.into();
        serde_json::to_string_pretty(&json).unwrap()
    }

    pub fn data_uri(&self) -> String {
        format!("data:application/octet-stream;base64,{}", BASE64_STANDARD.encode(&self.binary))
    }
}

fn push(list: &mut Value, item: Value) -> usize {
    let list = list.as_array_mut().unwrap();
    list.push(item);
    list.len() - 1
}
