//! Text as editors save it, and back again in the same way.

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Form {
    #[default]
    Utf8,
    Utf16 {
        is_big_endian: bool,
    },
    /// Some old code page. Each byte stands for itself, so comments survive an edit.
    Bytes,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Encoding {
    form: Form,
    has_mark: bool,
    line_end: Option<&'static str>,
}

impl Encoding {
    /// The text comes without a byte-order mark, and with `\n` for its line ends.
    pub fn decode(file: &[u8]) -> (String, Self) {
        let form = match file {
            [0xFF, 0xFE, ..] | [1..=127, 0, ..] => Form::Utf16 { is_big_endian: false },
            [0xFE, 0xFF, ..] | [0, 1..=127, ..] => Form::Utf16 { is_big_endian: true },
            _ if str::from_utf8(file).is_ok() || file.starts_with("\u{FEFF}".as_bytes()) => {
                Form::Utf8
            }
            _ => Form::Bytes,
        };
        let text = match form {
            Form::Utf8 => String::from_utf8_lossy(file).into_owned(),
            Form::Utf16 { is_big_endian } => {
                let unit = if is_big_endian { u16::from_be_bytes } else { u16::from_le_bytes };
                let units: Vec<u16> = file.as_chunks().0.iter().copied().map(unit).collect();
                String::from_utf16_lossy(&units)
            }
            Form::Bytes => file.iter().copied().map(char::from).collect(),
        };
        let line_end = ["\r\n", "\r"].into_iter().find(|end| text.contains(end));
        let encoding = Self { form, has_mark: text.starts_with('\u{FEFF}'), line_end };
        (text.trim_start_matches('\u{FEFF}').replace("\r\n", "\n").replace('\r', "\n"), encoding)
    }

    pub fn encode(self, text: &str) -> Vec<u8> {
        let mark = if self.has_mark { "\u{FEFF}" } else { "" };
        let text = mark.to_owned() + &text.replace('\n', self.line_end.unwrap_or("\n"));
        match self.form {
            Form::Utf16 { is_big_endian: true } => {
                text.encode_utf16().flat_map(u16::to_be_bytes).collect()
            }
            Form::Utf16 { is_big_endian: false } => {
                text.encode_utf16().flat_map(u16::to_le_bytes).collect()
            }
            Form::Bytes if text.chars().all(|letter| letter <= '\u{FF}') => {
                text.chars().map(|letter| letter as u8).collect()
            }
            // A new value may have letters that no byte stands for.
            Form::Utf8 | Form::Bytes => text.into_bytes(),
        }
    }
}
