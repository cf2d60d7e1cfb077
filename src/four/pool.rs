use std::collections::HashMap;
use std::sync::{Mutex, mpsc};
use std::thread;

use anyhow::Result;
use clap::Args;
use plummet_four_solver::{Book, Solver};

#[derive(Args, Clone, Copy)]
pub struct Pool {
    /// How many positions to solve at once, each with up to 64 MiB
    #[arg(long, value_name = "N", default_value_t = 1)]
    #[arg(value_parser = clap::value_parser!(u16).range(1..=256))]
    threads: u16,
}

impl Pool {
    /// Gives each job to a solver, and hands on the answers in order, each as soon as it can.
    pub fn run<Job: Send, Answer: Send>(
        self,
        book: Option<&'static Book>,
        mut jobs: impl Iterator<Item = Job> + Send,
        solve: impl Fn(&mut Solver, Job) -> Answer + Sync,
        mut receive: impl FnMut(Answer) -> Result<()>,
    ) -> Result<()> {
        // Waking another thread takes longer than most positions do.
        if self.threads == 1 {
            let mut solver = Solver::new(book);
            return jobs.try_for_each(|job| receive(solve(&mut solver, job)));
        }
        let jobs = Mutex::new(jobs.enumerate());
        let next_job = || jobs.lock().ok()?.next();
        thread::scope(|scope| {
            let (sender, answers) = mpsc::sync_channel(self.threads.into());
            for _ in 0..self.threads {
                let (sender, solve) = (sender.clone(), &solve);
                scope.spawn(move || {
                    let mut solver = Solver::new(book);
                    std::iter::from_fn(next_job).try_for_each(|(number, job)| {
                        sender.send((number, solve(&mut solver, job))).ok()
                    })
                });
            }
            drop(sender);
            let (mut early, mut due) = (HashMap::new(), 0);
            for (number, answer) in answers {
                early.insert(number, answer);
                while let Some(answer) = early.remove(&due) {
                    receive(answer)?;
                    due += 1;
                }
            }
            Ok(())
        })
    }
}
