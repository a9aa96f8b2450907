"""A language's text for the pages and the worksheets. static/text.js looks it up in browsers."""

import json
import re
from collections.abc import Mapping
from html import escape
from typing import Any, Final, final

_PLACE: Final = re.compile(r"\{(\w+)\}")


@final
class Catalogue:
    """`document` is a text.toml. A key is the name of a section and of an entry: "lobby.start"."""

    def __init__(self, language: str, document: Mapping[str, Any]) -> None:
        sections = dict(document)
        self.language: Final = language
        self.locale: Final[str] = sections.pop("locale")
        self._thousands: str = sections.pop("thousands")
        self._plurals: dict[str, str] = sections.pop("plurals")
        self.texts: Final[Mapping[str, str | Mapping[str, str]]] = {
            f"{section}.{name}": text
            for section, entries in sections.items()
            for name, text in entries.items()
        }

    def plural_form(self, count: int) -> str:
        """The first form whose pattern matches the digits of `count`."""
        forms = (form for form, digits in self._plurals.items() if re.fullmatch(digits, str(count)))
        return next(forms, "other")

    def say(self, key: str, /, **facts: int | str) -> str:
        """The text of `key`, with `facts` in its places. The fact `count` chooses the form."""
        return self._filled(self._pattern(key, facts), facts)

    def html(self, key: str, /, **facts: int | str) -> str:
        """As `say`, but as HTML. So must the `facts` be: escape whatever a user wrote."""
        return self._filled(escape(self._pattern(key, facts), quote=False), facts)

    def for_page(self) -> dict[str, object]:
        """What `useCatalogue` takes."""
        return {"language": self.language, "locale": self.locale, "texts": self.texts}

    def as_script(self) -> str:
        """`for_page`, as an element that a page can read and that runs nothing."""
        data = json.dumps(self.for_page(), ensure_ascii=False).replace("<", r"\u003c")
        return f'<script id="catalogue" type="application/json">{data}</script>'

    def _pattern(self, key: str, facts: Mapping[str, int | str]) -> str:
        text = self.texts[key]
        return text if isinstance(text, str) else text[self.plural_form(int(facts["count"]))]

    def _filled(self, pattern: str, facts: Mapping[str, int | str]) -> str:
        def shown(place: re.Match[str]) -> str:
            fact = facts[place[1]]
            return fact if isinstance(fact, str) else f"{fact:,}".replace(",", self._thousands)

        return _PLACE.sub(shown, pattern)
