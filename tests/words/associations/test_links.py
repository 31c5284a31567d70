import pytest

from igroteka.words import associations
from igroteka.words.associations import links
from igroteka.words.associations.installation import Home
from igroteka.words.associations.meanings import Meanings


@pytest.fixture(scope="module")
def meanings():
    return Meanings("en", Home("en").models)


@pytest.mark.parametrize("lang", ["en", "ru"])
def test_every_link_has_a_way_back(lang):
    graph = links.read_links(lang)
    assert all(word in graph[other] for word, others in graph.items() for other in others)


def test_a_direct_link_is_as_strong_from_either_end(meanings):
    read = meanings.reader.read
    assert meanings.links(read("medusa"))["snake"] == meanings.links(read("snake"))["medusa"]


@pytest.mark.parametrize(
    ("word", "names"),
    [
        ("flying", {"flying", "fly"}),
        ("shoes", {"shoes", "shoe"}),
        ("saw", {"saw"}),
        ("firetruck", {"firetruck", "fire", "truck"}),
        ("carpet", {"carpet"}),
        ("zzyxq", set()),
    ],
)
def test_a_word_borrows_links_only_from_what_it_is_made_of(meanings, word, names):
    assert meanings.names(meanings.reader.read(word)) == names


def test_a_name_is_understood_by_what_it_calls_to_mind():
    pairs = [(a, b) for a in ("river", "stone", "bread") for b in ("piano", "snake", "cloud")]
    assert associations.load("en").rank("Medusa", pairs)[0].pair == ("stone", "snake")
