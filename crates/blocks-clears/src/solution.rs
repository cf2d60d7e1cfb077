use plummet_blocks::diagram::{DiagramError, Quiz, Writer};
use plummet_blocks::{Field, Pose, Shape, Stack};

/// One way to a perfect clear.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Solution {
    /// In the order of play, each where it locks once earlier rows have gone.
    pub poses: Vec<Pose>,
}

impl Solution {
    /// Fumen data with a page for each piece.
    pub fn fumen(&self, stack: &Stack) -> Result<String, DiagramError> {
        let mut writer = Writer::default();
        // A page with no piece first, which removes any rows that are already full.
        writer.add_page(stack, None, &Quiz::default())?;
        for &pose in &self.poses {
            writer.add_page(&writer.stack(), Some(pose.into()), &Quiz::default())?;
        }
        Ok(writer.finish())
    }
}

/// Where each of a sequence of placements lies if no row is removed, as players draw it. A piece
/// that is placed after a clear can be in two parts.
pub fn picture(field: &Field, poses: &[Pose]) -> Vec<Shape> {
    let mut field = *field;
    field.clear_full_rows();
    let draw = |&pose: &Pose| {
        let full = field.full_rows();
        let open_row = |y: i8| (0..63).filter(|row| full >> row & 1 == 0).nth(y as usize);
        let cells = pose.footprint().map(|(x, y)| (x, open_row(y).unwrap_or(y)));
        cells.into_iter().for_each(|cell| field.fill(cell));
        Shape { piece: pose.piece, cells }
    };
    poses.iter().map(draw).collect()
}
