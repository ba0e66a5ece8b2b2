import runpy


def test_the_command_reference_is_current(pytestconfig):
    docs = pytestconfig.rootpath / "docs"
    made = runpy.run_path(str(docs / "generate.py"))["reference"]()
    assert (docs / "commands.md").read_text("utf-8") == made, "run ./run docs"
