"""The rules page."""

from fastapi import APIRouter


def routes() -> APIRouter:
    return APIRouter(include_in_schema=False)
