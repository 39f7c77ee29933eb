//! A `.npy` file, from its header's dict on. The first line break ends the header, so that its length stays right.
#![no_main]

use gridwalk_formats::Reader;
use gridwalk_fuzz::accepted;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let length = bytes.iter().position(|&byte| byte == b'\n').map_or(0, |end| end as u16 + 1);
    let whole = [b"\x93NUMPY\x01\x00", &length.to_le_bytes()[..], bytes].concat();
    for file in [whole, [b"\x93NUMPY", bytes].concat()] {
        for level in accepted(Reader::new().read(&file, None, None)).into_iter().flatten() {
            // What is shown of a number is that number.
            for content in accepted(level.map).iter().flat_map(|map| map.contents()) {
                assert_eq!(content.to_string().parse(), Ok(content));
            }
        }
    }
});
