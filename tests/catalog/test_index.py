import pytest

from igroteka.catalog import index, read_downloads, search

INDEX = index({"neutron": "Neutron"})


def found(query):
    return [entry.title for entry in search(INDEX, query)]


def read(*lines, header="title,downloads,link"):
    return read_downloads("\n".join([header, *lines]).encode(), INDEX)


def counted(downloads):
    return {e.title: e.downloads for e in downloads.entries if e.downloads is not None}


def remarks(listed):
    return [(remark.details["line"], remark.code) for remark in listed]


def test_the_index_has_all_of_pards_titles_and_invents_no_count():
    assert len({entry.title for entry in index() if entry.source == "pard"}) == 303
    assert {entry.downloads for entry in INDEX} == {None}


@pytest.mark.parametrize(("lang", "title"), [("en", "Puzzle booklet"), ("ru", "Сборник задач")])
def test_the_puzzle_booklet_is_listed_once_it_has_been_downloaded(lang, title):
    def kits(counters):
        return [(e.title, e.downloads, e.kit) for e in index({}, counters, lang) if e.kit]

    assert kits({}) == []
    assert kits({"kit:puzzles": 2}) == [(title, 2, "puzzles")]


def test_accents_do_not_move_a_title_from_its_place():
    titles = [entry.title for entry in INDEX]
    at = titles.index("Bärenpark")
    assert titles[at - 1 : at + 2] == ["BANG!", "Bärenpark", "Baseball Highlights: 2045"]


@pytest.mark.parametrize(
    ("query", "title"),
    [
        ("barenpark", "Bärenpark"),
        ("dragons gold", "Dragon’s Gold"),
        ("gold dragon's", "Dragon’s Gold"),
        ("carcasone", "Carcassonne: South Seas"),
        ("WINGSPNA", "Wingspan"),
        ("lewis and clark", "Lewis & Clark"),
        ("code names", "Codenames"),
        ("pi", "P.I."),
        ("фягд", "Azul"),  # typed with the keyboard left in Russian
        ("neutron", "Neutron"),
    ],
)
def test_search_forgives_and_puts_the_meant_title_first(query, title):
    assert found(query)[0] == title


def test_search_does_not_pad_its_answer():
    assert found("azul") == ["Azul", "Azul: Crystal Mosaic", "Azul: Stained Glass of Sintra"]
    assert found("qqqqqq") == found("%") == []


def test_every_title_finds_itself_first():
    assert [entry.title for entry in INDEX if found(entry.title)[0] != entry.title] == []


def test_a_search_link_keeps_the_title_in_one_parameter():
    assert search(INDEX, "lewis")[0].search_link.endswith("&q=Lewis+%26+Clark")


def test_a_makers_titles_join_the_index_and_new_ones_are_added():
    downloads = read(
        'BARENPARK,"1,234"', "dragon's gold,1 234", "Моя игра,0", "neutron,3", "Bus,n/a"
    )
    assert counted(downloads) == {
        "Bärenpark": 1234,
        "Dragon’s Gold": 1234,
        "Neutron": 3,
        "Моя игра": 0,
    }
    assert len(downloads.entries) == len(INDEX) + 1
    assert downloads.problems == downloads.notes == []


def test_a_near_title_is_matched_and_the_maker_is_told():
    downloads = read("Wingspam,1", '"Crew, The",2', "Koenig von Siam,3")
    assert counted(downloads) == {"Wingspan": 1, "The Crew": 2, "König von Siam": 3}
    assert remarks(downloads.notes) == [(line, "catalog-read-as") for line in (2, 3, 4)]


def test_sequels_short_titles_and_titles_listed_side_by_side_stay_apart():
    titles = [
        "Between Two Cities II",
        "Tortuga 1668",
        "Bug",
        "Carcassonne",
        "Codename",
        "Codenames",
    ]
    downloads = read(*(f"{title},1" for title in titles))
    assert set(counted(downloads)) == set(titles)


def test_every_bad_line_is_reported_and_none_is_guessed():
    downloads = read(
        "Azul,5", "azul!,6", "Bus,many", "Ra,-1", "K2,1.5", ",7", "Saga,1,234", f"{'x' * 201},1"
    )
    assert counted(downloads) == {"Azul": 5}
    assert remarks(downloads.problems) == [
        (3, "catalog-repeat"),
        (4, "catalog-count"),
        (5, "catalog-count"),
        (6, "catalog-count"),
        (7, "catalog-no-title"),
        (8, "catalog-cells"),
        (9, "catalog-long-title"),
    ]
    assert str(downloads.problems[0]) == "line 3: 'azul!' repeats the title on line 2"


def test_a_total_is_not_a_game():
    downloads = read("Azul;5", "Итого:;5", header="Игра;Кол-во скачиваний")
    assert counted(downloads) == {"Azul": 5}
    assert remarks(downloads.notes) == [(3, "catalog-passed-over")]


def test_only_web_addresses_become_links():
    downloads = read("Azul,1,example.org/a", "Bus,1,javascript:alert(1)", "Ra,1,http://[")
    assert {e.title: e.link for e in downloads.entries if e.link} == {
        "Azul": "https://example.org/a"
    }
    assert remarks(downloads.notes) == [(3, "catalog-link"), (4, "catalog-link")]
