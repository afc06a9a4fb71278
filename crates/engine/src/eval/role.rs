//! The evaluation knows no colours, only whose turn it is.

use std::ops::{Index, IndexMut, Not};

/// A side, by whether it is to move. `!role` is the opponent.
#[derive(Clone, Copy)]
pub enum Role {
    Mover,
    Waiting,
}

impl Role {
    pub const BOTH: [Role; 2] = [Role::Mover, Role::Waiting];
}

impl Not for Role {
    type Output = Role;

    #[inline(always)]
    fn not(self) -> Role {
        match self {
            Role::Mover => Role::Waiting,
            Role::Waiting => Role::Mover,
        }
    }
}

/// One value for each role.
#[derive(Clone, Copy, Default)]
pub struct ByRole<T> {
    pub mover: T,
    pub waiting: T,
}

impl<T: Copy> ByRole<T> {
    #[inline(always)]
    pub fn both(value: T) -> ByRole<T> {
        ByRole { mover: value, waiting: value }
    }
}

impl<T> Index<Role> for ByRole<T> {
    type Output = T;

    #[inline(always)]
    fn index(&self, role: Role) -> &T {
        match role {
            Role::Mover => &self.mover,
            Role::Waiting => &self.waiting,
        }
    }
}

impl<T> IndexMut<Role> for ByRole<T> {
    #[inline(always)]
    fn index_mut(&mut self, role: Role) -> &mut T {
        match role {
            Role::Mover => &mut self.mover,
            Role::Waiting => &mut self.waiting,
        }
    }
}
