"""The reference is complete, and the manual's links lead somewhere."""

import re

from harness.settings import MODULES, ROOT

from .pages import anchors, pages, prose, relative_links, snippets

REFERENCE = "docs/reference.md"


def accepted_keywords(t, commands):
    """Asks each command itself, by standing in for the parser that it calls."""
    calls = "".join(f"{command}({target} ANY)\n" for command, target in commands.items())
    project = t.project(
        f"""
        include(CudaRdc)
        add_library(existing STATIC empty.cpp)
        macro(_cudardc_parse_arguments command words flags singles multiples)
          message(STATUS "keywords of ${{command}}: ${{flags}};${{singles}};${{multiples}}")
          return()
        endmacro()
        {calls}
        """,
        {"empty.cpp": ""},
        languages="CXX",
    )
    found = re.findall(r"keywords of (\w+): (.*)", project.configure())
    return {command: set(re.findall(r"\w+", keywords)) for command, keywords in found}


def test_synopses_match_the_commands(t):
    t.need_linux()
    commands = {}
    for file in (MODULES / "CudaRdc").glob("*.cmake"):
        creates_target = "_cudardc_check_new_name" in file.read_text(encoding="utf-8")
        commands[file.stem] = f"new_{file.stem}" if creates_target else "existing"
    documented = {
        synopsis.split("(")[0]: set(re.findall(r"\b[A-Z][A-Z_]+\b", synopsis))
        for synopsis in snippets(REFERENCE, "text")
    }
    assert documented.keys() == commands.keys()
    assert documented == accepted_keywords(t, commands)

    text = prose(ROOT / REFERENCE)
    for command, keywords in documented.items():
        section = text.split(f"\n## {command}\n")[1].split("\n## ")[0]
        unexplained = {keyword for keyword in keywords if f"`{keyword}`" not in section}
        assert not unexplained, f"{command} does not explain {unexplained}"


def test_reference_has_every_variable_and_property(t):
    def names(text):
        return set(
            re.findall(r"\bCUDARDC_[A-Z_]+\b(?!\$)", re.sub(r"(CUDARDC_PACKAGE_)\w+", r"\1", text))
        )

    code = "".join(file.read_text(encoding="utf-8") for file in MODULES.rglob("*.cmake"))
    documented = names(prose(ROOT / REFERENCE))
    assert names(code) == documented, f"in one but not the other: {names(code) ^ documented}"


def test_links_resolve(t):
    broken = []
    for page in pages():
        for link in relative_links(page):
            path, _, anchor = link.partition("#")
            target = page.parent / path if path else page
            if not target.exists():
                broken.append(f"{page.name}: {link}: no such file")
            elif anchor and target.suffix == ".md" and anchor not in anchors(target):
                broken.append(f"{page.name}: {link}: no such heading")
    assert not broken, "\n".join(broken)
