//! Finds a safe place to start: on a floor, with room to stand, and not sealed inside a solid.
//!
//! A few passes over the triangles cost less than the tree that would spare them.

use rainline_movement::{Bounds, Character, Command, DVec3, Material, Pose, Shape, Solid, Tuning, World};

use crate::Checkpoint;

type EachTriangle<'a> = &'a dyn Fn(&mut dyn FnMut([DVec3; 3]));

/// A marker may be sunk in its floor by this much, in metres.
const SINKING: f64 = 0.5;
/// How far round a place its triangles are gathered, and how far from it the body may settle, in metres.
const NEARBY: f64 = 3.0;
const DRIFT: f64 = 0.6;
const SETTLING_TICKS: u32 = 60;
/// The least upward part of the normal of a floor that is worth trying.
const LEVEL: f64 = 0.8;
/// The level is cut into this many layers, of which those with the most floor are tried, each at a few places.
const LAYERS: usize = 256;
const LAYERS_TRIED: usize = 6;
const PLACES_TRIED: f64 = 10.0;
/// The top of a sealed map is larger than its floor, so the lowest layer with this share of the largest goes first.
const LARGE_SHARE: f64 = 0.3;
/// Keeps rays off the edges between triangles, where round numbers would put them.
const OFF_GRID: DVec3 = DVec3::new(0.000_37, 0.000_53, 0.000_71);

pub(super) struct Ground<'a> {
    each_triangle: EachTriangle<'a>,
    bounds: Bounds,
    pub triangles: usize,
}

/// A triangle that may be stood on.
struct Floor {
    layer: usize,
    area: f64,
    center: DVec3,
}

impl<'a> Ground<'a> {
    /// Nothing, if there are no triangles.
    pub fn survey(each_triangle: EachTriangle<'a>) -> Option<Self> {
        let (mut min, mut max, mut triangles) = (DVec3::MAX, DVec3::MIN, 0);
        each_triangle(&mut |[a, b, c]| {
            (min, max) = (min.min(a).min(b).min(c), max.max(a).max(b).max(c));
            triangles += 1;
        });
        (triangles > 0).then_some(Self { each_triangle, bounds: Bounds::between(min, max), triangles })
    }

    pub fn size(&self) -> DVec3 {
        self.bounds.max - self.bounds.min
    }

    /// The safe place under a marker, if there is one.
    pub fn under(&self, marker: &Checkpoint) -> Option<Checkpoint> {
        let start = marker.position + DVec3::Y * SINKING + OFF_GRID;
        let mut floor = f64::MIN;
        (self.each_triangle)(&mut |corners| {
            if let Some((height, _)) = crossing(corners, start, 1).filter(|(height, _)| *height <= start.y) {
                floor = floor.max(height);
            }
        });
        let feet = (floor > f64::MIN).then_some(marker.position.with_y(floor))?;
        let position = self.settle(feet).filter(|feet| !self.is_sealed_in(*feet))?;
        Some(Checkpoint { position, yaw: marker.yaw })
    }

    /// A safe place on one of the largest floors, facing the middle of the level.
    pub fn search(&self) -> Option<Checkpoint> {
        // Floors face up, unless the level was made inside out.
        let position = [1.0, -1.0].into_iter().find_map(|up| self.search_facing(up))?;
        let to_middle = (self.bounds.min.midpoint(self.bounds.max) - position).with_y(0.0);
        let yaw = if to_middle.length() > NEARBY { libm::atan2(-to_middle.x, -to_middle.z) } else { 0.0 };
        Some(Checkpoint { position, yaw: yaw.to_degrees() })
    }

    fn search_facing(&self, up: f64) -> Option<DVec3> {
        let mut layers = [(0.0, DVec3::ZERO); LAYERS];
        self.each_floor(up, &mut |floor| {
            let (area, moment) = &mut layers[floor.layer];
            (*area, *moment) = (*area + floor.area, *moment + floor.center * floor.area);
        });
        (0..LAYERS_TRIED).find_map(|_| {
            let largest = layers.iter().fold(0.0, |most: f64, (area, _)| most.max(*area));
            let layer = layers.iter().position(|(area, _)| *area > LARGE_SHARE * largest)?;
            let (area, moment) = std::mem::take(&mut layers[layer]);
            let (mut places, mut passed) = (vec![moment / area], 0.0);
            self.each_floor(up, &mut |floor| {
                passed += if floor.layer == layer { floor.area } else { 0.0 };
                if floor.layer == layer && passed / area * PLACES_TRIED >= places.len() as f64 - 0.5 {
                    places.push(floor.center);
                }
            });
            places.into_iter().find_map(|place| self.settle(place).filter(|feet| !self.is_sealed_in(*feet)))
        })
    }

    fn each_floor(&self, up: f64, visit: &mut dyn FnMut(Floor)) {
        (self.each_triangle)(&mut |[a, b, c]| {
            let (normal, center) = ((b - a).cross(c - a), (a + b + c) / 3.0);
            if normal.y * up > LEVEL * normal.length() {
                let layer = (center.y - self.bounds.min.y) / self.size().y.max(1.0) * LAYERS as f64;
                visit(Floor { layer: (layer as usize).min(LAYERS - 1), area: normal.y.abs() / 2.0, center });
            }
        });
    }

    /// Where the real controller comes to stand when it is put at `feet`.
    fn settle(&self, feet: DVec3) -> Option<DVec3> {
        let mut vertices = Vec::new();
        (self.each_triangle)(&mut |[a, b, c]| {
            if a.min(b).min(c).cmple(feet + NEARBY).all() && a.max(b).max(c).cmpge(feet - NEARBY).all() {
                vertices.extend([a, b, c].map(|corner| corner.as_vec3()));
            }
        });
        let triangles = (0..vertices.len() as u32 / 3).map(|i| [3 * i, 3 * i + 1, 3 * i + 2]).collect();
        let solid = Solid::new(Shape::mesh(vertices, triangles).ok()?, Pose::default(), Material::default());
        let (world, tuning) = (World::new(solid), Tuning::default());
        let mut character = Character::new(&tuning, feet + DVec3::Y * 0.01);
        for _ in 0..SETTLING_TICKS {
            character.step(&world, &Command::default());
        }
        let state = character.state();
        let stands = state.grounded() && !state.crushed() && !state.crouched;
        (stands && state.position.distance(feet) < DRIFT).then_some(state.position)
    }

    /// Whether every way up and sideways leaves more solids than it enters.
    ///
    /// A room whose faces all point out looks the same, except that its floor then faces down.
    fn is_sealed_in(&self, feet: DVec3) -> bool {
        let chest = feet + DVec3::Y + OFF_GRID;
        let (mut exits, mut floor_faces_up) = ([[0; 2]; 3], false);
        (self.each_triangle)(&mut |corners| {
            for (axis, [back, on]) in exits.iter_mut().enumerate() {
                match crossing(corners, chest, axis) {
                    Some((at, facing)) if at > chest[axis] => *on += facing,
                    Some((at, facing)) => {
                        *back -= facing;
                        floor_faces_up |= axis == 1 && facing > 0 && at > feet.y - DRIFT;
                    }
                    None => {}
                }
            }
        });
        let [[left, right], [_, above], [front, behind]] = exits;
        floor_faces_up && [left, right, above, front, behind].iter().all(|exits| *exits > 0)
    }
}

/// Where the line through `point` along an axis crosses a triangle, and which way that faces along it.
fn crossing([a, b, c]: [DVec3; 3], point: DVec3, axis: usize) -> Option<(f64, i32)> {
    let [p, q, r] = [a - point, b - point, c - point];
    let weights = DVec3::new(q.cross(r)[axis], r.cross(p)[axis], p.cross(q)[axis]);
    let total = weights.element_sum();
    let is_inside = total != 0.0 && (weights * total.signum()).min_element() >= 0.0;
    is_inside.then(|| (weights.dot(DVec3::new(a[axis], b[axis], c[axis])) / total, total.signum() as i32))
}
