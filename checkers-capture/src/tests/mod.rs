mod exhaustive;
mod model;
mod random;
mod respelling;
