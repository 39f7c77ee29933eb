//! Ctrl-C ends the command at once, except while there is something to clean up: a file that is half written, or a
//! solution that runs in a process group of its own, which the signal does not reach.

use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst};
use std::sync::{Arc, LazyLock};

use signal_hook::consts::TERM_SIGNALS;
use signal_hook::{flag, low_level};

#[cfg(unix)]
const HANG_UP: &[i32] = &[signal_hook::consts::SIGHUP];
#[cfg(not(unix))]
const HANG_UP: &[i32] = &[];

#[derive(Default)]
struct Hooks {
    ends_at_once: Arc<AtomicBool>,
    is_interrupted: Arc<AtomicBool>,
    signal: Arc<AtomicUsize>,
}

/// A hook cannot be taken back, so they are set once, when first needed.
static HOOKS: LazyLock<Hooks> = LazyLock::new(|| {
    let (hooks, ignored) = (Hooks::default(), ignored());
    for &signal in TERM_SIGNALS.iter().chain(HANG_UP).filter(|&signal| ignored >> (signal - 1) & 1 == 0) {
        // A signal that cannot be caught keeps its usual effect.
        let _ = flag::register_conditional_default(signal, hooks.ends_at_once.clone())
            .and_then(|_| flag::register_usize(signal, hooks.signal.clone(), signal as usize))
            .and_then(|_| flag::register(signal, hooks.is_interrupted.clone()));
    }
    hooks
});

/// A bit for each signal that the command was told to ignore, as by `nohup`. Only Linux tells.
fn ignored() -> u64 {
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let mask = status.lines().find_map(|line| line.strip_prefix("SigIgn:"));
    mask.and_then(|mask| u64::from_str_radix(mask.trim(), 16).ok()).unwrap_or(0)
}

/// Runs `work`, during which a signal only sets the flag: even one that a shell ignores for a job in the background.
pub fn interruptible<T>(work: impl FnOnce(&Arc<AtomicBool>) -> T) -> T {
    let hook = |&signal| flag::register(signal, HOOKS.is_interrupted.clone()).ok();
    let hooks: Vec<_> = TERM_SIGNALS.iter().filter_map(hook).collect();
    let (result, _) = caught(work);
    hooks.into_iter().for_each(|hook| _ = low_level::unregister(hook));
    result
}

/// Runs `work`, during which a signal only sets the flag. The signal is returned too, if one came.
fn caught<T>(work: impl FnOnce(&Arc<AtomicBool>) -> T) -> (T, Option<i32>) {
    HOOKS.ends_at_once.store(false, SeqCst);
    let result = work(&HOOKS.is_interrupted);
    HOOKS.ends_at_once.store(true, SeqCst);
    HOOKS.is_interrupted.store(false, SeqCst);
    (result, Some(HOOKS.signal.swap(0, SeqCst) as i32).filter(|&signal| signal != 0))
}

/// Runs `work`, during which a signal only sets the flag. Afterwards it ends the command.
pub fn deferred<T>(work: impl FnOnce(&Arc<AtomicBool>) -> T) -> T {
    let (result, signal) = caught(work);
    if let Some(signal) = signal {
        // This fails only for a signal that is unknown.
        let _ = low_level::emulate_default_handler(signal);
    }
    result
}
