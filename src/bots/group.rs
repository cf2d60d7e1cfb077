//! A program and all that it starts: a process group on Unix, and a job on Windows.

use std::io;
use std::process::{ChildStderr, ChildStdin, ChildStdout, Command, ExitStatus};

/// All of it is killed when it is dropped.
pub struct Group {
    #[cfg(unix)]
    leader: std::process::Child,
    #[cfg(windows)]
    leader: Box<dyn process_wrap::std::ChildWrapper>,
}

pub type Pipes = (ChildStdin, ChildStdout, ChildStderr);

#[cfg(unix)]
impl Group {
    pub fn spawn(mut command: Command) -> io::Result<Group> {
        use std::os::unix::process::CommandExt;
        Ok(Group { leader: command.process_group(0).spawn()? })
    }

    pub fn take_pipes(&mut self) -> Option<Pipes> {
        let leader = &mut self.leader;
        Some((leader.stdin.take()?, leader.stdout.take()?, leader.stderr.take()?))
    }

    /// The program's own, whatever its children are doing.
    pub fn exit_status(&mut self) -> Option<ExitStatus> {
        self.leader.try_wait().ok()?
    }
}

#[cfg(windows)]
impl Group {
    pub fn spawn(command: Command) -> io::Result<Group> {
        use process_wrap::std::{CommandWrap, JobObject};
        Ok(Group { leader: CommandWrap::from(command).wrap(JobObject).spawn()? })
    }

    pub fn take_pipes(&mut self) -> Option<Pipes> {
        let leader = &mut self.leader;
        Some((leader.stdin().take()?, leader.stdout().take()?, leader.stderr().take()?))
    }

    /// The program's own, whatever its children are doing.
    pub fn exit_status(&mut self) -> Option<ExitStatus> {
        self.leader.inner_mut().try_wait().ok()?
    }
}

impl Drop for Group {
    fn drop(&mut self) {
        #[cfg(unix)]
        {
            use rustix::process::{Pid, Signal, kill_process_group};
            _ = kill_process_group(Pid::from_child(&self.leader), Signal::KILL);
        }
        _ = self.leader.kill();
        _ = self.leader.wait();
    }
}
