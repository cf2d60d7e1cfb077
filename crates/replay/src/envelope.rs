use crc::{CRC_32_ISO_HDLC, Crc, NoTable};
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::ReplayError;

const MISFIT: ReplayError = ReplayError::Malformed("its parts do not fit together");

/// Computed without a lookup table, which would add to every page's download.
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

    /// The content of a file of exactly this format.
    pub fn open(self, bytes: &[u8]) -> Result<&[u8], ReplayError> {
        let (format, content) = self.open_any(bytes)?;
        if format == self.format { Ok(content) } else { Err(ReplayError::Damaged) }
    }

    /// The format and content of a file of this format or any earlier one.
    pub fn open_any(self, bytes: &[u8]) -> Result<(u8, &[u8]), ReplayError> {
        let rest = bytes.strip_prefix(self.magic.as_bytes()).ok_or(ReplayError::NotAReplay)?;
        let format = match rest.first() {
            Some(&format) if format > self.format => return Err(ReplayError::Newer),
            None | Some(0) => return Err(ReplayError::Damaged),
            Some(&format) => format,
        };
        let (sealed, _) = bytes
            .split_last_chunk()
            .filter(|&(sealed, &check)| CHECK.checksum(sealed) == u32::from_le_bytes(check))
            .ok_or(ReplayError::Damaged)?;
        Ok((format, sealed.get(self.magic.len() + 1..).unwrap_or_default()))
    }
}

/// Reads a value from the front of a file's content, and moves `content` past it.
pub fn take<T: DeserializeOwned>(content: &mut &[u8]) -> Result<T, ReplayError> {
    let (value, rest) = postcard::take_from_bytes(content).map_err(|error| match error {
        // This is how postcard reports an unknown enum variant, such as a mode added later.
        postcard::Error::SerdeDeCustom => ReplayError::Newer,
        _ => MISFIT,
    })?;
    *content = rest;
    Ok(value)
}

/// Reads the value that must end a file's content.
pub fn take_last<T: DeserializeOwned>(mut content: &[u8]) -> Result<T, ReplayError> {
    let value = take(&mut content)?;
    if content.is_empty() { Ok(value) } else { Err(MISFIT) }
}
