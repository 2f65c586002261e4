//! Small mazes with marks, words and icons. Each must be read exactly, or refused.

use std::io::Cursor;

use image::codecs::jpeg::JpegEncoder;
use image::{DynamicImage, ImageFormat, RgbaImage};
use rand::RngExt;

use super::picture_styles::perfect_maze;
use super::*;
use crate::grid::{Grid, Size};
use crate::terrain::place::one_of;
use crate::terrain::{Rng, seeded};

#[derive(Debug)]
struct Look {
    wall_and_floor: [usize; 2],
    colours: [&'static str; 2],
    margin: usize,
    has_marks: bool,
    is_mark_round: bool,
    label: &'static str,
    scale: f32,
    format: ImageFormat,
}

fn any_look(rng: &mut Rng) -> Look {
    let wall_and_floor = one_of(rng, &[[2, 24], [1, 20], [3, 36], [4, 30], [12, 12], [20, 20], [32, 32]]);
    Look {
        wall_and_floor,
        colours: one_of(rng, &[["#000", "#fff"], ["#000", "#fff"], ["#223", "#eed"], ["#fff", "#111"]]),
        margin: one_of(rng, &[0, 0, 7, wall_and_floor[1], 45]),
        has_marks: rng.random_ratio(2, 3),
        is_mark_round: rng.random(),
        label: one_of(rng, &["", "", "START", "END", "출구", "S", "disc", "square", "arrow"]),
        scale: one_of(rng, &[1.0, 1.0, 0.83, 1.37]),
        format: one_of(rng, &[ImageFormat::Png, ImageFormat::Png, ImageFormat::Jpeg]),
    }
}

fn any_maze(look: &Look, rng: &mut Rng) -> Grid {
    let size = Size::fixed(2 * rng.random_range(2..7) + 1, 2 * rng.random_range(3..7) + 1);
    let mut grid = perfect_maze(size, look.has_marks, rng);
    let has_blocks = look.wall_and_floor[0] == look.wall_and_floor[1];
    for _ in 0..one_of(rng, &[0, 0, 3, 8]) {
        let pos = Pos::new(rng.random_range(1..size.rows() - 1), rng.random_range(1..size.cols() - 1));
        if grid.at(pos) == Tile::WALL && (has_blocks || pos.row % 2 != pos.col % 2) {
            grid.set(pos, Tile::FLOOR);
        }
    }
    grid
}

fn svg(grid: &Grid, look: &Look, rng: &mut Rng) -> String {
    let ([thin, wide], [wall, floor]) = (look.wall_and_floor, look.colours);
    let start = |line: usize| look.margin + line / 2 * (thin + wide) + line % 2 * thin;
    let middle = |line: usize| (start(line) + start(line + 1)) as f32 / 2.0;
    let [width, height] = [grid.size().cols(), grid.size().rows()].map(|lines| start(lines) + look.margin);
    let mut svg = format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}"><path d="M0 0H{width}V{height}H0" fill="{floor}"/>"#
    );
    let outline = |Pos { row, col }| {
        format!("M{} {}H{}V{}H{}z", start(col), start(row), start(col + 1), start(row + 1), start(col))
    };
    let disc = |Pos { row, col }, fill: &str| {
        format!(
            r#"<circle cx="{}" cy="{}" r="{}" fill="{fill}"/>"#,
            middle(col),
            middle(row),
            0.4 * wide as f32
        )
    };
    for (end, fill) in
        [(Tile::START, "#22b14c"), (Tile::EXIT, "#e02020")].into_iter().filter(|_| look.has_marks)
    {
        let pos = grid.find(end).next().unwrap();
        svg += &if look.is_mark_round {
            disc(pos, fill)
        } else {
            format!(r#"<path d="{}" fill="{fill}"/>"#, outline(pos))
        };
    }
    svg +=
        &format!(r#"<path d="{}" fill="{wall}"/>"#, grid.find(Tile::WALL).map(outline).collect::<String>());
    let pos = one_of(rng, &grid.find(Tile::FLOOR).collect::<Vec<_>>());
    let (x, y, side) = (middle(pos.col), middle(pos.row), 0.3 * wide as f32);
    svg += &match look.label {
        "disc" => disc(pos, wall),
        "square" => format!(r#"<path d="M{x} {y}m-{side} -{side}h{0}v{0}h-{0}" fill="{wall}"/>"#, 2.0 * side),
        "arrow" => format!(
            r#"<path d="M{x} {y}m-{side} -{side}l{0} {side}l-{0} {side}" fill="{wall}"/>"#,
            2.0 * side
        ),
        word => format!(
            r#"<text x="{x}" y="{}" font-size="{}" text-anchor="middle" fill="{wall}" stroke="{wall}" stroke-width="{}">{word}</text>"#,
            y + 0.4 * side,
            wide as f32 * (1.5 / word.len() as f32).clamp(0.28, 0.7),
            one_of(rng, &[0.0, 0.8])
        ),
    };
    svg + "</svg>"
}

fn file(svg: &str, scale: f32, format: ImageFormat) -> Vec<u8> {
    let pixmap = crate::art::render_svg(svg, scale).unwrap();
    let picture = RgbaImage::from_raw(pixmap.width(), pixmap.height(), pixmap.take_demultiplied()).unwrap();
    let mut bytes = Vec::new();
    match format {
        ImageFormat::Jpeg => DynamicImage::from(picture)
            .into_rgb8()
            .write_with_encoder(JpegEncoder::new_with_quality(&mut bytes, 70)),
        format => picture.write_to(&mut Cursor::new(&mut bytes), format),
    }
    .unwrap();
    bytes
}

fn assert_none_is_misread(seeds: std::ops::Range<u64>) {
    let (mut misread, mut refused) = (String::new(), 0);
    for seed in seeds.clone() {
        let rng = &mut seeded(seed, 0);
        let look = any_look(rng);
        let grid = any_maze(&look, rng);
        let bytes = file(&svg(&grid, &look, rng), look.scale, look.format);
        match read(&bytes) {
            Ok(maze) if maze.grid == grid => {}
            Ok(maze) => {
                misread += &format!("{seed}: {look:?}\n{}\n{}\n", letters(&grid), letters(&maze.grid))
            }
            Err(_) => refused += 1,
        }
    }
    assert!(misread.is_empty(), "{misread}");
    assert!(10 * refused <= seeds.count(), "{refused} were refused");
}

#[test]
fn small_labelled_and_marked_mazes_are_never_misread() {
    assert_none_is_misread(0..100);
}

#[test]
#[ignore = "slow"]
fn nor_are_many_more() {
    assert_none_is_misread(100..1500);
}

fn plain(colours: [&'static str; 2]) -> (Grid, String) {
    let rng = &mut seeded(1, 0);
    let look = Look { wall_and_floor: [3, 20], colours, has_marks: false, label: "", ..any_look(rng) };
    let grid = perfect_maze(Size::fixed(11, 15), false, rng);
    let svg = svg(&grid, &look, rng);
    (grid, svg)
}

#[test]
fn every_format_and_a_clear_ground_give_the_same_maze() {
    for colours in [["#000", "#fff"], ["#000", "none"], ["#fff", "none"]] {
        let (grid, svg) = plain(colours);
        let formats = [ImageFormat::Png, ImageFormat::Bmp, ImageFormat::WebP, ImageFormat::Tiff];
        let as_svg = format!("<?xml version=\"1.0\"?>\n<!-- a maze -->\n{svg}").into_bytes();
        for bytes in formats.map(|format| file(&svg, 1.0, format)).into_iter().chain([as_svg]) {
            assert_eq!(read(&bytes).map(|maze| maze.grid), Ok(grid.clone()), "{colours:?} {:?}", &bytes[..4]);
        }
    }
}

#[test]
fn a_photograph_is_turned_as_its_exif_says() {
    const TURN_RIGHT: &[u8] =
        b"\xff\xe1\0\x22Exif\0\0MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\0\0\0\0";
    let (grid, svg) = plain(["#000", "#fff"]);
    let (picture, mut jpeg) =
        (image::load_from_memory(&file(&svg, 1.0, ImageFormat::Png)).unwrap(), Vec::new());
    picture.rotate270().into_rgb8().write_with_encoder(JpegEncoder::new(&mut jpeg)).unwrap();
    assert_eq!(read([&jpeg[..2], TURN_RIGHT, &jpeg[2..]].concat()).unwrap().grid, grid);
}

#[test]
fn a_file_of_another_kind_is_named() {
    let tmx = "<?xml version=\"1.0\"?>\n<map width=\"3\">\n<layer><data encoding=\"csv\">\n1,0,1,\n0,0,1,\n1,1,0\n</data></layer></map>";
    for (bytes, words) in [
        (tmx.as_bytes(), "Tiled"),
        (br#"{"layers": [{"data": [1, 0, 0, 1], "width": 2}], "tilewidth": 32}"#, "Tiled"),
        (b"P1\n3 3\n1 0 1\n0 0 0\n1 1 0\n", "PNM"),
        (b"%PDF-1.7\n1 0 obj\n", "PDF"),
        (b"PK\x03\x04\x14\0\0\0", "ZIP"),
        (b"8BPS\0\x01\0\0", "PSD"),
    ] {
        assert!(read(bytes).unwrap_err().to_string().contains(words), "{words}");
        assert!(unknown_grid(bytes, &ReadOptions::default(), &TaskHandle::default()).is_none());
    }
}
