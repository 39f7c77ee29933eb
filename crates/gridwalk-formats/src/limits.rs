//! The largest editor files that are read. Past one, the error names it.

use gridwalk::{Error, Remedy, Result};

/// Bytes in a Tiled or LDtk file, and in all the files that it links to.
pub const FILE_BYTES: usize = 1 << 28;

/// Cells in one Tiled or LDtk level.
pub const LEVEL_CELLS: usize = 1 << 24;

/// Cells in all the layers of a file, and in all its levels.
pub const FILE_CELLS: usize = 1 << 26;

/// Cells that the tiles and objects of a file cover, each counted as often as it is covered.
pub const COVERED_CELLS: usize = 1 << 28;

/// Tiles and objects in a file that differ in their names.
pub const KINDS: usize = 1 << 18;

/// Groups of layers nested inside one another in an XML file.
pub const XML_DEPTH: usize = 64;

/// Pixels in a PNG or a PGM.
pub const PIXELS: usize = 1 << 28;

/// Pixels in a JPEG or a GIF, which are decoded whole.
pub const WHOLE_PIXELS: usize = 1 << 26;

/// Pixels along one side of a picture.
pub const PIXELS_A_SIDE: usize = 1 << 20;

/// Bytes in an interlaced PNG once decoded. Others are read a row at a time.
pub const INTERLACED_BYTES: usize = 1 << 28;

/// Bytes in the header of a `.npy` file.
pub const ARRAY_HEADER_BYTES: usize = 1 << 16;

/// Entries in a legend.
pub const LEGEND_ENTRIES: usize = 4096;

/// Bytes in a legend's name.
pub const NAME_BYTES: usize = 256;

/// What is left of a limit that a whole file shares.
pub(crate) struct Allowance {
    left: usize,
    limit: usize,
    unit: &'static str,
}

impl Allowance {
    pub fn new(limit: usize, unit: &'static str) -> Allowance {
        Allowance { left: limit, limit, unit }
    }

    pub fn spend(&mut self, amount: usize) -> Result<()> {
        let past = || Error::new(format!("this is past the limit of {} {}", self.limit, self.unit));
        self.left = self.left.checked_sub(amount).ok_or_else(past)?;
        Ok(())
    }
}

/// The memory that reading may take, in bytes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Room(pub Option<usize>);

impl Room {
    /// Asks before `count` items of this size are made.
    pub fn afford(self, count: usize, bytes: usize) -> Result<()> {
        self.less(count, bytes).map(drop)
    }

    /// What is left beside them.
    pub fn less(self, count: usize, bytes: usize) -> Result<Room> {
        let lack = || Error::new("reading this would pass the memory limit").with_remedy("allow more", Remedy::Memory);
        self.0.map(|room| room.checked_sub(count.saturating_mul(bytes)).ok_or_else(lack)).transpose().map(Room)
    }
}
