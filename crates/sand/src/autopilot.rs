use crate::Field;

/// The column in which the sand is lowest. Dropping there is a simple way to play well.
pub fn lowest_spot(field: &Field) -> i16 {
    let height = |&x: &usize| (0..field.height()).rfind(|&y| field.get(x, y).is_some());
    (0..Field::WIDTH).min_by_key(height).unwrap_or(0) as i16
}
