//! A ready-made world: solids in Parry's bounding-volume trees.

use glam::{DQuat, DVec3};
use parry3d::partitioning::{Bvh, BvhBuildStrategy};

use super::{Gathered, Material, Motion, Pose, Shape, SolidId, SolidInfo, Stamp, Surroundings, WorldError};
use crate::Bounds;

/// A slot is retired after this, so that every id fits in the 53 bits of a JavaScript number.
const LAST_GENERATION: u32 = (1 << 21) - 1;

/// A shape, placed.
#[derive(Clone, Debug)]
pub struct Solid {
    pub shape: Shape,
    pose: Pose,
    pub material: Material,
}

impl Solid {
    pub fn new(shape: Shape, pose: Pose, material: Material) -> Result<Self, WorldError> {
        Ok(Self { shape, pose: pose.checked()?, material })
    }

    /// An upright concrete box.
    pub fn cuboid(center: DVec3, size: DVec3) -> Result<Self, WorldError> {
        Self::new(Shape::cuboid(size)?, Pose::at(center), Material::default())
    }

    pub fn pose(&self) -> Pose {
        self.pose
    }

    pub fn bounds(&self) -> Bounds {
        self.shape.bounds(&self.pose)
    }
}

#[derive(Clone, Debug, Default)]
struct Slot {
    /// Counts the solids that have been here, so that a stale id names nothing.
    generation: u32,
    solid: Option<Solid>,
    motion: Motion,
    /// Where the next [`World::step`] takes it.
    destination: Option<Pose>,
}

/// Solids that any number of characters can share.
///
/// To move one, call [`move_solid`](Self::move_solid), then [`step`](Self::step), then step the
/// characters, once a tick.
#[derive(Clone, Debug, Default)]
pub struct World {
    slots: Vec<Slot>,
    vacant: Vec<u32>,
    fixed: Bvh,
    /// Solids that have ever moved are kept apart, so that characters far from them keep their lists.
    movable: Bvh,
    /// The slots that have a destination or a motion.
    under_way: Vec<u32>,
    stamp: Stamp,
}

impl World {
    /// A world of these solids, whose ids are 0, 1, 2 and so on.
    pub fn new(solids: impl IntoIterator<Item = Solid>) -> Self {
        let mut leaves = Vec::new();
        let place = |solid: Solid| {
            leaves.push(solid.bounds().to_aabb());
            Slot { solid: Some(solid), ..Slot::default() }
        };
        let slots = solids.into_iter().map(place).collect();
        let fixed = Bvh::from_leaves(BvhBuildStrategy::Binned, &leaves);
        Self { slots, fixed, ..Self::default() }
    }

    pub fn add(&mut self, solid: Solid) -> SolidId {
        let index = self.vacant.pop().unwrap_or_else(|| {
            self.slots.push(Slot::default());
            self.slots.len() as u32 - 1
        });
        self.fixed.insert(solid.bounds().to_aabb(), index);
        self.slots[index as usize].solid = Some(solid);
        self.stamp = Stamp::default();
        self.id_of(index)
    }

    pub fn remove(&mut self, id: SolidId) -> Result<Solid, WorldError> {
        let index = self.index_of(id)?;
        let slot = &mut self.slots[index as usize];
        let emptied = Slot { generation: slot.generation + 1, ..Slot::default() };
        let solid = std::mem::replace(slot, emptied).solid;
        self.fixed.remove(index);
        self.movable.remove(index);
        self.under_way.retain(|&other| other != index);
        if self.slots[index as usize].generation <= LAST_GENERATION {
            self.vacant.push(index);
        }
        self.stamp = Stamp::default();
        solid.ok_or(WorldError::UnknownSolid(id))
    }

    pub fn get(&self, id: SolidId) -> Result<&Solid, WorldError> {
        let solid = self.slots[self.index_of(id)? as usize].solid.as_ref();
        solid.ok_or(WorldError::UnknownSolid(id))
    }

    /// Sets where the next [`step`](Self::step) takes a solid.
    pub fn move_solid(&mut self, id: SolidId, pose: Pose) -> Result<(), WorldError> {
        let (index, pose) = (self.index_of(id)?, pose.checked()?);
        let slot = &mut self.slots[index as usize];
        if slot.destination.replace(pose).is_none() && slot.motion.is_still() {
            self.under_way.push(index);
        }
        Ok(())
    }

    /// Takes solids to their destinations over `dt` seconds, carrying and pushing characters on
    /// their next step. Solids with no destination stop. With a `dt` of 0 they jump, and carry nothing.
    pub fn step(&mut self, dt: f64) {
        let Self { slots, fixed, movable, under_way, stamp, .. } = self;
        under_way.retain(|&index| {
            let slot = &mut slots[index as usize];
            slot.motion = Motion::default();
            if let (Some(solid), Some(pose)) = (&mut slot.solid, slot.destination.take()) {
                if dt > 0.0 {
                    slot.motion = Motion::between(&solid.pose, &pose, dt);
                }
                solid.pose = pose;
                if fixed.leaf_node(index).is_some() {
                    fixed.remove(index);
                    *stamp = Stamp::default();
                }
                // Taken out first, since updating in place only ever grows the boxes above it.
                movable.remove(index);
                movable.insert(solid.bounds().to_aabb(), index);
            }
            !slot.motion.is_still()
        });
    }

    fn id_of(&self, index: u32) -> SolidId {
        SolidId(u64::from(self.slots[index as usize].generation) << 32 | u64::from(index))
    }

    fn index_of(&self, id: SolidId) -> Result<u32, WorldError> {
        let index = id.0 as u32;
        let occupied = self.slots.get(index as usize).is_some_and(|slot| slot.solid.is_some());
        if occupied && self.id_of(index) == id { Ok(index) } else { Err(WorldError::UnknownSolid(id)) }
    }
}

impl Surroundings for World {
    fn gather(&self, found: &mut Gathered) {
        let aabb = found.bounds().to_aabb();
        let mut order = std::mem::take(&mut found.solid_order);
        order.clear();
        order.extend(self.fixed.intersect_aabb(&aabb).chain(self.movable.intersect_aabb(&aabb)));
        order.sort_unstable();
        for &index in &order {
            let slot = &self.slots[index as usize];
            if let Some(solid) = &slot.solid {
                let (id, material, motion) = (self.id_of(index), solid.material, slot.motion);
                found.solid(SolidInfo { id, material, motion, mass: None });
                solid.shape.add_to(found, &solid.pose);
            }
        }
        found.solid_order = order;
    }

    fn stamp(&self, bounds: &Bounds) -> Option<&Stamp> {
        let disturbed = !self.movable.is_empty() && self.movable.intersect_aabb(&bounds.to_aabb()).next().is_some();
        (!disturbed).then_some(&self.stamp)
    }
}

impl Motion {
    /// The steady motion that takes a solid from one pose to another in `dt` seconds.
    pub fn between(from: &Pose, to: &Pose, dt: f64) -> Self {
        let turn = to.rotation * from.rotation.conjugate();
        let turn: DQuat = if turn.w < 0.0 { -turn } else { turn };
        let angle = 2.0 * libm::atan2(turn.xyz().length(), turn.w);
        let axis = if from.rotation == to.rotation { DVec3::ZERO } else { turn.xyz().normalize_or_zero() };
        Self { linear: (to.position - from.position) / dt, angular: axis * (angle / dt), center: to.position }
    }
}
