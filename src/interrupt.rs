//! Being told to stop: by Ctrl+C, a service manager, or the closing of the terminal.

use std::fmt;
use std::sync::{Mutex, MutexGuard, PoisonError};

use anyhow::Result;
use futures_util::FutureExt;
use futures_util::future::select_all;

/// As an error, it makes `main` end the process as the signal would have.
#[derive(Clone, Copy, Debug)]
pub struct Signal(i32);

impl fmt::Display for Signal {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str("interrupted")
    }
}

impl std::error::Error for Signal {}

impl Signal {
    /// A shell leaves a loop only if the command died of the signal, and did not merely exit.
    pub fn end_process(self) -> ! {
        #[cfg(unix)]
        #[expect(unsafe_code, reason = "Tokio cannot give a signal back its usual effect")]
        // SAFETY: both calls take plain numbers, and no handler is installed.
        unsafe {
            libc::signal(self.0, libc::SIG_DFL);
            libc::raise(self.0);
        }
        std::process::exit(128 + self.0)
    }
}

/// Completes at the first request to stop that comes after this call. It needs a Tokio runtime.
#[cfg(unix)]
pub fn stop_signal() -> Result<impl Future<Output = Signal>> {
    use tokio::signal::unix::signal;
    // Without a handler, this signal would kill the process when a file reaches the size limit.
    _ = signal(libc::SIGXFSZ.into())?;
    let mut numbers = vec![libc::SIGINT, libc::SIGTERM, libc::SIGQUIT];
    // `nohup` works by having it ignored, which listening for it would undo.
    numbers.extend((!is_ignored(libc::SIGHUP)).then_some(libc::SIGHUP));
    let arrival = |number: i32| {
        let mut arrivals = signal(number.into())?;
        Ok(async move { arrivals.recv().map(|_| Signal(number)).await }.boxed())
    };
    let arrivals = numbers.into_iter().map(arrival).collect::<Result<Vec<_>>>()?;
    Ok(select_all(arrivals).map(|(signal, ..)| signal))
}

#[cfg(unix)]
#[expect(unsafe_code, reason = "neither the standard library nor Tokio can ask this")]
fn is_ignored(number: i32) -> bool {
    // SAFETY: zeros are a valid `sigaction`, and with no new action the call only fills it in.
    unsafe {
        let mut action: libc::sigaction = std::mem::zeroed();
        libc::sigaction(number, std::ptr::null(), &mut action) == 0
            && action.sa_sigaction == libc::SIG_IGN
    }
}

/// Windows allows about five seconds after its console is closed.
#[cfg(windows)]
pub fn stop_signal() -> Result<impl Future<Output = Signal>> {
    use tokio::signal::windows::{ctrl_break, ctrl_c, ctrl_close, ctrl_shutdown};
    const SIGINT: i32 = 2;
    let (mut c, mut pause, mut close, mut shutdown) =
        (ctrl_c()?, ctrl_break()?, ctrl_close()?, ctrl_shutdown()?);
    let arrivals = [
        async move { c.recv().await }.boxed(),
        async move { pause.recv().await }.boxed(),
        async move { close.recv().await }.boxed(),
        async move { shutdown.recv().await }.boxed(),
    ];
    Ok(select_all(arrivals).map(|_| Signal(SIGINT)))
}

/// At a request to stop, drops `work`, which then removes its temporary files.
pub async fn unless_interrupted<T>(work: impl Future<Output = T>) -> Result<T> {
    let stop = stop_signal()?;
    tokio::select! {
        done = work => Ok(done),
        signal = stop => Err(signal.into()),
    }
}

/// The tasks that a synchronous command runs before a signal ends it.
pub struct Cleanups {
    tasks: Vec<Box<dyn FnOnce() + Send>>,
    is_listening: bool,
}

impl Cleanups {
    pub fn add(&mut self, task: impl FnOnce() + Send + 'static) {
        self.tasks.push(Box::new(task));
    }
}

static CLEANUPS: Mutex<Cleanups> = Mutex::new(Cleanups { tasks: Vec::new(), is_listening: false });

/// Defers any stop signal until the returned guard is dropped.
pub fn hold() -> Result<MutexGuard<'static, Cleanups>> {
    let lock = || CLEANUPS.lock().unwrap_or_else(PoisonError::into_inner);
    let mut cleanups = lock();
    if !cleanups.is_listening {
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
        let entered = runtime.enter();
        let stop = stop_signal()?;
        drop(entered);
        std::thread::spawn(move || {
            let (signal, mut cleanups) = (runtime.block_on(stop), lock());
            cleanups.tasks.drain(..).for_each(|task| task());
            signal.end_process()
        });
        cleanups.is_listening = true;
    }
    Ok(cleanups)
}
