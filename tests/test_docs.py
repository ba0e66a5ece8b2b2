import re
import runpy


def test_the_generated_pages_are_current(pytestconfig):
    docs = pytestconfig.rootpath / "docs"
    for name, page in runpy.run_path(str(docs / "generate_reference.py"))["PAGES"].items():
        assert (docs / name).read_text("utf-8") == page(), "run ./run docs"


def test_the_manual_links_only_to_pages_and_pictures_that_it_has(pytestconfig):
    docs = pytestconfig.rootpath / "docs"
    for page in docs.glob("*.md"):
        targets = re.findall(r"\]\(([\w./-]+)[#)]", page.read_text("utf-8"))
        assert [each for each in targets if not (docs / each).exists()] == [], page.name
