//! What is said beside a result, while the work goes on.

/// The function that hears each message.
#[derive(Clone, Copy)]
pub struct Messages(pub(crate) fn(&str));

impl Messages {
    pub const NONE: Messages = Messages(|_| {});

    pub(crate) fn say(self, message: &str) {
        (self.0)(message);
    }

    pub(crate) fn warn(self, message: &str) {
        self.say(&format!("warning: {message}"));
    }
}
