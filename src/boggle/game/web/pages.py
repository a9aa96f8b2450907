"""Fills in what a page must have before its scripts run, or without them."""

import re

from boggle._text.catalogue import Catalogue


def page_in(catalogue: Catalogue, html: str, **others: str) -> str:
    """`html` with each {{language}}, {{catalogue}} and key, such as {{solver.title}}, filled in.

    `others` are more gaps, each with its HTML.
    """
    whole = {"language": catalogue.language, "catalogue": catalogue.as_script(), **others}
    return re.sub(r"{{([\w.]+)}}", lambda gap: whole.get(gap[1]) or catalogue.html(gap[1]), html)
