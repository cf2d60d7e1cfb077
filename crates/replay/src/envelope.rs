use crc::{CRC_32_ISO_HDLC, Crc, NoTable};
use serde::Serialize;

use crate::ReplayError;

/// With no table, since every page would download it.
const CHECK: Crc<u32, NoTable> = Crc::<u32, NoTable>::new(&CRC_32_ISO_HDLC);

/// What surrounds a file's content: its kind and format before, and a check value after.
#[derive(Clone, Copy)]
pub struct Envelope {
    pub magic: &'static str,
    pub format: u8,
}

impl Envelope {
    pub fn fits(self, bytes: &[u8]) -> bool {
        bytes.starts_with(self.magic.as_bytes())
    }

    pub fn seal(self, content: &impl Serialize) -> Result<Vec<u8>, ReplayError> {
        let mut bytes = postcard::to_extend(&(self.format, content), Vec::from(self.magic))
            .map_err(|_| ReplayError::Malformed("its settings cannot be written"))?;
        bytes.extend(CHECK.checksum(&bytes).to_le_bytes());
        Ok(bytes)
    }

    pub fn open(self, bytes: &[u8]) -> Result<&[u8], ReplayError> {
        let rest = bytes.strip_prefix(self.magic.as_bytes()).ok_or(ReplayError::NotAReplay)?;
        match rest.first() {
            Some(&format) if format > self.format => return Err(ReplayError::Newer),
            Some(&format) if format == self.format => {}
            _ => return Err(ReplayError::Damaged),
        }
        let (sealed, _) = bytes
            .split_last_chunk()
            .filter(|&(sealed, &check)| CHECK.checksum(sealed) == u32::from_le_bytes(check))
            .ok_or(ReplayError::Damaged)?;
        Ok(sealed.get(self.magic.len() + 1..).unwrap_or_default())
    }
}
