//! The whole game for a browser, as `scripts/site` builds it. It is read once, and served from memory.

use axum::body::Bytes;
use axum::http::{HeaderMap, StatusCode, header};
use axum::response::{IntoResponse, Response};
use flate2::{Compression, write::GzEncoder};
use std::collections::BTreeMap;
use std::io::{self, Write};
use std::path::Path;
use std::sync::OnceLock;
use std::{env, fs};

/// In its page. It is how the game knows where its rooms are, and how a site is told from any other folder.
const NO_ROOMS: &str = r#"data-rooms="""#;
const ROOMS: &str = r#"data-rooms="/""#;
const POLICY: &str = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; frame-ancestors 'none'; base-uri 'none'";
/// Nothing else in the folder is served.
const TYPES: [(&str, &str); 8] = [
    ("html", "text/html; charset=utf-8"),
    ("js", "text/javascript; charset=utf-8"),
    ("css", "text/css; charset=utf-8"),
    ("txt", "text/plain; charset=utf-8"),
    ("json", "application/json"),
    ("wasm", "application/wasm"),
    ("bin", "application/octet-stream"),
    ("png", "image/png"),
];

#[derive(Debug)]
struct File {
    media_type: &'static str,
    plain: Bytes,
    gzipped: OnceLock<Bytes>,
}

/// Its files, by their paths inside it.
#[derive(Debug)]
pub struct Site(BTreeMap<String, File>);

impl Site {
    /// Where an archive, a package and a checkout have it, seen from the program.
    pub fn find() -> Option<Self> {
        let program = env::current_exe().ok()?;
        let places = ["site", "../share/pixel-snake/site", "../Resources/site", "../site"];
        let mut folders = places.iter().filter_map(|place| Some(program.parent()?.join(place)));
        folders.find_map(|folder| Self::read(&folder).ok())
    }

    pub fn read(folder: &Path) -> io::Result<Self> {
        let page = fs::read_to_string(folder.join("index.html"))?;
        if !page.contains(NO_ROOMS) {
            return Err(io::Error::other("its index.html is not Pixel Snake's"));
        }
        let mut site = Self(BTreeMap::new());
        site.add_files(folder, "")?;
        site.add("index.html".into(), || Ok(page.replace(NO_ROOMS, ROOMS).into()))?;
        Ok(site)
    }

    fn add_files(&mut self, folder: &Path, prefix: &str) -> io::Result<()> {
        for entry in fs::read_dir(folder)? {
            let entry = entry?;
            let name = format!("{prefix}{}", entry.file_name().to_string_lossy());
            if entry.file_type()?.is_file() {
                self.add(name, || fs::read(entry.path()))?;
            } else if prefix.is_empty() && name.starts_with("v-") {
                self.add_files(&entry.path(), &format!("{name}/"))?;
            }
        }
        Ok(())
    }

    fn add(&mut self, name: String, read: impl FnOnce() -> io::Result<Vec<u8>>) -> io::Result<()> {
        let extension = name.rsplit('.').next().unwrap_or_default();
        if let Some(&(_, media_type)) = TYPES.iter().find(|(known, _)| *known == extension) {
            self.0
                .insert(name, File { media_type, plain: read()?.into(), gzipped: OnceLock::new() });
        }
        Ok(())
    }

    /// The first request for a file compresses it, which takes a moment.
    pub fn answer(&self, path: &str, request: &HeaderMap) -> Response {
        let Some(file) = self.0.get(if path.is_empty() { "index.html" } else { path }) else {
            return StatusCode::NOT_FOUND.into_response();
        };
        // A version's folder is named for its contents.
        let caching =
            if path.starts_with("v-") { "max-age=31536000, immutable" } else { "no-cache" };
        let headers = [
            (header::CONTENT_TYPE, file.media_type),
            (header::CONTENT_SECURITY_POLICY, POLICY),
            (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
            (header::CACHE_CONTROL, caching),
            (header::VARY, "accept-encoding"),
        ];
        let encodings = request.get(header::ACCEPT_ENCODING).and_then(|it| it.to_str().ok());
        if !encodings.unwrap_or_default().split(',').any(|it| it.trim() == "gzip") {
            return (headers, file.plain.clone()).into_response();
        }
        let gzipped = file.gzipped.get_or_init(|| {
            let mut encoder = GzEncoder::new(Vec::new(), Compression::best());
            encoder
                .write_all(&file.plain)
                .and_then(|()| encoder.finish())
                .expect("it is in memory")
                .into()
        });
        (headers, [(header::CONTENT_ENCODING, "gzip")], gzipped.clone()).into_response()
    }
}
