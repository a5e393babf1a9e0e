"""What a script writes is current. Each script's docstring says how to run it."""

import random

import pytest
import yaml

from tests.packs import flang_registry, llvm_registry, tables


@pytest.mark.parametrize("page", tables.PAGES, ids=lambda page: page.stem)
def test_the_tables_in_the_docs_match_the_packs(page):
    text = page.read_text(encoding="utf-8")

    assert tables.GENERATED.search(text)
    assert text == tables.updated(page)


def test_the_llvm_registry_matches_opt(needs):
    needs("opt")

    text = llvm_registry.FILE.read_text()
    entries = yaml.load(text, yaml.CBaseLoader)["registry"]
    asked = random.Random(0).sample(sorted(entries), 20)

    def class_of(name, units):
        """Asking `opt` for every class takes half a minute."""
        if name in asked:
            return llvm_registry.class_of(name, units)
        added = llvm_registry.other_names(name)
        return next((one for one in entries[name].get("aliases", ()) if one not in added), None)

    assert text == llvm_registry.registry(class_of)


@pytest.mark.skipif(not flang_registry.INCLUDE.is_dir(), reason="needs libflang-22-dev")
def test_the_flang_registry_matches_its_tablegen_files():
    assert flang_registry.FILE.read_text() == flang_registry.registry()
