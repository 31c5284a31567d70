"""Each game's rules with its diagrams, for the page and for paper."""

from functools import cache
from importlib import import_module

from igroteka.games.registry import folder_of, name_of, package_of
from igroteka.printing.kit import Diagrams, Job
from igroteka.printing.sheets import Paper, Sheet
from igroteka.printing.texts import Texts


@cache
def rules_html(game_id: str, lang: str) -> str:
    from igroteka.printing.rules_page import to_html

    return to_html(*_material(game_id, lang))


def rules_sheet(game_id: str, lang: str, paper: Paper) -> Sheet:
    from igroteka.printing.rules_page import to_marks

    job = game_job(game_id, lang, paper)
    return job.sheet(job.say("rules"), to_marks(*_material(game_id, lang), paper.body))


def game_job(game_id: str, lang: str, paper: Paper) -> Job:
    """For sheets under a game's own heading."""
    emblem = import_module(f"{package_of(game_id)}.kit").KIT.emblem
    return Job(name_of(game_id, lang), emblem, paper, {}, Texts(lang, folder_of(game_id)))


def _material(game_id: str, lang: str) -> tuple[str, Diagrams]:
    folder, module = folder_of(game_id), import_module(f"{package_of(game_id)}.diagrams")
    return (folder / f"rules.{lang}.md").read_text("utf-8"), module.diagrams(Texts(lang, folder))
