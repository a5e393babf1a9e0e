"""What a script writes is current. Each script's docstring says how to run it."""

import pytest

from tests.packs import flang_registry, llvm_registry, tables


@pytest.mark.parametrize("page", tables.PAGES, ids=lambda page: page.stem)
def test_the_tables_in_the_docs_match_the_packs(page):
    text = page.read_text(encoding="utf-8")

    assert tables.GENERATED.search(text)
    assert text == tables.updated(page)


def test_the_llvm_registry_matches_opt(needs):
    needs("opt")

    assert llvm_registry.FILE.read_text() == llvm_registry.registry()


@pytest.mark.skipif(not flang_registry.INCLUDE.is_dir(), reason="needs libflang-22-dev")
def test_the_flang_registry_matches_its_tablegen_files():
    assert flang_registry.FILE.read_text() == flang_registry.registry()
