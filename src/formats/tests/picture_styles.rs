//! Mazes are drawn in random styles, scaled and compressed, and must be read back exactly.

use std::io::Cursor;

use image::codecs::jpeg::JpegEncoder;
use image::imageops::{FilterType, resize};
use image::{ImageFormat, Rgb, RgbImage};
use rand::RngExt;

use super::*;
use crate::grid::{Grid, Pos, Size, Tile};
use crate::terrain::place::one_of;
use crate::terrain::{Rng, seeded};

#[derive(Debug)]
struct Look {
    /// In pixels, before scaling.
    wall_and_floor: [usize; 2],
    colours: [[u8; 3]; 2],
    margin: usize,
    has_caption: bool,
    has_frame: bool,
    has_marks: bool,
    scale: [f32; 2],
    format: ImageFormat,
}

fn any_look(rng: &mut Rng) -> Look {
    let colours = [
        [[0, 0, 0], [255, 255, 255]],
        [[255, 255, 255], [20, 20, 20]],
        [[20, 30, 110], [250, 240, 200]],
        [[90, 90, 90], [220, 220, 220]],
    ];
    let (scale, margin) = (rng.random_range(0.7..1.6), one_of(rng, &[0, 5, 40]));
    Look {
        wall_and_floor: one_of(rng, &[[2, 14], [3, 12], [4, 18], [8, 8], [10, 10]]),
        colours: one_of(rng, &colours),
        margin,
        has_caption: margin == 40 && rng.random(),
        has_frame: margin == 40 && rng.random(),
        has_marks: rng.random(),
        scale: [scale, scale * one_of(rng, &[1.0, 1.0, 1.3])],
        format: one_of(rng, &[ImageFormat::Png, ImageFormat::Jpeg]),
    }
}

fn any_maze(has_marks: bool, rng: &mut Rng) -> Grid {
    perfect_maze(
        Size::fixed(2 * rng.random_range(5..12) + 1, 2 * rng.random_range(5..12) + 1),
        has_marks,
        rng,
    )
}

/// It has a border, and is made by a random depth-first search. Its ends are rooms, or else gaps in the border.
pub(super) fn perfect_maze(size: Size, has_marks: bool, rng: &mut Rng) -> Grid {
    let mut grid = Grid::filled(size, Tile::WALL);
    let mut stack = vec![Pos::new(1, 1)];
    while let Some(&room) = stack.last() {
        grid.set(room, Tile::FLOOR);
        let is_new = |&dir: &crate::grid::Dir| grid.get(room.steps(dir, 2)) == Some(Tile::WALL);
        let ways: Vec<_> = crate::grid::Dir::ALL.into_iter().filter(is_new).collect();
        if ways.is_empty() {
            stack.pop();
        } else {
            let dir = one_of(rng, &ways);
            grid.set(room.step(dir), Tile::FLOOR);
            stack.push(room.steps(dir, 2));
        }
    }
    let (last, inset) = (size.last(), usize::from(has_marks));
    grid.set(Pos::new(inset, 1), Tile::START);
    grid.set(Pos::new(last.row - inset, last.col - 1), Tile::EXIT);
    grid
}

fn drawn(grid: &Grid, look: &Look) -> RgbImage {
    let lines = |count: usize| {
        let inner = (0..count).flat_map(|line| vec![Some(line); look.wall_and_floor[line % 2]]).collect();
        [vec![None; look.margin], inner, vec![None; look.margin]].concat()
    };
    let (down, across) = (lines(grid.size().rows()), lines(grid.size().cols()));
    let [wall, floor] = look.colours;
    RgbImage::from_fn(across.len() as u32, down.len() as u32, |x, y| {
        let (x, y) = (x as usize, y as usize);
        let is_frame = look.has_frame && x.min(y).min(across.len() - 1 - x).min(down.len() - 1 - y) < 3;
        let is_caption =
            look.has_caption && (10..20).contains(&y) && (45..110).contains(&x) && (x * x + y) % 7 < 3;
        Rgb(match down[y].zip(across[x]).map(|(row, col)| grid.at(Pos::new(row, col))) {
            Some(Tile::WALL) => wall,
            Some(Tile::START) if look.has_marks => [0, 190, 0],
            Some(Tile::EXIT) if look.has_marks => [230, 20, 20],
            _ if is_frame || is_caption => wall,
            _ => floor,
        })
    })
}

fn file(picture: &RgbImage, look: &Look) -> Vec<u8> {
    let [width, height] =
        [0, 1].map(|axis| ([picture.width(), picture.height()][axis] as f32 * look.scale[axis]) as u32);
    let (scaled, mut bytes) = (resize(picture, width, height, FilterType::Triangle), Vec::new());
    match look.format {
        ImageFormat::Jpeg => scaled.write_with_encoder(JpegEncoder::new_with_quality(&mut bytes, 60)),
        format => scaled.write_to(&mut Cursor::new(&mut bytes), format),
    }
    .unwrap();
    bytes
}

fn misread(seeds: std::ops::Range<u64>) -> Vec<String> {
    let fault = |seed: u64| {
        let rng = &mut seeded(seed, 0);
        let look = any_look(rng);
        let grid = any_maze(look.has_marks, rng);
        let found = read(file(&drawn(&grid, &look), &look)).map(|maze| letters(&maze.grid));
        (found != Ok(letters(&grid))).then(|| format!("{seed}: {look:?}\n{}\n{found:?}", letters(&grid)))
    };
    seeds.filter_map(fault).collect()
}

#[test]
fn drawn_mazes_are_read_back() {
    assert_eq!(misread(0..20).join("\n"), "");
}

#[test]
#[ignore = "slow"]
fn many_more_drawn_mazes_are_read_back() {
    assert_eq!(misread(20..200).join("\n"), "");
}

#[test]
fn a_gif_is_read_too() {
    let rng = &mut seeded(1, 0);
    let look = Look { scale: [1.0; 2], format: ImageFormat::Gif, ..any_look(rng) };
    let grid = any_maze(look.has_marks, rng);
    assert_eq!(read(file(&drawn(&grid, &look), &look)).unwrap().grid, grid);
}
