//! What is said beside a result, while the work goes on.

/// The function that hears each message.
#[derive(Clone, Copy)]
pub struct Messages(pub fn(&str));

impl Messages {
    pub const NONE: Messages = Messages(|_| {});

    pub fn say(self, message: &str) {
        (self.0)(message);
    }

    pub fn warn(self, message: &str) {
        self.say(&format!("warning: {message}"));
    }
}
