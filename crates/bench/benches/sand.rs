use std::time::Instant;

use criterion::{Bencher, Criterion, criterion_group, criterion_main};
use plummet_bench::{STEPS, Workload};

/// Reports the time of one step.
fn time_steps<Sand>(bencher: &mut Bencher, run: impl Fn(u64) -> Sand) {
    bencher.iter_custom(|steps| {
        let (rounds, start) = (steps.div_ceil(STEPS.into()), Instant::now());
        (0..rounds).for_each(|seed| _ = std::hint::black_box(run(seed)));
        start.elapsed().mul_f64(steps as f64 / (rounds * u64::from(STEPS)) as f64)
    });
}

fn step(criterion: &mut Criterion) {
    for percent in [50, 75] {
        let workload = Workload::new(percent);
        criterion
            .benchmark_group(format!("sand step, {percent}% full"))
            .bench_function("bit planes", |b| time_steps(b, |seed| workload.run_bit_planes(seed)))
            .bench_function("bytes", |b| time_steps(b, |seed| workload.run_bytes(seed)));
    }
}

criterion_group!(benches, step);
criterion_main!(benches);
