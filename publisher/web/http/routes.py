"""Every address that the web app answers."""

from collections.abc import Callable
from concurrent.futures import Executor
from functools import wraps
from typing import Any

from starlette.applications import Starlette
from starlette.routing import Route

from publisher.web.http import files
from publisher.web.http.calls import endpoint
from publisher.web.places import open_folder
from publisher.web.studio import (
    binned,
    choices,
    class_lists,
    copies,
    drafts,
    examples,
    form,
    ledgers,
    outputs,
    projects,
    uploads,
)
from publisher.web.studio.builds import RUNNING, Builds
from publisher.web.studio.moves import Moves
from publisher.web.studio.previews import Previews


def application(builds: Builds, threads: Executor, stop: Callable[[], str]) -> Starlette:
    """Return the Starlette app with the API's routes and the front end's files.

    `stop` ends the server, and returns the words that say how to start it again.
    """
    previews, moves = Previews(), Moves(builds)

    @wraps(builds.start)
    def build(*arguments: Any, **options: Any) -> dict[str, Any]:
        with moves.lock:
            return builds.start(*arguments, **options)

    def freshness(name: str) -> str:
        """Return how a project's files stand to its settings, for the start page."""
        if (state := builds.state_of(name)) and state["state"] == RUNNING:
            return "building"
        if not outputs.files_of(name):
            return "unbuilt"
        return "current" if outputs.is_up_to_date(name) else "stale"

    def status(name: str) -> dict[str, Any]:
        """Return the project's version, preview progress and build state, for an open editor."""
        return {
            "version": projects.version_of(name),
            "progress": previews.progress_of(name),
            "build": builds.state_of(name),
        }

    def quit_app(stops_builds: bool) -> dict[str, Any]:
        """Stop the app, or list the projects being built, so that the page can ask first."""
        with moves.lock:
            if not stops_builds and (building := builds.running()):
                return {"building": building}
            return {"building": [], "how_to_start": stop()}

    reads: dict[str, Callable[..., Any]] = {
        "projects": projects.listed,
        "project": projects.opened,
        "freshness": freshness,
        "bin": binned.contents,
        "ledger": ledgers.publications,
        "examples": examples.gallery,
        "form": form.forms,
        "choices": choices.choices_named,
        "status": status,
        "outputs": outputs.outputs_of,
        "other-settings": outputs.has_other_settings,
        "files": outputs.files_of,
        "file": files.built_file,
        "zip": files.built_files,
    }
    calls: dict[str, Callable[..., Any]] = {
        "create": examples.created,
        "copy": copies.copied,
        "rename": moves.rename,
        "delete": moves.delete,
        "restore": moves.restore,
        "withdraw": ledgers.withdraw,
        "save": projects.saved,
        "edit": drafts.edited_text,
        "preview": previews.outline,
        "page": previews.page,
        "sample": previews.sample,
        "puzzle": previews.puzzle,
        "class": class_lists.as_read,
        "build": build,
        "cancel": builds.cancel,
        "open-folder": open_folder,
        "quit": quit_app,
    }
    upload = endpoint(uploads.stored, threads, uploads.MOST_BYTES)
    return Starlette(
        routes=[
            *(Route(f"/api/{name}", endpoint(handler, threads)) for name, handler in reads.items()),
            *(
                Route(f"/api/{name}", endpoint(handler, threads), methods=["POST"])
                for name, handler in calls.items()
            ),
            Route("/api/upload", upload, methods=["POST"]),
            Route("/{name:path}", files.shipped_file),
        ]
    )
