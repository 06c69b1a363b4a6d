//! Counts what each address holds.

use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::sync::{Arc, Mutex};

use crate::address::Address;

type Counts = Arc<Mutex<HashMap<Address, usize>>>;

pub struct Quota {
    counts: Counts,
    cap: usize,
}

/// One of an address's places, given back when it is dropped.
pub struct Slot {
    counts: Counts,
    address: Address,
}

impl Quota {
    pub fn new(cap: usize) -> Self {
        Self { counts: Counts::default(), cap }
    }

    pub fn take(&self, address: Address) -> Option<Slot> {
        let mut counts = self.counts.lock().unwrap();
        let held = counts.get(&address).copied().unwrap_or(0);
        (held < self.cap).then(|| {
            counts.insert(address, held + 1);
            Slot { counts: self.counts.clone(), address }
        })
    }
}

impl Drop for Slot {
    fn drop(&mut self) {
        if let Entry::Occupied(mut held) = self.counts.lock().unwrap().entry(self.address) {
            *held.get_mut() -= 1;
            if *held.get() == 0 {
                held.remove();
            }
        }
    }
}
