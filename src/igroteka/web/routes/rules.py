"""The games' rules pages."""

from typing import Literal

from fastapi import APIRouter
from pydantic import BaseModel

from igroteka.games.registry import find_game

router = APIRouter(tags=["games"])


class Rules(BaseModel):
    html: str


@router.get("/api/games/{game}/rules")
def read_rules(game: str, lang: Literal["en", "ru"] = "en") -> Rules:
    """HTML with inline SVG diagrams, whose classes name the page's colours."""
    from igroteka.kits.rules import rules_html

    return Rules(html=rules_html(find_game(game).id, lang))
