"""Translated texts, from catalogues in the page's format."""

import json
from pathlib import Path

from igroteka.core.json import JsonObject


class Texts:
    """A folder's `kit` catalogue, then that of all kits, then the folder's texts for the page."""

    def __init__(self, lang: str, folder: Path) -> None:
        self.lang = lang
        self._entries: JsonObject = {}
        kit = f"kit.{lang}.json"
        for file in (folder / f"text.{lang}.json", Path(__file__).with_name(kit), folder / kit):
            if file.exists():
                self._entries |= json.loads(file.read_text("utf-8"))

    def get(self, key: str, fallback: str) -> str:
        return self(key) if key in self._entries else fallback

    def __call__(self, key: str, /, **values: object) -> str:
        entry = self._entries[key]
        if isinstance(entry, dict):
            from babel import Locale

            entry = entry.get(Locale(self.lang).plural_form(int(str(values["count"]))))
        return str(entry).format_map(values)
