//! Turns a file that an editor saved into text.

/// Reads UTF-8, or UTF-16 if a byte-order mark says so. The text comes without the mark, with `\n`
/// for its line ends, and with U+FFFD for any bytes that are not valid.
pub fn decode(file: &[u8]) -> String {
    decode_marked(file).replace("\r\n", "\n").replace('\r', "\n")
}

#[cfg(not(target_arch = "wasm32"))]
fn decode_marked(file: &[u8]) -> std::borrow::Cow<'_, str> {
    encoding_rs::UTF_8.decode(file).0
}

/// Has the browser decode a file, which it does by the same standard. Any decoder of `encoding_rs`
/// would bring the tables of all its encodings, which add about 100 kB to the download.
#[cfg(target_arch = "wasm32")]
fn decode_marked(file: &[u8]) -> String {
    use wasm_bindgen::prelude::wasm_bindgen;

    #[wasm_bindgen]
    extern "C" {
        type TextDecoder;
        #[wasm_bindgen(constructor)]
        fn new(encoding: &str) -> TextDecoder;
        #[wasm_bindgen(method)]
        fn decode(this: &TextDecoder, bytes: &[u8]) -> String;
    }

    let marked = encoding_rs::Encoding::for_bom(file);
    TextDecoder::new(marked.map_or("UTF-8", |(encoding, _)| encoding.name())).decode(file)
}
