use std::collections::HashMap;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Arc, Mutex, mpsc};
use std::thread;

use anyhow::Result;
use clap::Args;
use plummet_four_solver::{Book, Solver};

#[derive(Args, Clone, Copy)]
pub struct Pool {
    /// Threads, each with up to 64 MiB; those with no position of their own help the others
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
        let (threads, busy) = (usize::from(self.threads), Arc::new(AtomicUsize::new(0)));
        // More threads than cores would only get in each other's way on one position.
        let cores = thread::available_parallelism().map_or(1, usize::from);
        thread::scope(|scope| {
            let (sender, answers) = mpsc::sync_channel(threads);
            for _ in 0..threads {
                let (sender, solve, busy) = (sender.clone(), &solve, &busy);
                scope.spawn(move || {
                    let count = busy.clone();
                    let share = move || threads.min(cores) / count.load(Relaxed);
                    let mut solver = Solver::with_threads(book, share);
                    std::iter::from_fn(next_job).try_for_each(|(number, job)| {
                        busy.fetch_add(1, Relaxed);
                        let answer = solve(&mut solver, job);
                        busy.fetch_sub(1, Relaxed);
                        sender.send((number, answer)).ok()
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
