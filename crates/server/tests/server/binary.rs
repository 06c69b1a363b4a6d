//! The command line.

use std::fs;
use std::io::{BufRead, BufReader};
use std::net::{Ipv4Addr, SocketAddr, TcpListener};
use std::process::{Child, Command, Stdio};

use tempfile::TempDir;

use crate::client::{Client, get};

struct Running {
    child: Child,
    address: SocketAddr,
}

impl Running {
    fn new(site: &TempDir, options: &[&str]) -> Self {
        let mut child = command(site, 0).args(options).stdout(Stdio::piped()).spawn().unwrap();
        let line = BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        let address = line.strip_prefix("Open http://").unwrap().trim_end_matches('/').parse().unwrap();
        Self { child, address }
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

fn command(site: &TempDir, port: u16) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_rainline-server"));
    command.arg("--site").arg(site.path()).args(["--port", &port.to_string()]);
    command
}

fn site() -> TempDir {
    let site = TempDir::new().unwrap();
    fs::write(site.path().join("index.html"), "the page").unwrap();
    fs::create_dir_all(site.path().join("assets/levels")).unwrap();
    for file in ["assets/combat.json", "assets/heroes.json", "assets/rig.json"] {
        fs::copy(format!("../../{file}"), site.path().join(file)).unwrap();
    }
    site
}

fn error_of(mut command: Command) -> String {
    let output = command.output().unwrap();
    assert_eq!(output.status.code(), Some(1));
    String::from_utf8(output.stderr).unwrap()
}

#[test]
fn it_prints_a_loopback_address_and_takes_its_caps_from_options() {
    let site = site();
    let running = Running::new(&site, &["--rooms", "0"]);
    assert_eq!(running.address.ip(), Ipv4Addr::LOCALHOST);
    assert_eq!(get(running.address, "/", &[]).body, "the page");
    let mut client = Client::connect(running.address, "/ws", &[]);
    client.send("ada");
    client.assert_refused("This server has too many rooms open. Try again later.");
}

#[test]
fn a_site_without_a_page_is_an_error() {
    assert!(error_of(command(&TempDir::new().unwrap(), 0)).contains("has no index.html"));
}

#[test]
fn a_port_that_is_taken_is_an_error() {
    let taken = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).unwrap();
    let address = taken.local_addr().unwrap();
    assert!(error_of(command(&site(), address.port())).contains(&format!("cannot listen on {address}")));
}
