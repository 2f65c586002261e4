//! Pages as a PDF of shapes and real text. It covers only the SVG that our own pages use.

mod font;
mod page;

use pdf_writer::{Filter, Finish, Name, Pdf, Rect, Ref};

use self::font::UsedGlyphs;
use self::page::{FONT_NAME, opacity_name};
use super::column::SvgPage;
use crate::art::parse_svg;
use crate::error::Result;
use crate::task::TaskHandle;
use crate::words::msg;

const POINTS_A_PIXEL: f32 = 0.75;

pub(super) fn write(pages: &[SvgPage], task: &TaskHandle) -> Result<Vec<u8>> {
    let (mut pdf, mut next_id) = (Pdf::new(), Ref::new(1));
    let [catalog, page_tree, font] = [(); 3].map(|()| next_id.bump());
    let (mut glyphs, mut page_ids) = (UsedGlyphs::default(), Vec::new());
    for (index, page) in pages.iter().enumerate() {
        task.step(index, pages.len())?;
        let tree = parse_svg(&page.svg).ok_or(msg!("export-failed"))?;
        let [width, height] = page.size.map(|side| side * POINTS_A_PIXEL);
        // A PDF's y runs upwards.
        let drawn = page::draw(&tree, [POINTS_A_PIXEL, 0.0, 0.0, -POINTS_A_PIXEL, 0.0, height], &mut glyphs);
        let [id, contents] = [(); 2].map(|()| next_id.bump());
        let compressed = miniz_oxide::deflate::compress_to_vec_zlib(&drawn.content.finish(), 6);
        pdf.stream(contents, &compressed).filter(Filter::FlateDecode);

        let mut sheet = pdf.page(id);
        sheet.parent(page_tree).media_box(Rect::new(0.0, 0.0, width, height)).contents(contents);
        let mut resources = sheet.resources();
        resources.fonts().pair(FONT_NAME, font);
        let mut states = resources.ext_g_states();
        for percent in drawn.opacities {
            let alpha = f32::from(percent) / 100.0;
            let state = states.insert(Name(opacity_name(percent).as_bytes()));
            state
                .start::<pdf_writer::writers::ExtGraphicsState<'_>>()
                .stroking_alpha(alpha)
                .non_stroking_alpha(alpha);
        }
        states.finish();
        page_ids.push(id);
    }
    pdf.catalog(catalog).pages(page_tree);
    pdf.pages(page_tree).count(page_ids.len() as i32).kids(page_ids);
    glyphs.embed(&mut pdf, font, &mut next_id).ok_or(msg!("export-failed"))?;
    Ok(pdf.finish())
}
