import unicodedata

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from igroteka.core.errors import BadInput, TooLarge
from igroteka.words import are_forms, check, lemmas, normalize


def reasons(words, lang, kind=None):
    return {word: check(word, lang, kind).reason for word in words.split()}


@pytest.mark.parametrize(
    "words",
    [
        "РОЗЕТКА РЕЙТУЗЫ ЁЖ ЕЖ НОЖНИЦЫ КОФЕ",
        "ДЕНЬГИ ЛЮДИ ДЕТИ САПОГИ ЛЫЖИ ПЕЛЬМЕНИ",  # filed under a singular
        "ЩИПЦЫ ЛАТЫ КОПИ МОСТКИ ТОРГИ",  # spelt like the plural of a rare word
        "КРУАССАН МОЦАРЕЛЛА ПИЛАТЕС ХОТ-ДОГ ФАНФИК",  # missing from OpenCorpora
        "КАЧЕЛИ МЕМУАРЫ БУТСЫ ГЕТРЫ",  # plural, but not tagged as plural only
        "ВУЗ ЗАГС ВТУЗ НЭП ЖЭК",  # abbreviations that decline
        "РОЗА ВЕРА ОРЁЛ",  # also names
        "СТОЛОВАЯ МОРОЖЕНОЕ ПЕЧЬ СТЕКЛО",  # also other parts of speech
        "СМАРТФОН СЕЛФИ НЕЙРОСЕТЬ КАРШЕРИНГ ПЛАЩ-ПАЛАТКА",
    ],
)
def test_russian_nouns_in_dictionary_form_are_valid(words):
    assert set(reasons(words, "ru").values()) == {None}


@pytest.mark.parametrize(
    ("lang", "words", "reason"),
    [
        ("ru", "МОСКВА ИВАН ПЕТРОВНА", "name"),
        ("ru", "РОЗЕТКИ ВУЗЫ ДЕНЬГАМИ СТОЛЫ КАРШЕРИНГОМ", "inflected"),
        ("ru", "БЕЖАТЬ КРАСИВЫЙ БЫСТРО ОН", "not-noun"),
        ("ru", "БУТЯВКА РАЗЕТКА", "unknown"),
        ("ru", "СССР ГАИ НЛО КГ БТР ТВ", "abbreviation"),
        ("ru", "window", "wrong-alphabet"),
        ("ru", "кот2 кот! -кот", "not-letters"),
        ("en", "london paris", "name"),
        ("en", "cats mice children smartphones", "inflected"),
        ("en", "happy ran their she quickly", "not-noun"),
        ("en", "teh recieve dont", "unknown"),
        ("en", "mph nasa etc", "abbreviation"),
        ("en", "жук", "wrong-alphabet"),
        ("en", "don't b2b", "not-letters"),
    ],
)
def test_each_refusal_has_its_own_reason(lang, words, reason):
    assert reasons(words, lang, "nouns") == dict.fromkeys(words.split(), reason)


def test_an_inflected_noun_is_told_its_dictionary_form():
    assert check("розетками", "ru").base == "розетка"
    assert check("geese", "en", "nouns").base == "goose"


@pytest.mark.parametrize(
    ("form", "lang", "noun"), [("круассанами", "ru", "круассан"), ("upvotes", "en", "upvote")]
)
def test_a_noun_from_our_own_lists_has_its_forms(form, lang, noun):
    assert check(noun, lang, "nouns").valid
    assert check(form, lang, "any").valid
    assert check(form, lang, "nouns").base == noun
    assert are_forms(form, noun, lang)


def test_any_word_means_any_form_but_still_no_name_or_abbreviation():
    assert reasons("розетки бежать бежали москва ссср бутявка", "ru", "any") == {
        "розетки": None,
        "бежать": None,
        "бежали": None,
        "москва": "name",
        "ссср": "abbreviation",
        "бутявка": "unknown",
    }


def test_english_has_todays_words_and_both_spellings():
    words = (
        "smartphone leggings selfie vlog colour color realise realize theatre grey donut running"
    )
    assert set(reasons(words, "en").values()) == {None}


def test_english_nouns_include_those_that_only_look_plural():
    words = "leggings scissors trousers news physics series lens bus opera agenda gamer keyword"
    assert set(reasons(words, "en", "nouns").values()) == {None}


@pytest.mark.parametrize(
    ("typed", "lang", "clean"),
    [
        (" Ро зет\N{NO-BREAK SPACE}ка\n", "ru", "розетка"),
        ("розе\N{COMBINING ACUTE ACCENT}тка", "ru", "розетка"),
        ("розе´тка", "ru", "розетка"),
        ("ро\N{SOFT HYPHEN}зет\N{ZERO WIDTH SPACE}ка", "ru", "розетка"),
        (unicodedata.normalize("NFD", "РЕЙТУЗЫ"), "ru", "рейтузы"),
        (unicodedata.normalize("NFD", "ЁЖ"), "ru", "еж"),
        ("POЗETKA", "ru", "розетка"),
        ("TOPT", "ru", "торт"),
        ("ëж", "ru", "еж"),
        ("плащ–палатка", "ru", "плащ-палатка"),
        ("Café", "en", "cafe"),
        ("саt", "en", "cat"),
    ],
)
def test_how_a_word_is_typed_makes_no_difference(typed, lang, clean):
    assert check(typed, lang) == check(clean, lang)
    assert check(typed, lang).valid


def test_short_i_is_a_letter_of_its_own():
    assert not check("реитузы", "ru").valid


@settings(derandomize=True, deadline=None, max_examples=300)
@given(st.text(max_size=12), st.sampled_from(["ru", "en"]))
def test_any_text_gets_a_verdict_and_is_a_form_of_itself(text, lang):
    verdict = check(text, lang)
    assert verdict.valid == (verdict.reason is None)
    assert verdict.word == normalize(text, lang)
    assert are_forms(text, text, lang)


@pytest.mark.parametrize(
    ("lang", "pairs"),
    [
        ("ru", "кот/котом человек/люди идти/шёл ребёнок/дети лев/льва бутявка/бутявкой"),
        ("en", "run/running go/went mouse/mice good/better knife/knives be/was cat/cat's"),
        ("en", "city/cities hope/hoping hop/hopping vlog/vlogs florp/florps"),
    ],
)
def test_forms_of_one_word_are_known_however_irregular(lang, pairs):
    assert [pair for pair in pairs.split() if not are_forms(*pair.split("/"), lang)] == []


@pytest.mark.parametrize(
    ("lang", "pairs"),
    [
        ("ru", "кот/котлета стол/столица нос/носок"),
        ("en", "corn/corner new/news hop/hoping car/care moth/mother bus/buy"),
    ],
)
def test_words_that_only_begin_alike_are_not_forms(lang, pairs):
    assert [pair for pair in pairs.split() if are_forms(*pair.split("/"), lang)] == []


def test_an_ambiguous_spelling_has_all_its_lemmas():
    assert lemmas("стали", "ru") == {"сталь", "стать"}
    assert {"leaf", "leave"} <= lemmas("leaves", "en")


def test_bad_arguments_are_refused_by_name():
    with pytest.raises(BadInput, match="'de'"):
        check("Katze", "de")
    with pytest.raises(BadInput, match="'verbs'"):
        check("run", "en", "verbs")
    with pytest.raises(TooLarge):
        check("a" * 201, "en")
