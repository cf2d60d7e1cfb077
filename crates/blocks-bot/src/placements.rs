//! Every resting place that a piece can reach, found a whole column of positions at a time.

use plummet_blocks::{Cell, Field, Orientation, Piece, Pose, RotationSystem, Turn};

const SYSTEM: RotationSystem = RotationSystem::Srs;
const SPAWN_ROW: i8 = 20;
/// A piece's box can stick out of the field by this much, so indices are offset by it.
const MARGIN: i8 = 2;
const COLUMNS: usize = (Field::WIDTH + MARGIN) as usize;

/// Positions of a box's corner: an integer for each x, with a bit for each y.
type Positions = [u64; COLUMNS];

/// The resting places under plain SRS with shifts, single-row drops and quarter turns. Poses that
/// cover the same cells count once.
pub fn placements(field: &Field, piece: Piece) -> Vec<Pose> {
    let resting = resting_positions(field, piece);
    let mut poses = Vec::new();
    for (orientation, positions) in Orientation::ALL.into_iter().zip(resting) {
        for (x, mut heights) in (-MARGIN..).zip(positions) {
            while heights != 0 {
                let corner = (x, heights.trailing_zeros() as i8 - MARGIN);
                poses.push(Pose { system: SYSTEM, piece, orientation, corner });
                heights &= heights - 1;
            }
        }
    }
    poses
}

/// The number of ways to place `queue` in order, with no hold and with full rows clearing.
pub fn perft(field: &Field, queue: &[Piece]) -> u64 {
    match *queue {
        [] => 1,
        [last] => {
            let resting = resting_positions(field, last);
            resting.as_flattened().iter().map(|heights| u64::from(heights.count_ones())).sum()
        }
        [piece, ref rest @ ..] => placements(field, piece)
            .into_iter()
            .map(|pose| {
                let mut field = *field;
                pose.cells().into_iter().for_each(|cell| field.fill(cell));
                field.clear_full_rows();
                perft(&field, rest)
            })
            .sum(),
    }
}

fn resting_positions(field: &Field, piece: Piece) -> [Positions; 4] {
    let fits = Orientation::ALL.map(|orientation| fitting(field, piece.cells(orientation)));
    let mut reached = [[0; COLUMNS]; 4];
    let spawn = Pose::spawn(SYSTEM, piece, SPAWN_ROW);
    if !spawn.fits(field) {
        return reached;
    }
    let (x, y) = spawn.lowered(field).unwrap_or(spawn).corner;
    reached[0][(x + MARGIN) as usize] = 1 << (y + MARGIN);

    let mut grown = [true, false, false, false];
    while let Some(index) = grown.iter().position(|&grown| grown) {
        grown[index] = false;
        spread(&mut reached[index], &fits[index]);
        let from = Orientation::ALL[index];
        for turn in [Turn::Clockwise, Turn::Anticlockwise] {
            let to = from.turned(turn) as usize;
            let landed = kicked(reached[index], SYSTEM.kicks(piece, from, turn), &fits[to]);
            for (known, new) in reached[to].iter_mut().zip(landed) {
                grown[to] |= new & !*known != 0;
                *known |= new;
            }
        }
    }

    for (heights, fit) in reached.as_flattened_mut().iter_mut().zip(fits.as_flattened()) {
        *heights &= !(fit << 1);
    }
    merge_twins(&mut reached, piece);
    reached
}

fn fitting(field: &Field, cells: [Cell; 4]) -> Positions {
    let inside = (1 << Field::HEIGHT) - 1;
    let mut free = [0; COLUMNS];
    for (free, column) in free[MARGIN as usize..].iter_mut().zip(field.columns()) {
        *free = (!column & inside) << MARGIN;
    }
    cells.into_iter().fold([u64::MAX; COLUMNS], |fits, (x, y)| {
        let free = moved(&free, (-x, -y));
        std::array::from_fn(|x| fits[x] & free[x])
    })
}

/// Adds all that shifts and drops can reach.
fn spread(reached: &mut Positions, fits: &Positions) {
    loop {
        let before = *reached;
        for x in (0..COLUMNS).chain((0..COLUMNS).rev()) {
            let beside = reached[x.saturating_sub(1)] | reached[(x + 1).min(COLUMNS - 1)];
            reached[x] = fallen(reached[x] | beside & fits[x], fits[x]);
        }
        if *reached == before {
            return;
        }
    }
}

/// Floods downward through `open`, doubling the stride each time.
fn fallen(mut heights: u64, mut open: u64) -> u64 {
    for stride in [1, 2, 4, 8, 16, 32] {
        heights |= heights >> stride & open;
        open &= open >> stride;
    }
    heights
}

/// Where a turn takes each position: by the first kick that fits.
fn kicked(mut waiting: Positions, kicks: &[Cell], fits: &Positions) -> Positions {
    let mut landed = [0; COLUMNS];
    for &(dx, dy) in kicks {
        let (tried, works) = (moved(&waiting, (dx, dy)), moved(fits, (-dx, -dy)));
        for x in 0..COLUMNS {
            landed[x] |= tried[x] & fits[x];
            waiting[x] &= !works[x];
        }
    }
    landed
}

/// Where two orientations have the same shape, keeps each place under the first of them only.
fn merge_twins(resting: &mut [Positions; 4], piece: Piece) {
    let (twins, offsets): (usize, &[Cell]) = match piece {
        Piece::O => (1, &[(0, 0); 3]),
        Piece::I | Piece::S | Piece::Z => (2, &[(0, -1), (-1, 0)]),
        Piece::T | Piece::J | Piece::L => return,
    };
    for (index, &offset) in (twins..).zip(offsets) {
        let same = moved(&std::mem::take(&mut resting[index]), offset);
        resting[index % twins].iter_mut().zip(same).for_each(|(kept, same)| *kept |= same);
    }
}

fn moved(positions: &Positions, (dx, dy): Cell) -> Positions {
    std::array::from_fn(|x| {
        let source = positions.get(x.wrapping_add_signed((-dx).into())).copied().unwrap_or(0);
        if dy >= 0 { source << dy } else { source >> -dy }
    })
}
