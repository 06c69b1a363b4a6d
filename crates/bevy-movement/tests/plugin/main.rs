mod cases;
mod colliders;
mod entities;
mod stage;
