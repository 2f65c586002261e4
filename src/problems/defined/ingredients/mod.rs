//! The ingredients of a route, a file each.

pub(super) mod budget;
pub(super) mod costs;
pub(super) mod deadline;
pub(super) mod hazard;
pub(super) mod keys;
pub(super) mod levers;
pub(super) mod sword;
pub(super) mod turns;

/// The one list of them, in the order in which their rules are applied to a move. One that has a field in the
/// problem file, under its own name, gives that field's type. `definition.rs` makes the file's struct of this.
macro_rules! list {
    ($make:ident) => {
        $make! {
            keys,
            sword,
            levers,
            budget: Budget,
            hazard: HazardField,
            costs: CostsField,
            turns: Turns,
            deadline: DeadlineField,
        }
    };
}
pub(super) use list;

macro_rules! offers {
    ($($ingredient:ident $(: $field:ident)?,)*) => {
        pub(super) const OFFERS: &[&[super::ingredient::Offer]] = &[$($ingredient::OFFERS),*];
    };
}
list!(offers);
