//! The few choices of the form for a new problem, and the problem file that they give.

use std::collections::BTreeSet;

use super::definition::Definition;
use super::fields::Question;
use super::moves::Moves;
use crate::grid::Tile;
use crate::problems::spec::{Goal, Spec};
use crate::problems::text_form::HeaderField;

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Sketch {
    pub question: SketchedQuestion,
    pub moves: Moves,
    /// Only a route has them.
    pub ingredients: BTreeSet<SketchedIngredient>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) enum SketchedQuestion {
    #[default]
    RouteToExit,
    RouteToCorner,
    RouteOutside,
    Regions,
    Spreading,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum SketchedIngredient {
    Walls,
    Jumps,
    Fire,
    Keys,
    Sword,
    Levers,
    Costs,
    Turns,
    Deadline,
}

impl SketchedQuestion {
    pub const NAMED: [(Self, &str); 5] = [
        (Self::RouteToExit, "sketch-to-exit"),
        (Self::RouteToCorner, "sketch-to-corner"),
        (Self::RouteOutside, "sketch-outside"),
        (Self::Regions, "sketch-regions"),
        (Self::Spreading, "sketch-spreading"),
    ];

    pub fn is_route(self) -> bool {
        !matches!(self, Self::Regions | Self::Spreading)
    }

    pub fn moves(self) -> &'static [(Moves, &'static str)] {
        const NAMED: [(Moves, &str); 4] = [
            (Moves::Four, "sketch-four"),
            (Moves::Eight, "sketch-eight"),
            (Moves::Knight, "sketch-knight"),
            (Moves::Slide, "sketch-slide"),
        ];
        match self {
            Self::Regions | Self::RouteOutside => &NAMED[..2],
            Self::Spreading => &NAMED[..3],
            Self::RouteToExit | Self::RouteToCorner => &NAMED,
        }
    }

    /// The letters that it needs besides floor.
    fn tiles(self) -> &'static str {
        match self {
            Self::RouteToExit => r##""#": Wall, "S": Start, "E": Exit"##,
            Self::RouteToCorner => r##""#": Wall"##,
            Self::RouteOutside => r##""#": Wall, "S": Start"##,
            Self::Regions => r##""#": Land"##,
            Self::Spreading => r##""#": Wall, "*": Source"##,
        }
    }
}

impl SketchedIngredient {
    pub const NAMED: [(Self, &str); 9] = [
        (Self::Walls, "sketch-walls"),
        (Self::Jumps, "sketch-jumps"),
        (Self::Fire, "sketch-fire"),
        (Self::Keys, "sketch-keys"),
        (Self::Sword, "sketch-sword"),
        (Self::Levers, "sketch-levers"),
        (Self::Costs, "sketch-costs"),
        (Self::Turns, "sketch-turns"),
        (Self::Deadline, "sketch-deadline"),
    ];

    fn tiles(self) -> Option<&'static str> {
        Some(match self {
            Self::Fire => r#""*": Fire"#,
            Self::Keys => r#""a": Key, "b": Key, "c": Key, "A": Door("a"), "B": Door("b"), "C": Door("c")"#,
            Self::Sword => r#""!": Sword"#,
            Self::Levers => r#""L": Lever"#,
            Self::Costs => r#""2": Cost(2), "3": Cost(3), "5": Cost(5), "9": Cost(9)"#,
            Self::Walls | Self::Jumps | Self::Turns | Self::Deadline => return None,
        })
    }

    fn field(self) -> Option<&'static str> {
        Some(match self {
            Self::Walls => "budget: (spent_on: Walls, least: 0, most: 10)",
            Self::Jumps => "budget: (spent_on: Jumps, least: 0, most: 10)",
            Self::Fire => "hazard: (wins_ties: true, enters_exit: true)",
            Self::Turns => "turns: (cost: 1)",
            Self::Deadline => "deadline: (least: 1, most: 10000)",
            Self::Keys | Self::Sword | Self::Levers | Self::Costs => return None,
        })
    }

    fn is_in(self, spec: &Spec, definition: &Definition) -> bool {
        let has_tile = |is_wanted: fn(Tile) -> bool| spec.tiles.iter().any(|own| is_wanted(own.tile));
        let has_number = |field: HeaderField| spec.numbers.iter().any(|number| number.field == field);
        let jumps = spec.moves.len() > definition.moves.directions().len();
        match self {
            Self::Walls => has_number(HeaderField::Budget) && !jumps,
            Self::Jumps => jumps,
            Self::Fire => has_tile(Tile::is_hazard),
            Self::Keys => has_tile(|tile| tile.key_number().is_some()),
            Self::Sword => has_tile(|tile| tile == Tile::SWORD),
            Self::Levers => has_tile(|tile| tile == Tile::LEVER),
            Self::Costs => definition.costs.is_some(),
            Self::Turns => definition.turns.is_some(),
            Self::Deadline => has_number(HeaderField::Deadline),
        }
    }
}

impl Sketch {
    /// The nearest one to a problem that has a file.
    pub fn of(spec: &Spec) -> Option<Self> {
        let definition = Definition::parse(spec.file?).ok()?;
        let (question, moves) = match (&definition.question, spec.goal) {
            (Some(Question::Regions { corners_join: true, .. }), _) => {
                (SketchedQuestion::Regions, Moves::Eight)
            }
            (Some(Question::Regions { .. }), _) => (SketchedQuestion::Regions, Moves::Four),
            (Some(Question::Spreading), _) => (SketchedQuestion::Spreading, definition.moves),
            (_, Goal::Corner) => (SketchedQuestion::RouteToCorner, definition.moves),
            (_, goal) if goal.is_border() => (SketchedQuestion::RouteOutside, definition.moves),
            _ => (SketchedQuestion::RouteToExit, definition.moves),
        };
        let all = SketchedIngredient::NAMED.into_iter().map(|(ingredient, _)| ingredient);
        let ingredients = all.filter(|ingredient| ingredient.is_in(spec, &definition)).collect();
        Some(Self { question, moves, ingredients })
    }

    pub fn set_question(&mut self, question: SketchedQuestion) {
        self.question = question;
        if question.moves().iter().all(|(moves, _)| *moves != self.moves) {
            self.moves = Moves::Four;
        }
    }

    /// There is one budget, so walls and jumps take each other's place.
    pub fn toggle(&mut self, ingredient: SketchedIngredient) {
        use SketchedIngredient::{Jumps, Walls};
        if self.ingredients.remove(&ingredient) {
            return;
        }
        if [Walls, Jumps].contains(&ingredient) {
            self.ingredients.retain(|other| ![Walls, Jumps].contains(other));
        }
        self.ingredients.insert(ingredient);
    }

    /// Each field of the file as it is written, but for the id, the words and the example.
    pub fn fields(&self) -> Vec<String> {
        use SketchedIngredient::{Costs, Deadline, Jumps, Turns, Walls};
        let ingredients = if self.question.is_route() { self.ingredients.clone() } else { BTreeSet::new() };
        let used = || ingredients.iter().copied();
        let has_any = |wanted: &[SketchedIngredient]| used().any(|ingredient| wanted.contains(&ingredient));
        let mut header = "R C".to_owned();
        if has_any(&[Walls, Jumps]) {
            header += " K";
        }
        if has_any(&[Deadline]) {
            header += " T";
        }
        let tiles = [r#"".": Floor"#, self.question.tiles()]
            .into_iter()
            .chain(used().filter_map(|used| used.tiles()));
        let mut fields = vec![
            format!("input: (header: \"{header}\")"),
            format!("tiles: {{{}}}", tiles.collect::<Vec<_>>().join(", ")),
        ];
        fields.extend(self.question_fields());
        fields.extend(used().filter_map(|used| used.field()).map(str::to_owned));
        if has_any(&[Costs, Turns]) {
            fields.push("costs: (floor: 1)".to_owned());
        }
        fields.push(format!(
            "output: ({})",
            match self.question {
                SketchedQuestion::Regions => r#"answer: "{count}""#,
                SketchedQuestion::Spreading => r#"answer: "{ticks}", no_answer: "-1""#,
                _ if has_any(&[Costs, Turns]) => r#"route: "{cost}", no_route: "-1""#,
                _ => r#"route: "{steps}", no_route: "-1""#,
            }
        ));
        fields.push("limits: (rows: (least: 1, most: 100), cols: (least: 1, most: 100))".to_owned());
        fields
    }

    fn question_fields(&self) -> Vec<String> {
        let fields: &[&str] = match self.question {
            SketchedQuestion::RouteToExit => &["start: Letter", "goal: AnyLetter"],
            SketchedQuestion::RouteToCorner => &["start: Corner", "goal: Corner"],
            SketchedQuestion::RouteOutside => &["start: Letter", "goal: Outside"],
            SketchedQuestion::Spreading => &["question: Spreading"],
            SketchedQuestion::Regions => {
                let corners_join = self.moves == Moves::Eight;
                return vec![format!("question: Regions(of: [\"#\"], corners_join: {corners_join})")];
            }
        };
        fields.iter().map(|&field| field.to_owned()).chain([format!("moves: {:?}", self.moves)]).collect()
    }
}
