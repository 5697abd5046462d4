//! A web page's shell around [`App`](crate::app::App), compiled to WebAssembly. The scripts in
//! `web/site` pass it events, and are the [`Host`](host::Host) that it asks things of.

mod bots;
mod canvas;
mod events;
mod host;
mod inspection;
mod pads;
mod requests;
mod sharing;
mod shell;
mod storage;
