mod drills;
mod games;
mod history;
mod review;
