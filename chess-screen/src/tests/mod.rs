mod games;
mod reference;
mod respelling;
mod rules;
