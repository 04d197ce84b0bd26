import re
from urllib.parse import unquote

from scripts import generate_reference

DOCS = generate_reference.PAGE.parent.parent
PAGES = [DOCS.parent / "README.md", DOCS.parent / "CHANGELOG.md", *sorted(DOCS.rglob("*.md"))]


def read_prose(page):
    return re.sub(r"^```.*?^```", "", page.read_text(encoding="utf-8"), flags=re.S | re.M)


def find_links(page):
    actual = re.findall(r"\]\(([^)\s]+)\)", re.sub(r"`[^`\n]*`", "", read_prose(page)))
    return [unquote(link) for link in actual if "://" not in link]


def find_anchors(page):
    headings = re.findall(r"^#+ (.*)", read_prose(page), flags=re.M)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def is_resolvable(page, link):
    path, _, anchor = link.partition("#")
    target = page.parent / path if path else page
    return target.exists() and (not anchor or anchor in find_anchors(target))


def test_every_link_and_anchor_resolves():
    assert [
        (page.name, link) for page in PAGES for link in find_links(page) if not is_resolvable(page, link)
    ] == []


def test_the_contents_page_lists_every_page():
    listed = {link.partition("#")[0] for link in find_links(DOCS / "README.md")}
    assert {page.relative_to(DOCS).as_posix() for page in DOCS.rglob("*.md")} - listed == {"README.md"}


def test_the_reference_is_current():
    assert generate_reference.PAGE.read_text(encoding="utf-8") == generate_reference.generate_reference(), (
        "Run scripts/generate_reference.py."
    )
