"""What a table holds, as values that never change."""

from .action_log import ActionLog
from .chat import ChatLine
from .seats import NOBODY, PIRATES, Presence, Seat
from .setup import Settings, Setup
from .table_state import TableState

__all__ = ["NOBODY", "PIRATES", "ActionLog", "ChatLine", "Presence", "Seat", "Settings", "Setup", "TableState"]
