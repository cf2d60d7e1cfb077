//! The openers, a stage at a time. Letters are the pieces to place, and `X` is what is there
//! already. A stage that is one T gives the rows that it clears with a spin.

use super::OpenerName;

type Stages = &'static [(&'static str, Option<u8>)];

pub(super) fn of(name: OpenerName) -> Stages {
    match name {
        OpenerName::Tki => TKI,
        OpenerName::DtCannon => DT_CANNON,
        OpenerName::PerfectClear => PERFECT_CLEAR,
        OpenerName::Mko => MKO,
        OpenerName::Albatross => ALBATROSS,
        OpenerName::Hachispin => HACHISPIN,
    }
}

const TKI: Stages = &[
    (
        "...JJJ....
         L..ZZJS...
         L...ZZSSOO
         LL.IIIISOO",
        None,
    ),
    (
        "XTTTXXXXXX
         XXTXXXXXXX",
        Some(2),
    ),
];

const DT_CANNON: Stages = &[
    (
        "....T.....
         ...TTTI...
         ....SSIZZ.
         OO.SSLIJZZ
         OO.LLLIJJJ",
        None,
    ),
    (
        "..LL...SS.
         ...LZZSS.I
         JJ.LXZZOOI
         J..XXXXOOI
         J...XXXXXI
         XX.XXXXXXX
         XX.XXXXXXX",
        None,
    ),
    (
        "XTTTXXXXXX
         XXTXXXXXXX
         XX.XXXXXXX",
        Some(2),
    ),
    (
        "XXTXXXXXXX
         XTTXXXXXXX
         XXTXXXXXXX",
        Some(3),
    ),
];

/// The I is held. What comes next depends on the second bag, so the search supplies it.
const PERFECT_CLEAR: Stages = &[(
    "LLL.....SS
         LOO....SST
         JOO...ZZTT
         JJJ....ZZT",
    None,
)];

const MKO: Stages = &[
    (
        "S.....Z..I
         SS...ZZ..I
         JS...ZLOOI
         JJJ.LLLOOI",
        None,
    ),
    (
        ".....Z....
         X...ZZX..X
         XX..ZXX..X
         XX...XXXXX
         XXX.XXXXXX",
        None,
    ),
    (
        "XXTTTXXXXX
         XXXTXXXXXX",
        Some(2),
    ),
];

const ALBATROSS: Stages = &[
    (
        "...ZZ....I
         S...ZZJJJI
         SS.OOLLLJI
         .S.OOL...I",
        None,
    ),
    (
        "XTTTXXXXXX
         XXTXXXXXXX
         .X.XXX...X",
        Some(2),
    ),
];

const HACHISPIN: Stages = &[
    (
        "......Z...
         I....ZZ...
         I.JJJZ....
         ILLLJOO.SS
         IL...OOSS.",
        None,
    ),
    (
        "X.XXXXTTT.
         XXXXXXXTXX
         XX...XXXX.",
        Some(1),
    ),
    (
        "JJ.....I..
         J....SSIOO
         J.ZZSSXIOO
         X..ZZXXILL
         X.XXXXXXXL
         XX...XXXXL",
        None,
    ),
    (
        "XTXXXXXXXX
         XTTXXXXXXX
         XTXXXXXXXX
         XX...XXXXX",
        Some(3),
    ),
];
