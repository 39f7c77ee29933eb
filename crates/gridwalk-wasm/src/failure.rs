//! Bad input and reached limits, as the JSON that `errors.ts` turns into exceptions.

use gridwalk::{Error, Halt, Limit, Remedy};
use serde_json::{Value, json};
use wasm_bindgen::JsValue;

pub type Result<T> = std::result::Result<T, Failure>;

pub struct Failure(Halt);

impl From<Halt> for Failure {
    fn from(halt: Halt) -> Failure {
        Failure(halt)
    }
}

impl From<Error> for Failure {
    fn from(error: Error) -> Failure {
        Failure(error.into())
    }
}

impl From<serde_json::Error> for Failure {
    fn from(error: serde_json::Error) -> Failure {
        let message = error.to_string();
        let cause = message.rsplit_once(" at line ").map_or(&*message, |(cause, _)| cause);
        Error::new(format!("an option does not fit: {cause}")).into()
    }
}

impl From<Failure> for JsValue {
    fn from(Failure(halt): Failure) -> JsValue {
        let described = match halt {
            Halt::Failed(error) => described(&error),
            Halt::Stopped(stopped) => {
                let limit = match stopped.limit {
                    Limit::Time => "time",
                    Limit::Memory => "memory",
                    _ => "cancelled",
                };
                let (states, bound) = (stopped.progress.states, stopped.progress.lower_bound.to_f64());
                json!({ "message": stopped.to_string(), "limit": limit, "states": states, "lowerBound": bound })
            }
        };
        described.to_string().into()
    }
}

fn described(error: &Error) -> Value {
    let option = error.remedy().and_then(|(_, remedy)| match remedy {
        Remedy::Start => Some("start"),
        Remedy::Goal => Some("goal"),
        Remedy::Level => Some("level"),
        Remedy::Legend(_) | Remedy::SeparateEntries => Some("legend"),
        Remedy::Format(_) => Some("format"),
        Remedy::Threshold => Some("threshold"),
        _ => None,
    });
    json!({ "message": error.to_string(), "line": error.line(), "column": error.column(), "option": option })
}
