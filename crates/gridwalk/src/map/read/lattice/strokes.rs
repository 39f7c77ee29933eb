//! The characters that walls are drawn with.

pub const POSTS: &str = "+oO*.#·•";

pub const UP: u8 = 1;
pub const DOWN: u8 = 2;
pub const LEFT: u8 = 4;
pub const RIGHT: u8 = 8;
pub const UPRIGHT: u8 = UP | DOWN;
pub const LEVEL: u8 = LEFT | RIGHT;

pub fn is_box(c: char) -> bool {
    ('─'..='╿').contains(&c) && arms(c) != 0
}

/// The sides of a character that its lines reach, be they light, heavy, double, dashed or rounded.
pub fn arms(c: char) -> u8 {
    match c {
        '-' | '=' | '–' | '—' | '─' | '━' | '┄' | '┅' | '┈' | '┉' | '╌' | '╍' | '═' | '╼' | '╾' => {
            LEVEL
        }
        '|' | '¦' | '│' | '┃' | '┆' | '┇' | '┊' | '┋' | '╎' | '╏' | '║' | '╽' | '╿' => UPRIGHT,
        '┌'..='┏' | '╒'..='╔' | '╭' => DOWN | RIGHT,
        '┐'..='┓' | '╕'..='╗' | '╮' => DOWN | LEFT,
        '└'..='┗' | '╘'..='╚' | '╰' => UP | RIGHT,
        '┘'..='┛' | '╛'..='╝' | '╯' => UP | LEFT,
        '├'..='┣' | '╞'..='╠' => UPRIGHT | RIGHT,
        '┤'..='┫' | '╡'..='╣' => UPRIGHT | LEFT,
        '┬'..='┳' | '╤'..='╦' => LEVEL | DOWN,
        '┴'..='┻' | '╧'..='╩' => LEVEL | UP,
        '┼'..='╋' | '╪'..='╬' => LEVEL | UPRIGHT,
        '╴' | '╸' => LEFT,
        '╵' | '╹' => UP,
        '╶' | '╺' => RIGHT,
        '╷' | '╻' => DOWN,
        _ => 0,
    }
}
