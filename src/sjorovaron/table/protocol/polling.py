"""A poll and its answer: the live connection's news, for a client that cannot keep a socket open."""

from pydantic import Field
from typing_extensions import TypedDict

from .messages import News
from .requests import Tokens
from .viewer import Seen


class Poll(Tokens):
    viewer: str = Field(pattern="^[0-9a-f]{32}$", description="Random, and the same in all of one page's polls.")
    seen: Seen | None = Field(default=None, description="From the last answer. Without it, all is told.")
    wait: bool = Field(default=False, description="With nothing new, wait some seconds for news.")


class Polled(TypedDict):
    news: News | None
    seen: Seen
