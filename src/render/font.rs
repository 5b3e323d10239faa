//! The embedded fonts: shaping a line with them, and drawing one of their glyphs.

use std::num::NonZeroUsize;
use std::sync::{Arc, LazyLock};

use cosmic_text::{
    Attrs, AttrsList, CacheKey, CacheKeyFlags, Family, FontSystem, Hinting, ShapeLine, Shaping,
    SwashCache, Weight, Wrap, fontdb,
};
use glam::{Vec2, vec2};
use lru::LruCache;
use parking_lot::{Mutex, MutexGuard};

/// The first two have Latin, Greek and Cyrillic, and fall back on the others.
const FILES: [&[u8]; 7] = [
    include_bytes!("../../fonts/Inter-SemiBold.otf"),
    include_bytes!("../../fonts/EBGaramond12-Regular.otf"),
    include_bytes!("../../fonts/NotoSansArabic-Bold.ttf"),
    include_bytes!("../../fonts/NotoSansDevanagari-Bold.ttf"),
    include_bytes!("../../fonts/NotoSansHebrew-Bold.ttf"),
    include_bytes!("../../fonts/NotoSansThai-Bold.ttf"),
    include_bytes!("../../fonts/DroidSansFallback.ttf"),
];
const LINES_KEPT: NonZeroUsize = NonZeroUsize::new(1024).unwrap();

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Font {
    Label,
    Title,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Glyph {
    face: fontdb::ID,
    id: u16,
}

/// Shaped text, measured in ems from the left end of its baseline.
#[derive(Default)]
pub struct Line {
    pub glyphs: Vec<(Glyph, Vec2)>,
    pub width: f32,
}

struct Shaper {
    system: FontSystem,
    scaler: SwashCache,
    lines: LruCache<(Font, String), Arc<Line>>,
}

/// It has none of the machine's own fonts, so a picture is the same everywhere.
fn shaper() -> MutexGuard<'static, Shaper> {
    static SHAPER: LazyLock<Mutex<Shaper>> = LazyLock::new(|| {
        let mut fonts = fontdb::Database::new();
        for file in FILES {
            fonts.load_font_source(fontdb::Source::Binary(Arc::new(file)));
        }
        Mutex::new(Shaper {
            system: FontSystem::new_with_locale_and_db("en".into(), fonts),
            scaler: SwashCache::new(),
            lines: LruCache::new(LINES_KEPT),
        })
    });
    SHAPER.lock()
}

pub fn clear_cache() {
    shaper().lines.clear();
}

impl Font {
    pub fn shape(self, text: &str) -> Arc<Line> {
        if text.len() > 1 && text.bytes().all(|byte| byte.is_ascii_digit()) {
            return Arc::new(self.number(text));
        }
        let Shaper { system, lines, .. } = &mut *shaper();
        lines
            .get_or_insert((self, text.to_owned()), || {
                Arc::new(self.lay_out(system, text))
            })
            .clone()
    }

    /// Tight figures let numbers be larger inside their posts.
    fn number(self, digits: &str) -> Line {
        let mut line = Line::default();
        for at in 0..digits.len() {
            let digit = self.shape(&digits[at..=at]);
            let left = line.width - if at > 0 { 0.04 } else { 0.0 };
            line.glyphs.extend(
                digit
                    .glyphs
                    .iter()
                    .map(|&(glyph, offset)| (glyph, offset + Vec2::X * left)),
            );
            line.width = left + digit.width;
        }
        line
    }

    fn lay_out(self, system: &mut FontSystem, text: &str) -> Line {
        let attributes = match self {
            Self::Label => Attrs::new()
                .family(Family::Name("Inter"))
                .weight(Weight::SEMIBOLD),
            Self::Title => Attrs::new().family(Family::Name("EB Garamond")),
        };
        let shaped = ShapeLine::new(
            system,
            text,
            &AttrsList::new(&attributes),
            Shaping::Advanced,
            1,
        );
        let Some(line) = shaped
            .layout(1.0, None, Wrap::None, None, None, Hinting::Disabled)
            .pop()
        else {
            return Line::default();
        };
        // A right-to-left line need not start at 0.
        let left = line
            .glyphs
            .iter()
            .map(|glyph| glyph.x)
            .fold(f32::MAX, f32::min);
        let glyphs = line.glyphs.iter().map(|glyph| {
            (
                Glyph {
                    face: glyph.font_id,
                    id: glyph.glyph_id,
                },
                vec2(glyph.x - left + glyph.x_offset, glyph.y - glyph.y_offset),
            )
        });
        Line {
            glyphs: glyphs.collect(),
            width: line.w,
        }
    }
}

impl Line {
    /// Whether the fonts have all of it.
    pub fn is_whole(&self) -> bool {
        self.glyphs.iter().all(|(glyph, _)| glyph.id != 0)
    }
}

impl Glyph {
    /// Its coverage, row by row. `size` is the em, in pixels.
    pub fn rasterize(self, size: f32) -> Option<(Vec<u8>, zeno::Placement)> {
        let Shaper { system, scaler, .. } = &mut *shaper();
        let (key, ..) = CacheKey::new(
            self.face,
            self.id,
            size,
            (0.0, 0.0),
            Weight::NORMAL,
            CacheKeyFlags::DISABLE_HINTING,
        );
        let image = scaler.get_image_uncached(system, key)?;
        Some((
            image.data,
            zeno::Placement {
                top: -image.placement.top,
                ..image.placement
            },
        ))
    }
}
