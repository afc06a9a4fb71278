//! The icons of the installed app.

use resvg::{tiny_skia, usvg};

use crate::{Files, Result};

/// The sides, in pixels, that the manifest names.
const SIDES: [u32; 2] = [192, 512];

/// Renders a square SVG as `icon-SIDE.png` in every size.
pub fn render(svg: &[u8]) -> Result<Files> {
    let tree = usvg::Tree::from_data(svg, &usvg::Options::default())?;
    let mut files = Files::new();
    for side in SIDES {
        let mut pixels = tiny_skia::Pixmap::new(side, side).ok_or("no size")?;
        let scale = side as f32 / tree.size().width();
        resvg::render(&tree, tiny_skia::Transform::from_scale(scale, scale), &mut pixels.as_mut());
        files.insert(format!("icon-{side}.png"), pixels.encode_png()?);
    }
    Ok(files)
}
