//! What an exhibit's manifest says of its machine. `docs/exhibits.md` describes the keys.

use crate::{ProgramSymbol, js::Untyped};
use tsify::Tsify;

/// How the light pen is held.
#[derive(Clone, Copy, PartialEq, Eq, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum PenKind {
    /// It snaps to a lit point, and waits there for a flash.
    Steady,
    /// It follows the finger.
    Free,
    /// The exhibit has no pen.
    None,
}

/// Where a program keeps the state of its game.
#[derive(Tsify)]
pub struct GameSettings {
    /// The condition that holds once a game has ended.
    pub over: String,
    /// The condition that holds before a game has begun.
    #[tsify(optional)]
    pub waiting: Option<String>,
    /// The place that holds the score.
    pub score: String,
}

/// How a machine is set up. The keys are the manifest's own.
#[derive(Tsify)]
pub struct Settings {
    /// Such as `tx0-1959`.
    pub model: String,
    /// The names by which scripts mount the exhibit's media, in their order.
    pub tapes: Vec<String>,
    /// Commands that are carried out at once on opening.
    pub boot: String,
    /// Times real speed.
    pub speed: u32,
    /// How long a point may wait to be lit again, for the pen and for the steady view.
    #[serde(default)]
    pub hold_ms: u32,
    /// It is steady unless set.
    #[serde(default)]
    pub pen: PenKind,
    /// How far an arrow key moves the pen.
    #[serde(default)]
    pub pen_step: i16,
    /// Sound that would begin on begins off.
    #[serde(default)]
    pub muted: bool,
    /// The program's symbols, as it was published.
    pub symbols: Vec<ProgramSymbol>,
    /// With this, games are refereed and scored.
    #[tsify(optional)]
    pub game: Option<GameSettings>,
    /// For AGI, pairs of objects' numbers: a tap on the first walks to the second.
    #[serde(default)]
    pub signs: Vec<u8>,
}

impl Settings {
    /// A key that is absent, or of the wrong type, has its default.
    pub(crate) fn read(settings: &Untyped) -> Self {
        let tapes = settings.field("tapes");
        let signs = settings.field("signs");
        Self {
            model: settings.field("model").text().unwrap_or_default(),
            tapes: tapes.items().filter_map(|name| name.text()).collect(),
            boot: settings.field("boot").text().unwrap_or_default(),
            speed: settings.field("speed").number().unwrap_or(1),
            hold_ms: settings.field("hold_ms").number().unwrap_or(0),
            pen: match settings.field("pen").text().as_deref() {
                Some("free") => PenKind::Free,
                Some("none") => PenKind::None,
                _ => PenKind::Steady,
            },
            pen_step: settings.field("pen_step").number().unwrap_or(0),
            muted: settings.field("muted").0.is_truthy(),
            symbols: ProgramSymbol::read_all(&settings.field("symbols")),
            game: GameSettings::read(&settings.field("game")),
            signs: signs.items().filter_map(|sign| sign.number()).collect(),
        }
    }
}

impl GameSettings {
    fn read(game: &Untyped) -> Option<Self> {
        Some(Self {
            over: game.field("over").text()?,
            waiting: game.field("waiting").text(),
            score: game.field("score").text()?,
        })
    }
}
