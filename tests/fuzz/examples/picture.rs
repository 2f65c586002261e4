//! Pictures of mazes. The bytes are the pixels, since a changed PNG would only fail its checksums.
#![no_main]

use png::ColorType::{Grayscale, GrayscaleAlpha, Rgb, Rgba};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let [width, scale, style, samples @ ..] = bytes else { return };
    let colour = [Grayscale, GrayscaleAlpha, Rgb, Rgba][usize::from(style % 4)];
    let (width, scale) = (usize::from(width % 24) + 1, usize::from(scale % 3) + 1);
    let sample = |&sample: &u8| if style & 4 == 0 { 255 * (sample & 1) } else { sample };
    let mut image = Vec::new();
    for row in samples.chunks_exact(width * colour.samples()) {
        let wide = row.chunks(colour.samples()).flat_map(|pixel| pixel.repeat(scale));
        image.extend(wide.collect::<Vec<u8>>().repeat(scale).iter().map(sample));
    }
    let height = image.len() / (width * scale * colour.samples());
    if height == 0 {
        return;
    }
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, (width * scale) as u32, height as u32);
    encoder.set_color(colour);
    encoder.set_compression(png::Compression::NoCompression);
    encoder.write_header().unwrap().write_image_data(&image).unwrap();
    // Now and then the file is cut short.
    file.truncate(file.len().saturating_sub(if *style > 240 { samples.len() } else { 0 }));
    mazewright_fuzz::check_reading(&file, None);
});
