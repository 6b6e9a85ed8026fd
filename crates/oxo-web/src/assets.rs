//! Serving the page's files.

use axum::http::Uri;
use axum::http::header::CONTENT_TYPE;
use axum::response::{IntoResponse, Response};
use oxo_service::ServiceError;

use crate::error::ApiError;

pub(crate) async fn serve(uri: Uri) -> Result<Response, ApiError> {
    let name = match uri.path() {
        "/" => "index.html",
        path => path.trim_start_matches('/'),
    };
    let contents = oxo_page::file(name).ok_or(ServiceError::NotFound)?;
    Ok(([(CONTENT_TYPE, mime_guess::from_path(name).first_or_octet_stream().as_ref())], contents).into_response())
}
