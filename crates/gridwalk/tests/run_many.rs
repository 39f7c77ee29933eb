//! Many jobs on several threads.

use std::ops::ControlFlow;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use gridwalk::{Halt, Options, Solver, Watch};

#[test]
fn results_come_in_order_and_a_job_too_large_for_its_share_runs_alone() {
    let (running, mut results) = (AtomicUsize::new(0), Vec::new());
    let job = |&index: &usize, solver: &mut Solver| {
        let bytes = [10, 900, 10, 2000][index % 4];
        Watch::new(solver.options().clone()).reserve(bytes)?;
        let others = running.fetch_add(1, Relaxed);
        std::thread::yield_now();
        running.fetch_sub(1, Relaxed);
        Ok::<_, Halt>(bytes == 10 || others == 0)
    };
    Solver::new(Options::default().threads(4).max_memory(1000)).run_many(0..400, job, |index, result| {
        results.push((index, result.ok()));
        ControlFlow::Continue(())
    });
    assert!(results.into_iter().eq((0..400).map(|index| (index, (index % 4 != 3).then_some(true)))));
}

#[test]
fn a_break_ends_endless_items_and_the_jobs_under_way() {
    let job = |&index: &usize, solver: &mut Solver| {
        let mut watch = Watch::new(solver.options().clone());
        (0..if index == 0 { 0 } else { u64::MAX }).try_for_each(|_| watch.work(1)).map_err(Halt::from)
    };
    for threads in [1, 3] {
        let mut seen = Vec::new();
        Solver::new(Options::default().threads(threads)).run_many(0.., job, |index, _| {
            seen.push(index);
            ControlFlow::Break(())
        });
        assert_eq!(seen, [0]);
    }
}
