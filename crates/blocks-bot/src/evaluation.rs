use plummet_blocks::{Field, Pose};

/// How good the field is after a piece rests at `pose`. Higher is better.
///
/// It likes a low, even stack with no holes, and saves the right-hand column for four-row clears
/// while the stack is low.
pub(crate) fn evaluate(field: &Field, pose: Pose) -> i32 {
    let mut field = *field;
    pose.cells().into_iter().for_each(|cell| field.fill(cell));
    let cleared = field.clear_full_rows();
    let heights = field.columns().map(|column| (u64::BITS - column.leading_zeros()) as i32);
    let blocks: u32 = field.columns().iter().map(|column| column.count_ones()).sum();
    let holes = heights.iter().sum::<i32>() - blocks as i32;

    let patient = field.height() < 11 && holes == 0;
    let stack = &heights[..if patient { 9 } else { 10 }];
    let steps = stack.windows(2).map(|pair| (pair[0] - pair[1]).abs());
    let roughness: i32 = steps.map(|step| step + (step - 2).max(0)).sum();
    let clearing = match cleared {
        4 => 100,
        _ if patient => -10 * cleared as i32 - 10 * heights[9],
        _ => 10 * cleared as i32 - 40,
    };
    clearing - 40 * holes - 4 * roughness - 3 * i32::from(pose.top())
}
