//! A quick look for a perfect clear, which follows only the smoothest few areas at each piece.

use rustc_hash::FxHashSet;

use crate::area::{Area, Move};
use crate::pieces::{Hold, Pieces};

pub(crate) enum Outcome {
    Found(Vec<Move>),
    /// No area was dropped for want of room, so there is no perfect clear.
    Impossible,
    Missed,
}

struct Node {
    area: Area,
    pieces: Pieces,
    roughness: u32,
    /// An index into the layer before.
    parent: u32,
    reached_by: Option<Move>,
}

pub(crate) fn search(area: Area, pieces: Pieces, mut hold: Hold, width: usize) -> Outcome {
    let mut layers = vec![vec![Node { area, pieces, roughness: 0, parent: 0, reached_by: None }]];
    let (mut seen, mut is_complete) = (FxHashSet::default(), true);
    for _ in 0..area.pieces_needed() {
        let (mut layer, mut cutoff) = (Vec::new(), u32::MAX);
        for (parent, node) in (0..).zip(&layers[layers.len() - 1]) {
            for (piece, pieces) in node.pieces.choices(hold) {
                node.area.for_each_move(piece, |step, area| {
                    let roughness = area.roughness();
                    if roughness < cutoff
                        && area.may_be_filled_by(pieces)
                        && seen.insert((area, pieces))
                    {
                        layer.push(Node {
                            area,
                            pieces,
                            roughness,
                            parent,
                            reached_by: Some(step),
                        });
                    }
                });
            }
            if layer.len() >= 2 * width {
                cutoff = keep_smoothest(&mut layer, width);
            }
        }
        if layer.len() > width {
            cutoff = keep_smoothest(&mut layer, width);
        }
        is_complete &= cutoff == u32::MAX;
        if layer.is_empty() {
            return if is_complete { Outcome::Impossible } else { Outcome::Missed };
        }
        seen.clear();
        layers.push(layer);
        hold = hold.after_a_piece();
    }
    let (mut moves, mut index) = (Vec::new(), 0);
    for layer in layers.iter().rev() {
        moves.extend(layer[index].reached_by);
        index = layer[index].parent as usize;
    }
    moves.reverse();
    Outcome::Found(moves)
}

/// Returns the roughness that a node must now be under to be kept.
fn keep_smoothest(layer: &mut Vec<Node>, width: usize) -> u32 {
    let cutoff = layer.select_nth_unstable_by_key(width, |node| node.roughness).1.roughness;
    layer.truncate(width);
    cutoff
}
