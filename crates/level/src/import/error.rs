//! Why a file cannot be read, and what to do about it.

use super::{MAX_TRIANGLES, SCALES};
use crate::{LevelError, MAX_LEVEL_BYTES};

#[derive(Debug, thiserror::Error)]
pub enum ImportError {
    #[error("Only .glb, .gltf, .map and .json files can be read. Export the level as one of those.")]
    UnknownFormat,
    #[error("A .blend file cannot be read. In Blender, choose File > Export > glTF 2.0, and use the .glb.")]
    Blend,
    #[error("A .{0} file cannot be read. Export the level as glTF (.glb), or convert it to that in Blender.")]
    OtherModel(String),
    #[error("A .bsp is a compiled map. Use the .map that it was made from.")]
    Compiled,
    #[error("The file is empty. Save or copy it again.")]
    EmptyFile,
    #[error("This is a Git LFS pointer, and not the file itself. Run `git lfs pull`.")]
    LfsPointer,
    #[error(
        "The file is {0} MB, and the limit is {limit} MB. Export it without textures, or export a part of it.",
        limit = MAX_LEVEL_BYTES >> 20
    )]
    TooLarge(u64),
    #[error("The level has more than the limit of {MAX_TRIANGLES} triangles. Decimate it, or export a part of it.")]
    TooManyTriangles,
    #[error("The file is cut off. Save or copy it again.")]
    CutOff,
    #[error("The file is compressed with {0}. Export it again with compression switched off.")]
    Compressed(&'static str),
    #[error("Its geometry is in a separate file, \"{0}\". Export it as one .glb, or as a .gltf with embedded data.")]
    MissingBuffer(String),
    #[error("It is not valid glTF 2.0: {0}. Export it again.")]
    Gltf(String),
    #[error("It is not a .map in the standard, Valve 220 or Quake 2 format: {0}. Save it as one of those.")]
    Map(String),
    #[error("\"{key}\" of \"{owner}\" must be {expected}, not \"{value}\". Correct it, and export again.")]
    Property { owner: String, key: String, expected: &'static str, value: String },
    #[error("The scale must be from {least} to {most} metres a unit, not {0}.", least = SCALES.start(), most = SCALES.end())]
    Scale(f64),
    #[error("A .json level is in metres, and takes no scale.")]
    JsonScale,
    #[error("\"{0}\" has a point that is not a number, or is over 1,000 km from the origin. Check it, and the scale.")]
    OutOfRange(String),
    #[error("It has nothing solid. Check that its meshes or brushes were exported.")]
    NothingSolid,
    #[error("It has no place to stand. Give it a floor, with a spawn marker over it, and check the scale.")]
    NoFloor,
    #[error(transparent)]
    Level(#[from] LevelError),
}
