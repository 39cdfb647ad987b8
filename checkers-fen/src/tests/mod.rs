mod positions;
mod reference;
mod respelling;
mod rules;
