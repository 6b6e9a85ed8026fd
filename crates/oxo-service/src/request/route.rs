//! The name of each request, which is the same on every transport.

use super::caller::Caller;
use crate::{ServiceError, limits};

/// A request's name, with the id in it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "`docs/http-api.md` describes each")]
pub enum Route {
    Hello,
    NewRoom,
    Room(String),
    /// For [`Service::follow`](crate::Service::follow).
    Events(String),
    /// For [`Service::invitation`](crate::Service::invitation).
    Invitation(String),
    Act(String),
    Join(String),
    Leave(String),
    Stay(String),
    OwnersSeat(String),
    Hint(String),
    Rules,
    ReadBoard,
    WriteBoard,
    Position,
    Setup,
    Analysis,
    Review,
    Diagram,
    Table,
    BuildTable,
    CancelTable,
    NewPuzzle,
    AnswerPuzzle(String),
    NewLesson,
    Drill(String),
    Sheet(String),
    Games {
        before: Option<String>,
    },
    Resume(String),
    Delete(String),
    Statistics,
    Export,
    Import,
    Link(String),
    MakeLink,
    OpenLink,
    PlayLink,
}

impl Route {
    /// The request that `method` and `path` name, if `caller` may make it. The path is what follows `api/`.
    pub fn find(method: &str, path: &str, caller: &Caller) -> Result<Route, ServiceError> {
        let parts: Vec<_> = path.split('/').collect();
        let (expected, route) = match parts[..] {
            ["hello"] => ("GET", Route::Hello),
            ["rooms"] => ("POST", Route::NewRoom),
            ["rooms", id] => ("GET", Route::Room(id.into())),
            ["rooms", id, "events"] => ("GET", Route::Events(id.into())),
            ["rooms", id, "invitation"] => ("GET", Route::Invitation(id.into())),
            ["rooms", id, "actions"] => ("POST", Route::Act(id.into())),
            ["rooms", id, "join"] => ("POST", Route::Join(id.into())),
            ["rooms", id, "leave"] => ("POST", Route::Leave(id.into())),
            ["rooms", id, "stay"] => ("POST", Route::Stay(id.into())),
            ["rooms", id, "seat"] => ("POST", Route::OwnersSeat(id.into())),
            ["rooms", id, "hint"] => ("POST", Route::Hint(id.into())),
            ["position"] => ("POST", Route::Position),
            ["rules"] => ("POST", Route::Rules),
            ["board"] => ("POST", Route::ReadBoard),
            ["board", "export"] => ("POST", Route::WriteBoard),
            ["setup"] => ("POST", Route::Setup),
            ["analysis"] => ("POST", Route::Analysis),
            ["review"] => ("POST", Route::Review),
            ["diagram"] => ("POST", Route::Diagram),
            ["table"] => ("POST", Route::Table),
            ["table", "build"] => ("POST", Route::BuildTable),
            ["table", "cancel"] => ("POST", Route::CancelTable),
            ["puzzles"] => ("POST", Route::NewPuzzle),
            ["puzzles", id] => ("POST", Route::AnswerPuzzle(id.into())),
            ["lessons"] => ("POST", Route::NewLesson),
            ["lessons", id] => ("POST", Route::Drill(id.into())),
            ["lessons", id, "sheet"] => ("GET", Route::Sheet(id.into())),
            ["games"] => ("GET", Route::Games { before: None }),
            ["games", "before", id] => ("GET", Route::Games { before: Some(id.into()) }),
            ["games", id, "resume"] => ("POST", Route::Resume(id.into())),
            ["games", id] => ("DELETE", Route::Delete(id.into())),
            ["statistics"] => ("GET", Route::Statistics),
            ["export"] => ("GET", Route::Export),
            ["import"] => ("POST", Route::Import),
            ["rooms", id, "link"] => ("GET", Route::Link(id.into())),
            ["links"] => ("POST", Route::OpenLink),
            ["links", "make"] => ("POST", Route::MakeLink),
            ["links", "play"] => ("POST", Route::PlayLink),
            _ => return Err(ServiceError::NotFound),
        };
        if method != expected {
            return Err(ServiceError::Method);
        }
        if !(route.is_open_to_guests() || caller.is_local && route.is_stateless()) {
            caller.check_host()?;
        }
        Ok(route)
    }

    /// The most that its body may hold.
    pub fn body_bytes(&self) -> usize {
        if *self == Route::Import { limits::FILE_BYTES } else { limits::BODY_BYTES }
    }

    /// These need no more than a room's token.
    fn is_open_to_guests(&self) -> bool {
        use Route::{Act, Events, Hello, Invitation, Join, Room};
        matches!(self, Hello | Room(_) | Events(_) | Invitation(_) | Act(_) | Join(_))
    }

    /// These touch no game, room or puzzle that is stored, and start no long job.
    fn is_stateless(&self) -> bool {
        use Route::{
            Analysis, Diagram, MakeLink, OpenLink, Position, ReadBoard, Review, Rules, Setup, Table, WriteBoard,
        };
        matches!(
            self,
            Rules
                | ReadBoard
                | WriteBoard
                | Position
                | Setup
                | Analysis
                | Review
                | Diagram
                | Table
                | MakeLink
                | OpenLink
        )
    }
}
