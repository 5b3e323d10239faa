use super::options::{Options, Param};
use super::reply::Answer;
use super::request::Request;
use crate::app::App;
use crate::view::control::Choice;
use crate::view::{Phrase, Problem};

type Run = Box<dyn Fn(&App, &Request) -> Answer + Send + Sync>;
/// Completes what has been typed of the command's one suggested option.
type Suggest = fn(&App, &Request, &str) -> Vec<Choice>;

pub struct Command {
    /// A name, or a group and a name.
    pub path: &'static str,
    /// `None` for what only a button can ask.
    pub help: Option<Phrase>,
    pub params: Vec<Param>,
    /// In points of a person's rate limit.
    pub(super) cost: u8,
    pub(super) suggest: Option<Suggest>,
    run: Run,
}

impl Command {
    pub(super) fn pressed<O: Options + 'static>(
        path: &'static str,
        handler: fn(&App, &Request, O) -> Answer,
    ) -> Self {
        let run =
            Box::new(move |app: &App, request: &Request| handler(app, request, O::read(request)?));
        Self {
            path,
            help: None,
            params: O::params(),
            cost: 0,
            suggest: None,
            run,
        }
    }

    pub(super) fn typed<O: Options + 'static>(
        path: &'static str,
        handler: fn(&App, &Request, O) -> Answer,
        help: Phrase,
    ) -> Self {
        Self {
            help: Some(help),
            ..Self::pressed(path, handler)
        }
    }

    pub(super) fn costing(self, cost: u8) -> Self {
        Self { cost, ..self }
    }

    pub(super) fn suggesting(self, suggest: Suggest) -> Self {
        Self {
            suggest: Some(suggest),
            ..self
        }
    }

    /// Those that can be typed, each with its help.
    pub fn typed_params(&self) -> impl Iterator<Item = (&Param, Phrase)> {
        self.params
            .iter()
            .filter_map(|param| Some((param, param.help?)))
    }

    pub(super) fn run(&self, app: &App, request: &Request) -> Answer {
        if request
            .args
            .iter()
            .any(|(name, _)| self.params.iter().all(|param| param.name != *name))
        {
            return Err(Problem::Unknown);
        }
        app.spend(&request.call, self.cost)?;
        (self.run)(app, request)
    }
}
