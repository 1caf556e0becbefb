//! Sockets, other processes, capabilities and variables.

use super::{acting, calling, confining_checkout, judge, needs_unconfined};
use crate::common::judge::landlock_version;
use judge_tests::files::read_text;
use predicates::str::contains;
use std::net::{TcpListener, UdpSocket};
use std::os::unix::net::{UnixDatagram, UnixListener};
use std::process::{Command, Stdio};
use std::thread;
use std::time::{Duration, Instant};

#[test]
fn it_opens_no_socket_but_a_pair() {
    let Some(checkout) = confining_checkout() else {
        return;
    };
    let tcp = TcpListener::bind("127.0.0.1:0").unwrap();
    let udp = UdpSocket::bind("127.0.0.1:0").unwrap();
    let [stream, datagram] = ["s", "d"].map(|name| checkout.folder().join(name));
    let _listeners = (
        UnixListener::bind(&stream).unwrap(),
        UnixDatagram::bind(&datagram).unwrap(),
    );
    for act in [
        format!("tcp {}", tcp.local_addr().unwrap()),
        format!("udp {}", udp.local_addr().unwrap()),
        format!("stream {}", stream.display()),
        format!("datagram {}", datagram.display()),
    ] {
        calling(&checkout, &act);
        needs_unconfined(&checkout, "", "test sum act");
    }
    calling(&checkout, "pair");
    judge(&checkout, "", "test sum act").code(0);
}

#[test]
fn it_leaves_nothing_behind() {
    let Some(checkout) = confining_checkout() else {
        return;
    };
    // The judge ends the whole group, so only a process that left it could stay.
    for act in ["new-group", "new-session", "share-memory"] {
        calling(&checkout, act);
        needs_unconfined(&checkout, "", "test sum act");
    }
    checkout.script("mine", "sleep 120 & echo $!");
    let report = super::printed(judge(&checkout, "", "test sum mine"));
    let (_, actual) = report.split_once("actual:\n").unwrap();
    let id = actual.split_whitespace().next().unwrap();
    // A killed process needs a core to die on. It may then stay a zombie.
    let is_alive = |record: String| !record.contains(") Z ");
    let started = Instant::now();
    while read_text(format!("/proc/{id}/stat").as_ref()).is_ok_and(is_alive) {
        assert!(started.elapsed() < Duration::from_secs(60), "{id} lives");
        thread::sleep(Duration::from_millis(10));
    }
}

#[test]
fn it_hinders_no_other_process() {
    let Some(checkout) = confining_checkout() else {
        return;
    };
    // It ends when the test does, and closes its input.
    let mut outsider = Command::new("cat").stdin(Stdio::piped()).spawn().unwrap();
    let id = outsider.id();
    for act in ["limit", "slow-down"] {
        calling(&checkout, &format!("{act} {id}"));
        needs_unconfined(&checkout, "", "test sum act");
    }
    if landlock_version() >= 6 {
        acting(&checkout, "mine", &format!("kill -CONT {id}"));
        needs_unconfined(&checkout, "", "test sum mine");
    }
    assert!(outsider.wait().unwrap().success());
}

#[test]
#[cfg(target_env = "gnu")] // musl makes neither call
fn setting_the_scheduling_of_another_id_succeeds_and_does_nothing() {
    const POLICY_FIELD: usize = 40;
    let Some(checkout) = confining_checkout() else {
        return;
    };
    let mut outsider = Command::new("cat").stdin(Stdio::piped()).spawn().unwrap();
    let id = outsider.id();
    let policy = || {
        let record = read_text(format!("/proc/{id}/stat").as_ref()).unwrap();
        record.split(' ').nth(POLICY_FIELD).unwrap().to_owned()
    };
    let before = policy();
    calling(&checkout, &format!("schedule {id}"));
    judge(&checkout, "", "test sum act").code(0);
    assert_eq!(policy(), before);
    // A caller's own policy, as under `chrt`, might hide the change or forbid it.
    if before == "0" {
        judge(&checkout, "", "test sum act --unconfined").code(0);
        assert_ne!(policy(), before);
    }
    assert!(outsider.wait().unwrap().success());
}

#[test]
fn it_has_no_capability() {
    let Some(checkout) = confining_checkout() else {
        return;
    };
    let none = "CapPrm:\t0000000000000000";
    acting(
        &checkout,
        "mine",
        &format!("! grep '{none}' /proc/self/status"),
    );
    // Only root has any to lose.
    if read_text("/proc/self/status".as_ref())
        .unwrap()
        .contains(none)
    {
        judge(&checkout, "", "test sum mine").code(1);
    } else {
        needs_unconfined(&checkout, "", "test sum mine");
    }
}

#[test]
fn it_gets_a_short_list_of_variables_even_unconfined() {
    let Some(checkout) = confining_checkout() else {
        return;
    };
    checkout.script(
        "mine",
        r#"echo "$SECRET$TERM$JAVA_HOME$PYENV_VERSION$NIX_A$RUSTUP_A$SDKROOT$HOME""#,
    );
    let before = "SECRET=x TERM=x JAVA_HOME=a PYENV_VERSION=b NIX_A=c RUSTUP_A=d SDKROOT=e HOME=/f";
    for call in [
        "grade sum mine --explain",
        "grade sum mine --explain --unconfined",
    ] {
        judge(&checkout, before, call).stdout(contains("got \"abcde/f\""));
    }
}
