use std::{fs, process};

use anyhow::{Context, Result};

/// What a process has used, as Linux reports it.
#[derive(Clone, Copy)]
pub struct Usage {
    pid: u32,
}

impl Usage {
    pub fn of(pid: u32) -> Usage {
        Usage { pid }
    }

    /// The processor time of all its threads, in user and kernel mode, and of its children.
    pub fn cpu_seconds(self) -> Result<f64> {
        let children = self.read(&format!("task/{}/children", self.pid)).unwrap_or_default();
        let children = children.split_whitespace().flat_map(str::parse).map(Usage::of);
        // Once a child has ended, its time is in the last two of its parent's four fields.
        let living: f64 = children.flat_map(Usage::cpu_seconds).sum();
        Ok(self.sum_of_times(4)? + living)
    }

    /// The generator's processor time, without that of the servers that it started.
    pub fn own_cpu_seconds() -> Result<f64> {
        Usage::of(process::id()).sum_of_times(2)
    }

    pub fn resident_bytes(self) -> Result<f64> {
        let status = self.read("status")?;
        let line = status.lines().find_map(|line| line.strip_prefix("VmRSS:"));
        let kibibytes = line.context("the process has ended")?.trim_end_matches("kB").trim();
        Ok(kibibytes.parse::<f64>()? * 1024.0)
    }

    fn sum_of_times(self, fields: usize) -> Result<f64> {
        let stat = self.read("stat")?;
        let after_name = stat.rsplit_once(')').context("no name in stat")?.1;
        let times = after_name.split_whitespace().skip(11).take(fields).map(str::parse::<f64>);
        Ok(times.sum::<Result<f64, _>>()? / rustix::param::clock_ticks_per_second() as f64)
    }

    fn read(self, file: &str) -> Result<String> {
        let path = format!("/proc/{}/{file}", self.pid);
        fs::read_to_string(&path).with_context(|| format!("cannot read {path}"))
    }
}
