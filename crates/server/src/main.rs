//! `cargo xtask host`: serves the page and its co-op rooms on one port.

use std::error::Error;
use std::net::{IpAddr, SocketAddr};
use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::Arc;

use clap::Parser;
use rainline_net::Library;
use rainline_server::{Caps, Config, opener, start};

/// Serves Rainline's page and its co-op rooms on one port.
#[derive(Parser)]
struct Arguments {
    /// The folder of the built page
    #[arg(long, value_name = "DIR", default_value = "dist")]
    site: PathBuf,
    /// The address to listen on
    #[arg(long, value_name = "ADDRESS", default_value_t = Config::default().address.ip())]
    bind: IpAddr,
    /// The port to listen on; 0 picks a free one
    #[arg(long, default_value_t = Config::default().address.port())]
    port: u16,
    /// Take a client's address from the last entry of X-Forwarded-For
    #[arg(long)]
    trust_proxy: bool,
    #[command(flatten, next_help_heading = "Caps")]
    caps: Caps,
}

fn main() -> ExitCode {
    host(Arguments::parse()).map(|()| ExitCode::SUCCESS).unwrap_or_else(|error| {
        eprintln!("error: {error}");
        ExitCode::FAILURE
    })
}

fn host(Arguments { site, bind, port, trust_proxy, caps }: Arguments) -> Result<(), Box<dyn Error>> {
    if cfg!(panic = "abort") {
        return Err("built with panic=abort, so one room's panic would end them all; use `cargo xtask host`".into());
    }
    if !site.join("index.html").is_file() {
        let site = site.display();
        return Err(format!("{site} has no index.html; run `cargo xtask build`, or name a folder with --site").into());
    }
    let library = Arc::new(Library::read(&site.join("assets"))?);
    let address = SocketAddr::new(bind, port);
    let config = Config { address, site: Some(site), trust_proxy, caps, ..Config::default() };
    let server = start(config, opener(library)).map_err(|error| format!("cannot listen on {address}: {error}"))?;
    println!("Open {}", link_to(server.address()));
    server.wait();
    Ok(())
}

/// A browser cannot open the address that stands for every interface.
fn link_to(address: SocketAddr) -> String {
    if address.ip().is_unspecified() {
        format!("http://localhost:{}/", address.port())
    } else {
        format!("http://{address}/")
    }
}
