//! Reads the log of a rewritten program.
//!
//! Each line is the number of a site and then its values: `7` is a number, `c35` a letter by its code, and `b1`
//! is true. `(` comes before the fields of a tuple or an object, and `!5` after an index that is outside an array
//! of 5. The line `cut` ends a log that is full, and `begin` comes before the judge's own call of a function.

use std::collections::{HashMap, HashSet};

use super::site::{AccessKind, Role, Site, SiteId};
use crate::recording::Value;

pub(super) struct Log {
    pub events: Vec<(SiteId, Event)>,
    pub is_cut: bool,
    pub line_count: usize,
}

#[derive(Debug, PartialEq)]
pub(super) enum Event {
    /// The value of an index, a side of a comparison or an argument.
    Known(Value),
    Outside {
        index: i64,
        length: i64,
    },
    Access {
        indices: Vec<i64>,
        value: Option<Value>,
        is_write: bool,
    },
    Test(bool),
    Assigned(Vec<Value>),
    Add(Vec<i64>),
    Take(Vec<i64>),
    Enter(Vec<i64>),
    Return,
    Leave,
}

#[derive(Clone, Default)]
struct Values {
    all: Vec<Value>,
    is_compound: bool,
    length: Option<i64>,
}

impl Values {
    fn single(&self) -> Option<Value> {
        if self.is_compound || self.all.len() != 1 { None } else { Some(self.all[0]) }
    }

    fn numbers(&self) -> Vec<i64> {
        self.all.iter().map(|value| value.number()).collect()
    }
}

fn parse(line: &str) -> Option<(SiteId, Values)> {
    let mut words = line.split_ascii_whitespace();
    let (site, mut values) = (words.next()?.parse().ok()?, Values::default());
    for word in words.take(64) {
        match word.split_at_checked(1)? {
            ("(", _) => values.is_compound = true,
            ("!", length) => values.length = length.parse().ok(),
            ("b", flag) => values.all.push(Value::Flag(flag == "1")),
            ("c", code) => values.all.push(Value::Letter(char::from_u32(code.parse().ok()?)?)),
            _ => values.all.push(Value::Number(word.parse().ok()?)),
        }
    }
    Some((site, values))
}

struct Reader<'a> {
    sites: &'a [Site],
    events: Vec<(SiteId, Event)>,
    last: Vec<Values>,
    /// How many arguments each call still waits for.
    awaited: HashMap<SiteId, usize>,
    /// What was last looked at in a queue without being removed: its fields, or its index.
    peeked: Vec<i64>,
    /// The event that the next lone number joins. Some programs queue a row and a column one after the other.
    open_pair: Option<usize>,
    filled: HashSet<&'a str>,
    popped: HashSet<&'a str>,
    sets: HashSet<&'a str>,
}

pub(super) fn read(text: &str, sites: &[Site]) -> Log {
    let containers = |is_wanted: fn(&Role) -> bool| -> HashSet<&str> {
        sites.iter().filter(|site| is_wanted(&site.role)).filter_map(Site::container).collect()
    };
    let mut filled = containers(|role| matches!(role, Role::Add { .. }));
    // A search by levels fills one list, and then goes through it under another name.
    for site in sites {
        if let Role::Assignment { targets, .. } = &site.role
            && !site.text.contains(['[', '('])
            && site.names.iter().any(|name| filled.contains(&**name))
        {
            filled.extend(targets.iter().map(String::as_str));
        }
    }
    let mut reader = Reader {
        sites,
        events: Vec::new(),
        last: vec![Values::default(); sites.len()],
        awaited: HashMap::new(),
        peeked: Vec::new(),
        open_pair: None,
        filled,
        popped: containers(|role| matches!(role, Role::Pop { .. })),
        sets: containers(|role| matches!(role, Role::Access { kind: AccessKind::Has(_), .. })),
    };
    let text = text.rsplit("begin\n").next().unwrap_or(text);
    let (whole_lines, unfinished) = text.rsplit_once('\n').unwrap_or(("", text));
    let (mut is_cut, mut line_count) = (!unfinished.is_empty(), 0);
    for line in whole_lines.lines() {
        let Some((site, values)) = parse(line).filter(|&(site, _)| site < sites.len()) else {
            is_cut = true;
            break;
        };
        reader.add(site, values);
        line_count += 1;
    }
    Log { events: reader.events, is_cut, line_count }
}

fn changed(value: Value, change: i64) -> Value {
    if change == 0 { value } else { Value::Number(value.number().saturating_add(change)) }
}

impl Reader<'_> {
    fn push(&mut self, site: SiteId, event: Event) {
        self.events.push((site, event));
    }

    fn add(&mut self, site: SiteId, values: Values) {
        match &self.sites[site].role {
            Role::Index { .. } | Role::Operand | Role::Argument { .. } => self.known(site, values),
            Role::Access { array, indices, kind, change } => {
                self.access(site, array, indices, *kind, *change, &values)
            }
            Role::Test { .. } => {
                self.open_pair = None;
                self.push(site, Event::Test(values.single() == Some(Value::Flag(true))));
            }
            Role::Assignment { targets, change } => {
                let is_whole =
                    if targets.len() == 1 { !values.is_compound } else { values.all.len() == targets.len() };
                let known = values.all.iter().filter(|_| is_whole).map(|&value| changed(value, *change));
                self.push(site, Event::Assigned(known.collect()));
            }
            Role::Round { targets, container } => {
                if self.filled.contains(&**container) && values.is_compound {
                    self.push(site, Event::Take(values.numbers()));
                }
                if values.all.len() == targets.len() {
                    self.push(site, Event::Assigned(values.all));
                }
            }
            Role::Add { container, .. }
                if self.sets.contains(&**container) && !self.popped.contains(&**container) =>
            {
                self.push(
                    site,
                    Event::Access {
                        indices: values.numbers(),
                        value: Some(Value::Flag(true)),
                        is_write: true,
                    },
                )
            }
            Role::Add { .. } => self.queue_event(site, Event::Add, &values),
            Role::Peek { container }
                if self.popped.contains(&**container) && values.numbers() != self.peeked =>
            {
                self.peeked = if values.is_compound { values.numbers() } else { Vec::new() };
                self.queue_event(site, Event::Take, &values);
            }
            Role::Peek { .. } => {}
            Role::Pop { .. } => {
                if std::mem::take(&mut self.peeked).is_empty() {
                    self.queue_event(site, Event::Take, &values);
                }
            }
            Role::Call { .. } => self.push(site, Event::Return),
            Role::Leave(_) => self.push(site, Event::Leave),
        }
    }

    fn known(&mut self, site: SiteId, values: Values) {
        if let Some(value) = values.single() {
            self.push(site, Event::Known(value));
            self.events
                .extend(values.length.map(|length| (site, Event::Outside { index: value.number(), length })));
        }
        self.last[site] = values;
        if let Role::Argument { call, .. } = self.sites[site].role
            && let Role::Call { arguments, is_recursive: true, .. } = &self.sites[call].role
        {
            let awaited = self.awaited.entry(call).or_insert(arguments.len());
            *awaited -= 1;
            if *awaited == 0 {
                self.awaited.remove(&call);
                // An array that is passed along says nothing of where the call is.
                let given = arguments.iter().map(|&argument| &self.last[argument]);
                let fields = given
                    .filter(|values| !values.is_compound || arguments.len() == 1)
                    .flat_map(Values::numbers);
                self.push(call, Event::Enter(fields.collect()));
            }
        }
    }

    fn access(
        &mut self,
        site: SiteId,
        array: &str,
        indices: &[SiteId],
        kind: AccessKind,
        change: i64,
        values: &Values,
    ) {
        let indices: Vec<i64> = indices.iter().flat_map(|&index| self.last[index].numbers()).collect();
        let is_queue =
            kind == AccessKind::Read && self.filled.contains(array) && !self.popped.contains(array);
        if is_queue && values.is_compound && indices.len() == 1 && values.all.len() > 1 {
            if self.peeked != indices {
                self.push(site, Event::Take(values.numbers()));
            }
            self.peeked = indices;
            return;
        }
        let value = values.single().map(|value| match kind {
            AccessKind::Has(is_positive) => Value::Flag((value.number() != 0) == is_positive),
            _ => changed(value, change),
        });
        self.push(site, Event::Access { indices, value, is_write: kind == AccessKind::Write });
    }

    fn queue_event(&mut self, site: SiteId, event: fn(Vec<i64>) -> Event, values: &Values) {
        let kind = std::mem::discriminant(&event(Vec::new()));
        match (values.single(), self.open_pair.map(|index| &mut self.events[index])) {
            (Some(value), Some((first, open))) if *first < site && std::mem::discriminant(open) == kind => {
                if let Event::Add(fields) | Event::Take(fields) = open {
                    fields.push(value.number());
                }
            }
            _ if values.all.is_empty() => {}
            (single, _) => {
                self.open_pair = single.map(|_| self.events.len());
                self.push(site, event(values.numbers()));
            }
        }
    }
}
