//! The files of the site, and nothing beyond its folder.

use anyhow::{Context, Result, ensure};
use axum::{
    Router,
    extract::{Request, State},
    http::{HeaderValue, StatusCode, header},
    middleware::{self, Next},
    response::{IntoResponse, Response},
};
use percent_encoding::percent_decode_str;
use std::path::{Path, PathBuf};
use tower_http::{services::ServeDir, set_header::SetResponseHeaderLayer};

/// `ServeDir` refuses `..` itself, but would follow a link out of the folder, or serve `.git`.
fn is_published(folder: &Path, address: &str) -> bool {
    // A folder is redirected to its address and a slash, and `//room/` would be another host's.
    if !address.starts_with('/') || address[1..].starts_with(['/', '\\']) {
        return false;
    }
    let path = percent_decode_str(address).decode_utf8_lossy();
    if path.split(['/', '\\']).any(|name| name.starts_with('.')) {
        return false;
    }
    let mut file = folder.join(path.trim_start_matches('/'));
    if path.ends_with('/') {
        file.push("index.html");
    }
    file.canonicalize()
        .is_ok_and(|file| file.starts_with(folder))
}

async fn keep_within(State(folder): State<PathBuf>, request: Request, next: Next) -> Response {
    if is_published(&folder, request.uri().path()) {
        next.run(request).await
    } else {
        (StatusCode::NOT_FOUND, "The museum has no such page.").into_response()
    }
}

pub fn files(dir: &Path) -> Result<Router> {
    let cure = || {
        let dir = dir.display();
        format!("{dir} is no folder: give the one that `cargo xtask dist` writes, dist")
    };
    let folder = dir.canonicalize().with_context(cure)?;
    ensure!(folder.is_dir(), cure());
    let always =
        |name, value| SetResponseHeaderLayer::overriding(name, HeaderValue::from_static(value));
    Ok(Router::new()
        .fallback_service(ServeDir::new(&folder))
        .layer(middleware::from_fn_with_state(folder, keep_within))
        // So that another page can embed an exhibit.
        .layer(always(header::ACCESS_CONTROL_ALLOW_ORIGIN, "*"))
        .layer(always(header::CACHE_CONTROL, "no-cache")))
}
