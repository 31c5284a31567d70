"""Whether the computer partner is installed, and installing it."""

from typing import Literal

from fastapi import APIRouter, Request
from pydantic import BaseModel

from igroteka.web.services import Serving
from igroteka.words import associations

router = APIRouter(tags=["partner"])

Lang = Literal["ru", "en"]


class Failure(BaseModel):
    code: str
    message: str


class PartnerStatus(BaseModel):
    lang: Lang
    state: Literal["ready", "missing", "installing", "failed"]
    progress: float
    megabytes: int
    error: Failure | None


@router.get("/api/partner/{lang}")
async def partner_status(lang: Lang, services: Serving) -> PartnerStatus:
    """Whether it is ready; if not, the size of its download, or how far that has got (0 to 1)."""
    status = await services.workers.in_thread(associations.status, lang)
    return PartnerStatus(**status.to_json())


@router.post("/api/partner/{lang}/install")
async def install_partner(lang: Lang, request: Request, services: Serving) -> PartnerStatus:
    """Begin the one-time download in the background, unless it is done or under way."""
    services.guard.charge(request, "upload")
    status = await services.workers.in_thread(associations.start_install, lang)
    return PartnerStatus(**status.to_json())
