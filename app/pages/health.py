"""For load balancers and container engines."""

from flask import Blueprint, Response

from app.http.responses import NO_STORE

blueprint = Blueprint("health", __name__)


@blueprint.get("/healthz")
def health() -> Response:
    return Response("ok\n", mimetype="text/plain", headers=NO_STORE)
