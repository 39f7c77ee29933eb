//! Many jobs on all cores, under one set of limits, with their results in order.
//!
//! Not `rayon`: results are handed over as they come, and one job may need all the others to wait.

use std::collections::BTreeMap;
use std::ops::ControlFlow;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::sync::{Arc, Mutex, RwLock, mpsc};
use std::thread;
use std::time::Duration;

use super::{Halt, Solver};
use crate::Limit;
use crate::meter::Instant;

/// Results that may wait for the caller, so that a slow one holds the jobs back and memory stays small.
const BACKLOG: usize = 1024;
const NAP: Duration = Duration::from_micros(200);

/// After this many results, the caller collects them between naps: waking it for each would cost more than a small job.
const PROMPT_RESULTS: usize = 64;

impl Solver {
    /// Runs `job` for each item on all cores, lending it a solver, and hands the items and their results to `each` in
    /// order, on the calling thread. `Break` drops the rest. An item is taken only when a thread is free for it.
    ///
    /// The timeout and the memory limit cover the call as a whole. A job that is stopped by its share of the memory is
    /// run again with all of it, while the others wait.
    ///
    /// ```
    /// use std::ops::ControlFlow;
    /// use gridwalk::{Puzzle, Rules, Solver};
    ///
    /// let rules = Rules::builtin("maze")?;
    /// let check = |map: &&str, solver: &mut Solver| solver.check(&Puzzle::new(&map.parse()?, &rules)?);
    /// let mut can_be_won = Vec::new();
    /// Solver::default().run_many(["S.G", "S#G"].into_iter(), check, |_, check| {
    ///     can_be_won.push(check.is_ok_and(|check| check.outcome.route().is_some()));
    ///     ControlFlow::Continue(())
    /// });
    /// assert_eq!(can_be_won, [true, false]);
    /// # Ok::<(), gridwalk::Error>(())
    /// ```
    pub fn run_many<I: Send, T: Send>(
        &mut self,
        items: impl Iterator<Item = I> + Send,
        job: impl Fn(&I, &mut Solver) -> Result<T, Halt> + Sync,
        each: impl FnMut(I, Result<T, Halt>) -> ControlFlow<()>,
    ) {
        let lacks_memory = |result: &_| matches!(result, Err(Halt::Stopped(stopped)) if stopped.limit == Limit::Memory);
        self.in_order(items, job, lacks_memory, each);
    }

    /// [`Solver::run_many`] for any kind of result.
    pub(super) fn in_order<I: Send, T: Send>(
        &self,
        mut items: impl Iterator<Item = I> + Send,
        job: impl Fn(&I, &mut Solver) -> T + Sync,
        lacks_memory: impl Fn(&T) -> bool + Sync,
        mut each: impl FnMut(I, T) -> ControlFlow<()>,
    ) {
        let cores = || thread::available_parallelism().map_or(1, usize::from);
        let threads = self.options.threads.unwrap_or_else(cores).min(items.size_hint().1.unwrap_or(usize::MAX));
        let abandoned = Arc::new(AtomicBool::new(false));
        let mut whole = self.options.clone().cancel_on(abandoned.clone());
        whole.allowance.start(Instant::now());
        // WebAssembly cannot start a thread, however many are asked for.
        if threads <= 1 || cfg!(target_family = "wasm") {
            let mut solver = Solver::new(whole);
            _ = items.try_for_each(|item| {
                let result = job(&item, &mut solver);
                each(item, result)
            });
            return;
        }
        let share = whole.clone().max_memory(whole.allowance.max_memory / threads as u64);
        let (items, due, all_memory) = (Mutex::new(items.fuse().enumerate()), AtomicUsize::new(0), RwLock::new(()));
        let work = |sender: mpsc::Sender<_>| -> Option<()> {
            let (mut solver, _on_panic) = (Solver::new(share.clone()), Abandon { flag: &abandoned, always: false });
            while !abandoned.load(Relaxed) {
                let (index, item) = items.lock().ok()?.next()?;
                while index > due.load(Relaxed) + BACKLOG && !abandoned.load(Relaxed) {
                    thread::sleep(NAP);
                }
                let mut result = all_memory.read().map(|_shared| job(&item, &mut solver)).ok()?;
                if lacks_memory(&result) {
                    solver = Solver::new(share.clone());
                    result = all_memory.write().map(|_alone| job(&item, &mut Solver::new(whole.clone()))).ok()?;
                }
                sender.send((index, (item, result))).ok()?;
            }
            None
        };
        let (sender, receiver) = mpsc::channel();
        thread::scope(|scope| {
            for sender in vec![sender; threads] {
                scope.spawn(|| work(sender));
            }
            let _on_leaving = Abandon { flag: &abandoned, always: true };
            _ = hand_over(receiver, &due, |(item, result)| each(item, result));
        });
    }
}

/// Puts numbered results in order. `due` counts those that have been handed over.
fn hand_over<T>(
    receiver: mpsc::Receiver<(usize, T)>,
    due: &AtomicUsize,
    mut each: impl FnMut(T) -> ControlFlow<()>,
) -> ControlFlow<()> {
    let mut early = BTreeMap::new();
    let wait = |_| {
        if due.load(Relaxed) > PROMPT_RESULTS {
            thread::sleep(NAP);
        }
        receiver.recv()
    };
    while let Ok((index, result)) = receiver.try_recv().or_else(wait) {
        early.insert(index, result);
        while let Some(result) = early.remove(&due.load(Relaxed)) {
            due.fetch_add(1, Relaxed);
            each(result)?;
        }
    }
    ControlFlow::Continue(())
}

/// Ends the jobs that nobody will wait for.
struct Abandon<'a> {
    flag: &'a AtomicBool,
    always: bool,
}

impl Drop for Abandon<'_> {
    fn drop(&mut self) {
        self.flag.fetch_or(self.always || thread::panicking(), Relaxed);
    }
}
