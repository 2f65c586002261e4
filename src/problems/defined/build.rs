//! Checks a problem file, and makes a problem of it.

use super::definition::{Definition, Flaw, Role};
use super::output;
use super::problem::Defined;
use super::tiles::{self, MAX_COST, Palette, given_label};
use crate::grid::{Size, Tile};
use crate::problems::explanation::Tone;
use crate::problems::spec::{Bounds, Goal, Kind, Spec, Spending, Start};
use crate::problems::text_form::{HeaderField, TextForm};
use crate::words::msg;

/// The longest side of a generated case, where the problem sets no limit.
const DEFAULT_SIDE: u32 = 1000;
const LONGEST_ID: usize = 40;

impl Defined {
    pub fn new(definition: Definition, text: &str, is_own: bool) -> Result<Self, Flaw> {
        check_id(&definition.id)?;
        check_numbers(&definition)?;
        let header = header(&definition)?;
        let palette = tiles::palette(&definition)?;
        check_tiles(&definition)?;
        output::check(&definition)?;
        check_names(&definition, &palette)?;
        let once = once_tiles(&definition, &palette)?;
        let tile_costs = tile_costs(&definition, &palette);
        let spec = Spec {
            largest: largest(&definition, header.concat().contains(&HeaderField::Side))?,
            seconds: definition.limits.seconds,
            megabytes: definition.limits.megabytes,
            score_layers: 1,
            id: definition.id.clone().leak(),
            aliases: &[],
            name: given_label(&definition.title),
            source: given_label(&definition.source),
            statement: given_label(&definition.statement),
            kind: if is_own { Kind::Own } else { kind(&definition) },
            tiles: palette.tiles.leak(),
            form: TextForm {
                header: header.into_iter().map(|line| &*line.leak()).collect::<Vec<_>>().leak(),
                is_spaced: definition.input.spaced,
                cases: definition.input.cases,
                counts_from: definition.input.counts_from.unwrap_or(1),
                other_letters: palette.other_letters.leak(),
            },
            start: definition.start,
            goal: definition.goal,
            budget: definition.budget,
            deadline: definition.deadline,
            signs: signs(&definition).leak(),
            file: Some(text.to_owned().leak()),
        };
        let Definition { hazard, costs, output, limits, .. } = definition;
        Ok(Self { spec, hazard, costs, tile_costs, output, limits, once })
    }
}

/// An id goes into file names and commands.
fn check_id(id: &str) -> Result<(), Flaw> {
    let is_plain = id.chars().all(|character| character.is_alphanumeric() || "-_".contains(character));
    if is_plain && id.starts_with(char::is_alphanumeric) && id.chars().count() <= LONGEST_ID {
        Ok(())
    } else {
        Err(Flaw::new(&["id"], msg!("problem-id", most = LONGEST_ID)))
    }
}

fn check_numbers(definition: &Definition) -> Result<(), Flaw> {
    let limits = &definition.limits;
    let all_bounds: [(&[&str], Option<Bounds>, u32); 4] = [
        (&["budget"], definition.budget.map(|budget| budget.bounds()), 0),
        (&["deadline"], definition.deadline, 0),
        (&["limits", "rows"], limits.rows, 1),
        (&["limits", "cols"], limits.cols, 1),
    ];
    for (path, bounds, lowest) in all_bounds {
        if bounds.is_some_and(|bounds| bounds.least < lowest || bounds.least > bounds.most) {
            return Err(Flaw::new(path, msg!("problem-bounds", lowest = lowest)));
        }
    }
    for (field, is_valid, key) in [
        ("cases", limits.cases > 0, "problem-positive"),
        ("seconds", (0.001..=3600.0).contains(&limits.seconds), "problem-seconds"),
        ("megabytes", limits.megabytes > 0, "problem-positive"),
    ] {
        if !is_valid {
            return Err(Flaw::new(&["limits", field], msg!(key)));
        }
    }
    if definition.input.counts_from.is_some_and(|first| first > 1) {
        return Err(Flaw::new(&["input", "counts_from"], msg!("problem-counts-from")));
    }
    if definition.costs.is_some_and(|costs| costs.floor.max(costs.wall.unwrap_or(0)) > MAX_COST) {
        return Err(Flaw::new(&["costs"], msg!("problem-cost", most = MAX_COST)));
    }
    Ok(())
}

fn check_tiles(definition: &Definition) -> Result<(), Flaw> {
    let has = |wanted: Role| definition.tiles.iter().any(|(_, role)| *role == wanted);
    let needs_walls = [
        ("budget", definition.budget.is_some_and(|budget| budget.spent_on == Spending::Walls)),
        ("costs", definition.costs.is_some_and(|costs| costs.wall.is_some())),
        ("limits", definition.limits.walled_border),
    ];
    if !has(Role::Floor) {
        return Err(Flaw::new(&["tiles"], msg!("problem-needs-tile", role = "Floor")));
    }
    if let Some((field, _)) = needs_walls.into_iter().find(|&(_, needs)| needs && !has(Role::Wall)) {
        return Err(Flaw::new(&[field], msg!("problem-needs-tile", role = "Wall")));
    }
    match definition.tiles.iter().find(|(_, role)| matches!(role, Role::Cost(_))) {
        Some((letter, _)) if definition.costs.is_none() => {
            Err(Flaw::new(&["tiles", letter], msg!("problem-needs-costs")))
        }
        _ => Ok(()),
    }
}

fn tile_of(palette: &Palette, letter: &str, path: &[&str]) -> Result<Tile, Flaw> {
    palette.tile_of(letter).ok_or_else(|| Flaw::new(path, msg!("problem-no-letter", letter = letter)))
}

fn check_names(definition: &Definition, palette: &Palette) -> Result<(), Flaw> {
    for letter in definition.names.keys() {
        tile_of(palette, letter, &["names", letter])?;
    }
    Ok(())
}

fn once_tiles(definition: &Definition, palette: &Palette) -> Result<Vec<Tile>, Flaw> {
    let path = ["limits", "once"];
    let letters = definition.limits.once.iter();
    let once: Vec<Tile> = letters.map(|letter| tile_of(palette, letter, &path)).collect::<Result<_, _>>()?;
    if once.contains(&Tile::FLOOR) || once.contains(&Tile::WALL) {
        return Err(Flaw::new(&path, msg!("problem-once")));
    }
    Ok(once)
}

fn tile_costs(definition: &Definition, palette: &Palette) -> [u32; Tile::COUNT] {
    let costs = definition.costs.unwrap_or_default();
    let mut tile_costs = [costs.floor; Tile::COUNT];
    tile_costs[Tile::WALL.index()] = costs.wall.unwrap_or(costs.floor);
    for &(tile, cost) in &palette.costs {
        tile_costs[tile.index()] = cost;
    }
    tile_costs
}

fn header(definition: &Definition) -> Result<Vec<Vec<HeaderField>>, Flaw> {
    use HeaderField::{Budget, Cols, Deadline, ExitCol, ExitRow, Rows, Side, StartCol, StartRow};
    let flaw = |cause| Flaw::new(&["input", "header"], cause);
    let field = |word: &str| {
        let known = HeaderField::NAMES.iter().find(|(name, _)| *name == word);
        known.map(|&(_, field)| field).ok_or_else(|| flaw(msg!("problem-header-word", word = word)))
    };
    let lines = definition.input.header.split(['/', '\n']).filter(|line| !line.trim().is_empty());
    let lines: Vec<Vec<HeaderField>> =
        lines.map(|line| line.split_whitespace().map(field).collect()).collect::<Result<_, _>>()?;
    let fields = lines.concat();
    let is_square = fields.contains(&Side);
    // A number whose bounds leave one value need not be in the header.
    let is_wanted = |field: HeaderField, bounds: Option<Bounds>| {
        bounds.is_some_and(|bounds| bounds.least < bounds.most || fields.contains(&field))
    };
    for (name, field) in HeaderField::NAMES {
        let wanted = match field {
            Rows | Cols => !is_square,
            Side => is_square,
            Budget => is_wanted(field, definition.budget.map(|budget| budget.bounds())),
            Deadline => is_wanted(field, definition.deadline),
            StartRow | StartCol => definition.start == Start::Header,
            ExitRow | ExitCol => definition.goal == Goal::Header,
        };
        if fields.iter().filter(|&&own| own == field).count() != usize::from(wanted) {
            let key = if wanted { "problem-header-needs" } else { "problem-header-spare" };
            return Err(flaw(msg!(key, word = name)));
        }
    }
    Ok(lines)
}

fn largest(definition: &Definition, is_square: bool) -> Result<Size, Flaw> {
    let limits = &definition.limits;
    let most = |bounds: Option<Bounds>| bounds.map_or(DEFAULT_SIDE, |bounds| bounds.most) as usize;
    let (rows, cols) = (most(limits.rows), most(limits.cols));
    let size = if is_square { Size::new(rows.min(cols), rows.min(cols)) } else { Size::new(rows, cols) };
    size.map_err(|error| Flaw::new(&["limits"], error.message()))
}

fn has_pickups(definition: &Definition) -> bool {
    definition.tiles.iter().any(|(_, role)| matches!(role, Role::Key | Role::Sword))
}

fn has_hazard(definition: &Definition) -> bool {
    definition.tiles.iter().any(|(_, role)| matches!(role, Role::Fire | Role::Water | Role::Monster))
}

fn kind(definition: &Definition) -> Kind {
    if has_pickups(definition) {
        Kind::Pickups
    } else if definition.costs.is_some() {
        Kind::Costs
    } else if has_hazard(definition) {
        Kind::Hazard
    } else if definition.budget.is_some() {
        Kind::Budget
    } else {
        Kind::Shortest
    }
}

fn signs(definition: &Definition) -> Vec<(&'static str, Tone, &'static str)> {
    let spent = definition.budget.map(|budget| match budget.spent_on {
        Spending::Walls => ("1", Tone::Caution, "defined-sign-wall"),
        Spending::Jumps => ("1", Tone::Caution, "defined-sign-jump"),
    });
    let picked = has_pickups(definition).then_some(("1", Tone::Good, "defined-sign-pickup"));
    let paid = definition.costs.map(|_| ("=", Tone::Plain, "defined-sign-cost"));
    [spent, picked, paid].into_iter().flatten().collect()
}
