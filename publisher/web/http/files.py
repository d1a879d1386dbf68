"""Files that the browser fetches: the front end's own, and those that a build has made."""

from functools import cache
from pathlib import Path
from tempfile import TemporaryFile
from urllib.parse import quote
from zipfile import ZIP_DEFLATED, ZipFile

from starlette.background import BackgroundTask
from starlette.requests import Request
from starlette.responses import FileResponse, Response, StreamingResponse

from publisher.base.errors import InputError, Problem, quoted
from publisher.base.job import checkpoint
from publisher.layout.typefaces import face_for
from publisher.web.studio.outputs import files_to_send, listed_files, output_folder, saved_history

STATIC = Path(__file__).parents[1] / "static"
# Stated here, since Windows takes types from a registry in which .js is often plain text.
TYPES = {
    ".html": "text/html; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".svg": "image/svg+xml",
    ".webp": "image/webp",
    ".ttf": "font/ttf",
}
FONTS = {"text": "source-sans", "bold": "source-sans-semibold", "heading": "source-serif-semibold"}
_INLINE_TYPES = {".pdf": "application/pdf", ".png": "image/png", ".jpg": "image/jpeg"}


@cache
def _static_files() -> dict[str, Path]:
    files = {path.relative_to(STATIC).as_posix(): path for path in STATIC.rglob("*")}
    for name, font in FONTS.items():
        files[f"fonts/{name}.ttf"] = face_for(font, None, False, "en").fonts[0].path
    return {name: path for name, path in files.items() if path.suffix in TYPES}


def shipped_file(request: Request) -> Response:
    """Send one of the front end's static files, or a 404 response."""
    if not (path := _static_files().get(request.path_params["name"] or "index.html")):
        return Response("There is no such page.", 404, media_type="text/plain")
    return FileResponse(path, media_type=TYPES[path.suffix], headers={"Cache-Control": "no-cache"})


def built_file(name: str, file: str, earlier: str = "") -> Response:
    """Send a file that a build's manifest lists, inline only if its type cannot run a script."""
    folder = output_folder(name, earlier)
    if file not in listed_files(folder):
        raise InputError(Problem(f"That printing has no file {quoted(file)}.", "Reload the page."))
    path = folder / file
    shown = _INLINE_TYPES.get(path.suffix)
    return FileResponse(
        path,
        # A browser's PDF viewer does not start under the page's own policy.
        headers={"Content-Security-Policy": "script-src 'none'; frame-ancestors 'none'"},
        media_type=shown or "application/octet-stream",
        filename=f"{path.stem}-{earlier}{path.suffix}" if earlier else path.name,
        content_disposition_type="inline" if shown else "attachment",
    )


def built_files(name: str, earlier: str = "", only_changed: bool = False) -> Response:
    """Send one printing's files as a ZIP: by default, all the files of the current printing."""
    folder = output_folder(name, earlier)
    files = files_to_send(folder)
    stem = "-".join(filter(None, (output_folder(name).name, earlier)))
    if only_changed:
        history = saved_history(name)
        changed = set(history.send_again.files if history else ())
        files, stem = [file for file in files if file in changed], f"{stem}-changed"
    packed = TemporaryFile()  # noqa: SIM115 (the response closes it)
    with ZipFile(packed, "w", ZIP_DEFLATED, strict_timestamps=False) as archive:
        for file in files:
            checkpoint()
            archive.write(folder / file, file)
    packed.seek(0)
    return StreamingResponse(
        iter(lambda: packed.read(2**20), b""),
        media_type="application/zip",
        headers={"Content-Disposition": f"attachment; filename*=utf-8''{quote(stem)}.zip"},
        background=BackgroundTask(packed.close),
    )
