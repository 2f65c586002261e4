use image::AnimationDecoder;

use super::*;
use crate::art::{Art, parse_svg};
use crate::generate::Recipe;
use crate::grid::{Size, Tile};
use crate::maze::Maze;
use crate::picture::export::{Choices, Export, ExportSubject, Format, PictureStyle, gif_file};
use crate::problems::defined::tests::input;
use crate::problems::{ExplainOptions, Problem};
use crate::task::TaskHandle;
use crate::terrain::Style;
use crate::words::Language;

fn generated(problem: Problem, side: usize, style: Style) -> Maze {
    let recipe = Recipe { problem, size: Size::fixed(side, side), style, density: None, seed: 1 };
    Maze { title: "미로".into(), ..recipe.generate(&Default::default()).unwrap() }
}

fn export(look: PictureStyle, size: PictureSize) -> Export {
    Export::new(Choices { format: Format::Gif, look, size, ..Choices::default() }, Language::English)
}

fn with_animation(export: Export, maze: Maze, check: impl FnOnce(&Animation<'_>)) {
    let use_it = |animation: &Animation<'_>| {
        check(animation);
        Ok(())
    };
    export.animated(&ExportSubject::unsolved(&[maze]), &TaskHandle::default(), use_it).unwrap();
}

/// Paints every frame, and compares about `samples` of them, since whole frames are slow to draw.
fn assert_painted_as_whole(export: Export, maze: Maze, samples: usize) {
    let problem = maze.problem;
    with_animation(export, maze, |animation| {
        let (mut painter, count) = (Painter::new(animation).unwrap(), animation.frame_count());
        for index in 0..count {
            painter.paint(index).unwrap();
            if (count - 1 - index) % count.div_ceil(samples) == 0 {
                let whole = animation.frame(index).pixels(1.0).unwrap();
                let painted = painter.picture();
                assert_eq!((painted.width(), painted.height()), (whole.width(), whole.height()));
                let wrong =
                    painted.pixels().iter().zip(whole.pixels()).filter(|(ours, theirs)| ours != theirs);
                assert_eq!(wrong.count(), 0, "{problem:?}, frame {index} of {count}");
            }
        }
    });
}

#[test]
#[ignore = "slow"]
fn painted_frames_equal_whole_frames_in_every_problem() {
    let looks = [PictureStyle::Light, PictureStyle::Dark, PictureStyle::Print].into_iter().cycle();
    for (problem, look) in Problem::all().iter().zip(looks) {
        assert_painted_as_whole(export(look, PictureSize::Small), generated(*problem, 7, Style::Perfect), 3);
    }
}

#[test]
fn painted_frames_equal_whole_frames_at_every_zoom() {
    let walk = export(PictureStyle::Light, PictureSize::Small);
    let search = Export { options: ExplainOptions { search: true, ..walk.options }, ..walk };
    for side in [21, 61, 401] {
        assert_painted_as_whole(walk, generated(Problem::Ghosts, side, Style::Perfect), 3);
    }
    for side in [11, 61] {
        assert_painted_as_whole(search, generated(Problem::plain(), side, Style::Perfect), 3);
    }
}

#[test]
fn painted_frames_equal_whole_frames_when_the_walker_leaves_the_maze_or_doubles_back() {
    let large = export(PictureStyle::Light, PictureSize::Large);
    assert_painted_as_whole(large, input("boj-4179", "4 5/#####/#J.F#/#.###/#.###"), MAX_FRAMES);
    assert_painted_as_whole(large, input("boj-1194", "2 5/a.0A1/#####"), MAX_FRAMES);
}

/// The painter relies on this to leave a cell's neighbours alone.
#[test]
fn the_usual_drawings_stay_inside_their_cells() {
    use resvg::tiny_skia::{Pixmap, Transform};
    for art in Tile::ALL.into_iter().filter_map(Art::unmarked) {
        let tree = parse_svg(art.svg).unwrap();
        for side in 11..=64 {
            let (mut padded, scale) = (Pixmap::new(side + 2, side + 2).unwrap(), side as f32 / 64.0);
            resvg::render(
                &tree,
                Transform::from_scale(scale, scale).post_translate(1.0, 1.0),
                &mut padded.as_mut(),
            );
            let mut ring = (0..side + 2)
                .flat_map(|along| [(along, 0), (along, side + 1), (0, along), (side + 1, along)]);
            assert!(ring.all(|(x, y)| padded.pixel(x, y).unwrap().alpha() == 0), "{} at {side}", art.name);
        }
    }
}

#[test]
fn a_gif_plays_back_as_the_whole_frames() {
    let maze = generated("boj-4179".parse().unwrap(), 9, Style::Perfect);
    with_animation(export(PictureStyle::Light, PictureSize::Small), maze, |animation| {
        let gif = gif_file::write(animation, &TaskHandle::default()).unwrap();
        let decoder = image::codecs::gif::GifDecoder::new(std::io::Cursor::new(gif)).unwrap();
        let frames = decoder.into_frames().collect_frames().unwrap();
        assert_eq!(frames.len(), animation.frame_count());
        for (index, frame) in frames.iter().enumerate() {
            let whole = animation.frame(index).pixels(1.0).unwrap();
            // A GIF has only 255 colours, so each pixel is the nearest of them.
            let error =
                frame.buffer().iter().zip(whole.data()).map(|(ours, theirs)| ours.abs_diff(*theirs)).max();
            assert!(error < Some(48), "frame {index}: {error:?}");
        }
    });
}
