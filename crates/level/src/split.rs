//! Cuts a big mesh into compact parts, which can be built, culled and collided with apart.

use rainline_movement::Vec3;

use crate::MeshSpec;

/// A triangle's place in the mesh, and the sum of its corners.
type Placed = (u32, Vec3);

impl MeshSpec {
    /// Parts of at most `limit` triangles, each with only its own vertices. A faulty mesh stays whole.
    pub(crate) fn split(self, limit: usize) -> Vec<Self> {
        let is_sound = || self.triangles.as_flattened().iter().all(|&index| (index as usize) < self.vertices.len());
        if self.triangles.len() <= limit || !is_sound() {
            return vec![self];
        }
        let sum = |corners: &[u32; 3]| corners.iter().map(|&index| self.vertices[index as usize]).sum();
        let mut placed: Vec<Placed> = (0..).zip(self.triangles.iter().map(sum)).collect();
        let mut scratch = Vec::new();
        let mut renumbered = vec![u32::MAX; self.vertices.len()];
        let (mut parts, mut pending) = (Vec::new(), vec![&mut placed[..]]);
        while let Some(group) = pending.pop() {
            if group.len() <= limit {
                parts.push(self.part(group, &mut renumbered));
            } else {
                let (low, high) = halve(group, &mut scratch);
                pending.extend([high, low]);
            }
        }
        parts
    }

    /// `renumbered` is all `u32::MAX` before and after.
    fn part(&self, group: &[Placed], renumbered: &mut [u32]) -> Self {
        let mut used = Vec::new();
        let mut renumber = |index: u32| {
            let new = &mut renumbered[index as usize];
            if *new == u32::MAX {
                *new = used.len() as u32;
                used.push(index as usize);
            }
            *new
        };
        let triangles = group.iter().map(|&(index, _)| self.triangles[index as usize].map(&mut renumber)).collect();
        used.iter().for_each(|&index| renumbered[index] = u32::MAX);
        Self {
            vertices: used.iter().map(|&index| self.vertices[index]).collect(),
            triangles,
            origin: self.origin,
            colors: group.iter().filter_map(|&(index, _)| self.colors.get(index as usize).copied()).collect(),
        }
    }
}

/// Parts a group across the middle of its longest side. Each half keeps its order, which the mesh's tree profits by.
fn halve<'a>(group: &'a mut [Placed], scratch: &mut Vec<Placed>) -> (&'a mut [Placed], &'a mut [Placed]) {
    let (min, max) = group.iter().fold((Vec3::MAX, Vec3::MIN), |(min, max), &(_, at)| (min.min(at), max.max(at)));
    let axis = (max - min).max_position();
    let middle = (min[axis] + max[axis]) / 2.0;
    scratch.clear();
    scratch.extend(group.iter().filter(|(_, at)| at[axis] < middle));
    let below = scratch.len();
    scratch.extend(group.iter().filter(|(_, at)| at[axis] >= middle));
    if below == 0 || below == group.len() || scratch.len() != group.len() {
        // They all lie in one place, or some are not numbers.
        return group.split_at_mut(group.len() / 2);
    }
    group.copy_from_slice(scratch);
    group.split_at_mut(below)
}
