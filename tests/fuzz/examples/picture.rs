//! Pictures of mazes. Mostly the bytes are the pixels, since a changed PNG would only fail its checksums.
#![no_main]

use png::ColorType::{Grayscale, GrayscaleAlpha, Rgb, Rgba};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if bytes.starts_with(b"GIF8") || bytes.starts_with(b"\xff\xd8\xff") {
        return mazewright_fuzz::check_reading(bytes, None);
    }
    let [width, scale, style, samples @ ..] = bytes else { return };
    let colour = [Grayscale, GrayscaleAlpha, Rgb, Rgba][usize::from(style % 4)];
    let width = usize::from(width % 24) + 1;
    // Even and odd lines have widths of their own, which makes thin walls.
    let pixels_of = |line: usize| usize::from([scale % 3, scale / 3 % 8][line % 2]) + 1;
    let sample = |&sample: &u8| if style & 4 == 0 { 255 * (sample & 1) } else { sample };
    let (mut image, mut height) = (Vec::new(), 0);
    for (y, row) in samples.chunks_exact(width * colour.samples()).enumerate() {
        let wide = row.chunks(colour.samples()).enumerate().flat_map(|(x, pixel)| pixel.repeat(pixels_of(x)));
        image.extend(wide.collect::<Vec<u8>>().repeat(pixels_of(y)).iter().map(sample));
        height += pixels_of(y);
    }
    if height == 0 {
        return;
    }
    let mut file = Vec::new();
    let mut encoder =
        png::Encoder::new(&mut file, (0..width).map(pixels_of).sum::<usize>() as u32, height as u32);
    encoder.set_color(colour);
    encoder.set_compression(png::Compression::NoCompression);
    encoder.write_header().unwrap().write_image_data(&image).unwrap();
    // Now and then the file is cut short.
    file.truncate(file.len().saturating_sub(if *style > 240 { samples.len() } else { 0 }));
    mazewright_fuzz::check_reading(&file, None);
});
