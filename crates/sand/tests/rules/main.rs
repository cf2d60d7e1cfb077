mod automaton;
mod balance;
mod clearing;
mod drawing;
mod play;
mod reference;
mod soft_drop;
mod versus;
